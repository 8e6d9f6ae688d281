import type { Side } from '../../engine/index.js';
import type { ClueFigures } from '../../progress/index.js';
import type { Parsed, subscription } from '../fields.js';

export type PushSubscription = Parsed<typeof subscription>;

/** The hashes that a device is known by. */
export interface DeviceKeys {
  readonly tokenHash: string;
  /** From its browser's cookie. A device without one of its own is known by `tokenHash` here too. */
  readonly cookieHash?: string;
}

export interface Device extends DeviceKeys {
  readonly id: string;
  readonly label: string;
  readonly since: number;
  /** From the request that brought it in, so that the same request again finds this device. */
  readonly requestHash?: string;
  /** Whoever opened it may have seen the other face, so it sees none until a new key is dealt. */
  readonly waiting?: boolean;
  /**
   * It came by a link that seat `by` made to give this seat back, and has not replaced the seat's own devices yet. It
   * is `contested` once one of those has shown that its player is still there.
   */
  readonly giveBack?: { readonly by: string; readonly contested?: boolean };
  readonly push?: PushSubscription;
}

export interface Seat {
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  readonly computer?: boolean;
  readonly devices: readonly Device[];
  /** How many devices were ever added. It only grows, so that none can come and go unnoticed. */
  readonly arrivals: number;
  readonly recoveryHash?: string;
  /** How this player's clues have gone, on whichever side they sat. */
  readonly clues: ClueFigures;
}

/** The figures of someone who has no seat at present. With `side`, they are expected there, whatever name they give. */
export interface AbsentPlayer {
  readonly name: string;
  readonly clues: ClueFigures;
  readonly side?: Side;
}

export interface Invite {
  readonly hash: string;
  readonly side: Side;
  /** The seat that made it, and the side it was on. */
  readonly by: string;
  readonly from: Side;
  /** Made for an empty side: it lapses once anyone sits there. */
  readonly first: boolean;
  /** The seat that it gives back, for a player who lost theirs. */
  readonly seat?: string;
}

export type DepartureReason = 'left' | 'removed' | 'revoked' | 'given-back';

/** Devices that lost their seat. They are told why when they next ask. */
export interface Departure {
  readonly devices: readonly DeviceKeys[];
  readonly reason: DepartureReason;
  /** The name of whoever caused it. */
  readonly by: string;
  readonly at: number;
  /** The game and the side whose face they may have seen. */
  readonly game: string;
  readonly side: Side;
  /** The whole seat, if someone who came later removed it. Its player can still restore the table. */
  readonly ousted?: Seat;
}

/** Someone with a seat and the right to see its face. */
export interface Player {
  readonly seat: Seat;
  /** Null for the computer partner. */
  readonly device: Device | null;
}
