import type { Parsed } from '../core/table/fields.js';
import type { Command, TableView } from '../core/table/index.js';
import type { Patch } from './patch.js';
import type { WordedRefusal } from './refusals.js';
import type { signalSchema } from './requests.js';

export type ClientFrame = Command | Parsed<typeof signalSchema>;

export type ServerFrame =
  /** `ack` is the id of a command from this socket that is now stored. */
  | { readonly type: 'view'; readonly view: TableView; readonly ack?: string }
  /** Turns the last view into the next. `n` counts the patches since the last whole view, from 1. */
  | { readonly type: 'patch'; readonly n: number; readonly patch: Patch; readonly ack?: string }
  | ({ readonly type: 'refused'; readonly id: string | null } & WordedRefusal)
  /** The last frame of a socket that may not stay. */
  | ({ readonly type: 'closed' } & WordedRefusal)
  | { readonly type: 'pong' };

/** Browsers cannot set headers on a socket, so a token may ride in a second subprotocol, after this prefix. */
export const SOCKET_PROTOCOL = 'duet';
export const TOKEN_PROTOCOL_PREFIX = 'bearer.';
/** In a socket's address, this asks for patches in place of whole views. */
export const PATCHES_QUERY = 'patches=1';
