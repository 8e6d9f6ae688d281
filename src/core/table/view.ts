import {
  type BoardView,
  type BySide,
  boardView,
  type Card,
  isOver,
  type SeatView,
  type Side,
  turnNumber,
  viewFor,
} from '../engine/index.js';
import type { Mode } from '../replay/index.js';
import { revisionFor } from './revision.js';
import { giveBackAt } from './seats/give-back.js';
import type { Player, Seat } from './seats/types.js';
import { isPlayer, type Visitor } from './seats/visitors.js';
import type { Message, Setup, Table, TableState } from './types.js';

/** A page that was built for a lower number is told to reload. Adding a field does not change it. */
export const PROTOCOL_VERSION = 1;

export interface SeatInfo {
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  readonly online: boolean;
  /** Connected, but the page is not in front of them. */
  readonly away?: boolean;
  /** Writing a clue. */
  readonly typing?: boolean;
  readonly arrivals: number;
  readonly computer?: boolean;
  /** A device of this seat gets its face at the next deal. */
  readonly waiting?: boolean;
  /** That device came by a give-back while the player was still there, so it waits for their word instead. */
  readonly contested?: boolean;
}

export interface GameTerms {
  readonly id: string;
  readonly mode: Mode;
  readonly language: string;
  readonly allowNames?: boolean;
  readonly warnOnly?: boolean;
  readonly computerOpens?: boolean;
  readonly computerStuck?: boolean;
}

interface CommonView {
  readonly protocol: number;
  readonly table: string;
  /** Grows with every change that this reader may know of. Of two views, the higher is the newer. */
  readonly revision: number;
  readonly seats: readonly SeatInfo[];
  readonly spectators?: number;
  readonly timer?: { readonly seconds: number; readonly elapsedMs: number; readonly paused: boolean };
}

export interface PlayerView extends CommonView {
  readonly side: Side;
  readonly seat: string;
  readonly game: SeatView & GameTerms;
  readonly proposal?: { readonly by: Side; readonly setup: Setup };
  /** A device that came by a give-back of this seat, for its player to accept or revoke. `by` made the link. */
  readonly giveBack?: { readonly device: string; readonly label: string; readonly by: string };
  /** When each side last nudged the other, by the server's clock. */
  readonly nudges?: Partial<BySide<number>>;
  readonly tableChat?: readonly Message[];
  readonly sideChat?: readonly Message[];
  readonly quiet?: boolean;
  /** The cards that each team-mate is pointing at, by seat. */
  readonly pointers?: Readonly<Record<string, readonly Card[]>>;
}

/** For a spectator, and for a device that waits for the next deal. */
export interface WatcherView extends CommonView {
  readonly side: null;
  readonly seat: string | null;
  readonly game: BoardView & GameTerms;
}

export type TableView = PlayerView | WatcherView;

/** What a view depends on beside the table. */
export interface Moment {
  readonly version: number;
  readonly now: number;
  readonly presence: Presence;
}

/** Who is connected to a table. The lists hold ids of seats. */
export interface Presence {
  readonly online: readonly string[];
  readonly looking: readonly string[];
  /** A node of the first release does not say. */
  readonly typing?: readonly string[];
  readonly spectators: number;
}

export const NOBODY: Presence = { online: [], looking: [], typing: [], spectators: 0 };

export function tableView(state: TableState, visitor: Visitor, moment: Moment): TableView {
  return isPlayer(visitor) ? playerView(state, visitor, moment) : watcherView(state, visitor, moment);
}

function playerView(state: TableState, { seat, device }: Player, moment: Moment): PlayerView {
  const { table, game } = state;
  const newcomer = device?.giveBack ? undefined : giveBackAt(seat);
  return Object.assign(commonView(table, seat.side, moment), {
    side: seat.side,
    seat: seat.id,
    game: Object.assign(viewFor(game, seat.side), termsOf(table)),
    proposal: table.proposal,
    giveBack: newcomer && { device: newcomer.id, label: newcomer.label, by: newcomer.giveBack?.by ?? '' },
    nudges: table.nudges,
    tableChat: table.chat?.table,
    sideChat: table.chat?.[seat.side],
    quiet: table.quiet,
    pointers: pointersOn(state, seat.side),
  });
}

function watcherView({ table, game }: TableState, { seat }: Visitor, moment: Moment): WatcherView {
  return {
    ...commonView(table, null, moment),
    side: null,
    seat: seat?.id ?? null,
    game: { ...boardView(game), ...termsOf(table) },
  };
}

function commonView(table: Table, side: Side | null, moment: Moment): CommonView {
  const { timer } = table;
  return {
    protocol: PROTOCOL_VERSION,
    table: table.id,
    revision: revisionFor(table, moment.version, side),
    seats: table.seats.map((seat) => seatInfo(seat, moment.presence)),
    spectators: moment.presence.spectators || undefined,
    timer: timer && {
      seconds: timer.seconds,
      elapsedMs: Math.max(0, (timer.pausedAt ?? moment.now) - timer.startedAt),
      paused: timer.pausedAt !== null,
    },
  };
}

function seatInfo({ id, side, name, arrivals, computer, devices }: Seat, presence: Presence): SeatInfo {
  const online = presence.online.includes(id);
  return {
    id,
    side,
    name,
    online: computer ?? online,
    away: (online && !presence.looking.includes(id)) || undefined,
    typing: presence.typing?.includes(id) || undefined,
    arrivals,
    computer,
    waiting: devices.some(({ waiting }) => waiting) || undefined,
    contested: devices.some(({ giveBack }) => giveBack?.contested) || undefined,
  };
}

/** How the referee is eased. A mission and the daily board are the same for everyone, so there it is not. */
export function clueRulesOf({ game, settings }: Table): Pick<GameTerms, 'allowNames' | 'warnOnly'> {
  const single = game.mode.kind === 'single';
  return {
    allowNames: (single && settings.allowNames) || undefined,
    warnOnly: (single && settings.warnOnly) || undefined,
  };
}

function termsOf(table: Table): GameTerms {
  const { id, mode, language, computerOpens, computerStuck } = table.game;
  const { allowNames, warnOnly } = clueRulesOf(table);
  return { id, mode, language, allowNames, warnOnly, computerOpens, computerStuck };
}

function pointersOn({ table, game }: TableState, side: Side): PlayerView['pointers'] {
  if (!table.pointers || isOver(game)) return undefined;
  const current = table.seats.flatMap((seat): [string, readonly Card[]][] => {
    const pointer = table.pointers?.[seat.id];
    return seat.side === side && pointer?.turn === turnNumber(game) ? [[seat.id, pointer.cards]] : [];
  });
  return current.length > 0 ? Object.fromEntries(current) : undefined;
}
