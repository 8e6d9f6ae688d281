import { TABLE_LIMITS } from '../limits.js';
import type { Context, Outcome, Table } from '../types.js';
import { withSeat } from './seats.js';
import type { Departure, Device, Player, Seat } from './types.js';

type Cause = Pick<Departure, 'reason' | 'by' | 'at' | 'ousted'>;

/** The one way in which a device loses its seat, so that none goes without a reason to be told. */
export function dropDevices(table: Table, seat: Seat, dropped: readonly Device[], cause: Cause): Table {
  if (dropped.length === 0) return table;
  const devices = dropped.map(({ tokenHash, cookieHash }) => ({ tokenHash, cookieHash }));
  const all = [...(table.departures ?? []), { ...cause, devices, game: table.game.id, side: seat.side }];
  // A flood of later departures must not push out the first players' right to restore.
  const lasting = all.filter((each) => isOustedLately(each, cause.at)).slice(0, TABLE_LIMITS.seatsPerSide);
  const departures = all.filter(
    (each, index) => index >= all.length - TABLE_LIMITS.departures || lasting.includes(each),
  );
  const kept = seat.devices.filter((device) => !dropped.includes(device));
  return { ...withSeat(table, { ...seat, devices: kept }), departures, dailyKey: undefined };
}

export function isOustedLately({ ousted, at }: Departure, now: number): boolean {
  return ousted !== undefined && now - at <= TABLE_LIMITS.graceMs;
}

/** Whoever holds a device that is dropped may have made the seat's tickets, and could come back with them. */
export function endTicketsOf(table: Table, seatId: string, now: number): Table {
  // A maker that is not known, as in a table of the first release, may be this seat.
  const isMaker = (maker = ''): boolean => maker === '' || maker === seatId;
  let ended: Table = {
    ...table,
    seats: table.seats.map((seat) => (seat.id === seatId ? { ...seat, recoveryHash: undefined } : seat)),
    invites: table.invites.filter((invite) => invite.by !== seatId),
    pairing: table.pairing?.seat === seatId ? undefined : table.pairing,
    ...(isMaker(table.watchBy) && { watchHash: undefined, watchBy: undefined }),
  };
  for (const seat of ended.seats) {
    const letIn = seat.devices.filter(({ giveBack }) => giveBack && isMaker(giveBack.by));
    ended = dropDevices(ended, seat, letIn, { reason: 'revoked', by: '', at: now });
  }
  return ended;
}

export function removeSeat(table: Table, remover: Seat, seatId: string, { now }: Context): Outcome {
  const seat = table.seats.find(({ id, computer }) => id === seatId && !computer);
  if (!seat) return { code: 'unknown-seat' };
  const cameFirst = table.seats.indexOf(seat) < table.seats.findIndex(({ id }) => id === remover.id);
  const own = seat.devices.filter(({ giveBack }) => !giveBack).map((device) => ({ ...device, push: undefined }));
  const dropped = dropDevices(table, seat, seat.devices, {
    reason: seatId === remover.id ? 'left' : 'removed',
    by: remover.name,
    at: now,
    ousted: cameFirst ? { ...seat, devices: own } : undefined,
  });
  const ended = endTicketsOf(dropped, seatId, now);
  const seats = ended.seats.filter(({ id }) => id !== seatId);
  // Somebody has to be left who can deal, or nobody could ever use the table again.
  if (!seats.some(({ devices }) => devices.some(({ waiting }) => !waiting))) return { code: 'last-seat' };
  const absent = [...(table.absent ?? []), { name: seat.name, clues: seat.clues }].filter(
    ({ clues }) => clues.clues > 0,
  );
  return {
    table: {
      ...ended,
      seats,
      invites: ended.invites.filter((invite) => invite.seat !== seatId),
      absent: absent.slice(-TABLE_LIMITS.absentPlayers),
      proposal: table.proposal?.by === seat.side ? undefined : table.proposal,
    },
  };
}

export function revokeDevice(table: Table, { seat }: Player, deviceId: string, { now }: Context): Outcome {
  const device = seat.devices.find(({ id }) => id === deviceId);
  if (!device) return { code: 'unknown-seat' };
  if (!seat.devices.some((other) => other !== device && !other.waiting)) return { code: 'last-seat' };
  const dropped = dropDevices(table, seat, [device], { reason: 'revoked', by: seat.name, at: now });
  // A give-back that is refused has made no tickets, so the player's own stay good.
  return { table: device.giveBack ? dropped : endTicketsOf(dropped, seat.id, now) };
}
