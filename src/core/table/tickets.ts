import type { Side } from '../engine/index.js';
import { TABLE_LIMITS } from './limits.js';
import { hasRoomOn, seatsOn, visitorWith, withSeat } from './seats.js';
import type { Context, Device, Invite, Outcome, Player, Seat, Table } from './types.js';

/** A ticket is a secret that lets someone in. The table keeps only its hash. */
export type TicketRequest =
  | { readonly kind: 'invite'; readonly side: Side }
  | { readonly kind: 'reinvite'; readonly seat: string }
  | { readonly kind: 'recovery' }
  | { readonly kind: 'pairing' }
  | { readonly kind: 'watch' };

export interface Newcomer {
  readonly tokenHash: string;
  readonly name: string;
  /** What kind of device it is, for the owner's list. */
  readonly label: string;
}

export function issueTicket(
  table: Table,
  { seat }: Player,
  request: TicketRequest,
  hash: string,
  now: number,
): Outcome {
  const invite = (fields: Pick<Invite, 'side' | 'first' | 'seat'>): Outcome => {
    const invites = [...table.invites, { hash, by: seat.id, from: seat.side, ...fields }];
    return { table: { ...table, invites: invites.slice(-TABLE_LIMITS.openInvites) } };
  };
  switch (request.kind) {
    case 'invite':
      if (!hasRoomOn(table, request.side)) return { code: 'side-full' };
      return invite({ side: request.side, first: seatsOn(table, request.side).length === 0 });
    case 'reinvite': {
      const lost = table.seats.find(({ id, computer }) => id === request.seat && id !== seat.id && !computer);
      return lost ? invite({ side: lost.side, first: false, seat: lost.id }) : { code: 'unknown-seat' };
    }
    case 'recovery':
      return { table: withSeat(table, { ...seat, recoveryHash: hash }) };
    case 'pairing': {
      const expiresAt = now + TABLE_LIMITS.pairingMinutes * 60_000;
      return { table: { ...table, pairing: { hash, seat: seat.id, expiresAt } } };
    }
    case 'watch':
      return { table: { ...table, watchHash: hash } };
  }
}

export function newSeat(side: Side, newcomer: Newcomer, context: Context, waiting = false): Seat {
  const devices = [newDevice(newcomer, context, waiting)];
  return { id: context.newId(), side, name: newcomer.name, devices, arrivals: 1 };
}

export function claimTicket(table: Table, hash: string, newcomer: Newcomer, context: Context): Outcome {
  // Checked first, so that opening a link in a browser that already has a seat uses nothing up.
  if (visitorWith(table, newcomer.tokenHash)) return { code: 'already-seated' };

  const invite = table.invites.find((each) => each.hash === hash);
  if (invite) return claimInvite(table, invite, newcomer, context);

  const { pairing } = table;
  const paired = pairing?.hash === hash && pairing.expiresAt > context.now;
  const seat = table.seats.find((each) => (paired ? each.id === pairing.seat : each.recoveryHash === hash));
  if (!seat) return { code: 'bad-invite' };
  return addDevice(paired ? { ...table, pairing: undefined } : table, seat, newDevice(newcomer, context, false));
}

function claimInvite(table: Table, invite: Invite, newcomer: Newcomer, context: Context): Outcome {
  const { side } = invite;
  const invites = table.invites.filter((each) => each !== invite && !(each.first && each.side === side));
  if (invite.seat !== undefined) {
    const seat = table.seats.find(({ id }) => id === invite.seat);
    return seat ? addDevice({ ...table, invites }, seat, newDevice(newcomer, context, true)) : { code: 'bad-invite' };
  }
  if (!hasRoomOn(table, side)) return { code: 'side-full' };

  // Whoever made the invite could open it themselves. It must not show them a face that another player holds.
  const { held } = table.game;
  const inviter = table.seats.find(({ id }) => id === invite.by);
  const waiting = held.includes(side) && !(invite.from === side && inviter?.side === side);
  return {
    table: {
      ...table,
      invites,
      seats: [...table.seats, newSeat(side, newcomer, context, waiting)],
      game: { ...table.game, held: held.includes(side) ? held : [...held, side] },
    },
  };
}

function addDevice(table: Table, seat: Seat, device: Device): Outcome {
  // A player who lost every device cannot revoke any, so a re-invite is never refused for their number.
  const kept = device.waiting ? seat.devices.filter(({ waiting }) => !waiting) : seat.devices;
  if (!device.waiting && kept.length >= TABLE_LIMITS.devicesPerSeat) {
    return { code: 'too-many-devices', count: TABLE_LIMITS.devicesPerSeat };
  }
  return { table: withSeat(table, { ...seat, devices: [...kept, device], arrivals: seat.arrivals + 1 }) };
}

function newDevice({ tokenHash, label }: Newcomer, context: Context, waiting: boolean): Device {
  return { id: context.newId(), tokenHash, label, since: context.now, ...(waiting && { waiting }) };
}
