import type { Phase, Rules } from '../core/engine/index.js';
import type { GameSummary } from '../core/progress/index.js';
import type { Mode } from '../core/replay/index.js';
import type { Command, Setup, TableView } from '../core/table/index.js';
import type { PackInfo } from '../core/words/pack.js';
import type { WordedRefusal } from './refusals.js';

export type { Suggestion } from '../core/table/index.js';

export interface NewTable extends Setup {
  readonly name?: string;
  readonly rules?: Partial<Rules>;
  readonly words?: readonly string[];
  /** The language of `words`. */
  readonly language?: string;
  /** Seat the computer partner at side b. */
  readonly computer?: boolean;
}

export interface Seated {
  readonly table: string;
  readonly token: string;
}

export interface Joined extends Seated {
  readonly view?: TableView;
}

export interface Created extends Seated {
  /** Absent when the computer has side b. */
  readonly invite?: string;
}

/** One line of a browser's list of tables. */
export interface TableListing {
  readonly table: string;
  /** The other players' names; an empty one for a player who gave none. */
  readonly others: readonly string[];
  readonly computer: boolean;
  readonly myMove: boolean;
  readonly phase: Phase;
  readonly found: number;
  readonly mode: Mode;
  readonly games: number;
}

export interface HistoryPage {
  /** Newest first. */
  readonly games: readonly GameSummary[];
  /** The `before` of the next page, or null on the last. */
  readonly next: number | null;
}

export interface ServerInfo {
  readonly protocol: number;
  readonly packs: readonly PackInfo[];
  /** Where other devices reach this server, when the caller's own address for it would not do. */
  readonly address: string | null;
  readonly pushKey: string | null;
}

export type ClientFrame =
  Command | { readonly type: 'ping' } | { readonly type: 'attention'; readonly looking: boolean };

export type ServerFrame =
  /** `ack` is the id of a command from this socket that is now stored. */
  | { readonly type: 'view'; readonly view: TableView; readonly ack?: string }
  | ({ readonly type: 'refused'; readonly id: string | null } & WordedRefusal)
  /** The last frame of a socket that may not stay. */
  | ({ readonly type: 'closed' } & WordedRefusal)
  | { readonly type: 'pong' };

/** Browsers cannot set headers on a socket, so a token may ride in a second subprotocol, after this prefix. */
export const SOCKET_PROTOCOL = 'duet';
export const TOKEN_PROTOCOL_PREFIX = 'bearer.';
