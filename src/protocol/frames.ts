import type { Parsed } from '../core/table/fields.js';
import type { Command, TableView } from '../core/table/index.js';
import type { WordedRefusal } from './refusals.js';
import type { signalSchema } from './requests.js';

export type ClientFrame = Command | Parsed<typeof signalSchema>;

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
