import type { Table } from '../types.js';
import type { DeviceKeys, Player } from './types.js';

/** A credential is the hash of a token, or this prefix and the hash of a cookie. Neither can pass for the other. */
export const COOKIE_PREFIX = 'cookie ';

/** Whoever holds a valid credential. A spectator has neither seat nor device. */
export type Visitor = Player | { readonly seat: null; readonly device: null };

export function opens(credential: string, { tokenHash, cookieHash = tokenHash }: DeviceKeys): boolean {
  return credential === tokenHash || credential === COOKIE_PREFIX + cookieHash;
}

export function visitorWith(table: Table, credential: string): Visitor | undefined {
  if (table.deleted) return undefined;
  for (const seat of table.seats) {
    const device = seat.devices.find((each) => opens(credential, each));
    if (device) return { seat, device };
  }
  return table.watchHash === credential ? { seat: null, device: null } : undefined;
}

/** Whether a visitor may see a face and act. */
export function isPlayer(visitor: Visitor): visitor is Player {
  return visitor.seat !== null && !visitor.device?.waiting;
}
