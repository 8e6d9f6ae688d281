import type { Parsed, ticketRequest } from '../fields.js';
import { TABLE_LIMITS } from '../limits.js';
import type { Context, Outcome, Table } from '../types.js';
import { beforeActing } from './give-back.js';
import { hasRoomOn, seatsOn, withSeat } from './seats.js';
import type { Invite, Player, Seat } from './types.js';

/** A ticket is a secret that lets someone in. The table keeps only its hash. */
export type TicketRequest = Parsed<typeof ticketRequest>;

/** What a ticket opens. */
export type Opening =
  | { readonly kind: 'invite' | 'reinvite'; readonly invite: Invite }
  | { readonly kind: 'recovery' | 'pairing'; readonly seat: Seat }
  | { readonly kind: 'watch' };

export function issueTicket(
  before: Table,
  player: Player,
  request: TicketRequest,
  hash: string,
  context: Context,
): Outcome {
  const table = beforeActing(before, player, true, context);
  const seat = table.seats.find(({ id }) => id === player.seat.id) ?? player.seat;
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
      if (seat.recoveryHash && request.replace === false) return { code: 'link-exists' };
      return { table: withSeat(table, { ...seat, recoveryHash: hash }) };
    case 'pairing': {
      const expiresAt = context.now + TABLE_LIMITS.pairingMinutes * 60_000;
      return { table: { ...table, pairing: { hash, seat: seat.id, expiresAt } } };
    }
    case 'watch':
      if (table.watchHash && request.replace === false) return { code: 'link-exists' };
      return { table: { ...table, watchHash: hash, watchBy: seat.id } };
  }
}

export function openingFor(table: Table, hash: string, now: number): Opening | undefined {
  if (table.deleted) return undefined;
  if (table.watchHash === hash) return { kind: 'watch' };
  const invite = table.invites.find((each) => each.hash === hash);
  if (invite) return { kind: invite.seat === undefined ? 'invite' : 'reinvite', invite };
  const { pairing } = table;
  const paired = pairing?.hash === hash && pairing.expiresAt > now;
  const seat = table.seats.find((each) => (paired ? each.id === pairing.seat : each.recoveryHash === hash));
  return seat && { kind: paired ? 'pairing' : 'recovery', seat };
}
