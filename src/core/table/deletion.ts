import { DAY_MS } from '../progress/index.js';
import { TABLE_LIMITS } from './limits.js';
import type { Refusal } from './refusal.js';
import { withCommonRevision } from './revision.js';
import { isOustedLately } from './seats/departures.js';
import { withHeld } from './seats/seats.js';
import type { Departure, Seat } from './seats/types.js';
import { isPlayer, opens, visitorWith } from './seats/visitors.js';
import type { Context, Outcome, Table } from './types.js';

/** Whether deleting the table would take it from anybody but this player. */
export function isSharedBeyond(table: Table, seat: Seat, now: number): boolean {
  return (
    table.seats.some(({ id, computer }) => id !== seat.id && !computer) ||
    (table.departures ?? []).some((departure) => isOustedLately(departure, now))
  );
}

/** Hides a table until it is restored or erased. `by` is a player's name, or null when the table has expired. */
export function markDeleted(table: Table, by: string | null, now: number): Table {
  return { ...table, deleted: { by, at: now } };
}

/** Why a credential opens nothing, as far as its holder may know. A stranger learns nothing. */
export function noSeatAt(table: Table, credential: string, now: number): Refusal {
  const { deleted } = table;
  if (deleted && mayRestore(table, credential, now)) {
    const count = Math.ceil(Math.min(TABLE_LIMITS.graceMs, deleted.at + TABLE_LIMITS.graceMs - now) / DAY_MS);
    return {
      code: 'no-seat',
      count,
      ...(deleted.by === null ? { reason: 'expired' } : { reason: 'deleted', name: deleted.by }),
    };
  }
  const departure = table.departures?.findLast(({ devices }) => devices.some((device) => opens(credential, device)));
  return departure && !deleted
    ? { code: 'no-seat', reason: departure.reason, name: departure.by }
    : { code: 'no-seat' };
}

/** Someone who was put out by a later arrival gets their seat back with the table. */
export function restoreTable(table: Table, credential: string, { now, version }: Context): Outcome {
  // It may be a repeat, or the partner was quicker.
  const visitor = visitorWith(table, credential);
  if (!table.deleted) return visitor && isPlayer(visitor) ? {} : noSeatAt(table, credential, now);
  if (!mayRestore(table, credential, now)) return { code: 'no-seat' };
  const restored = { ...table, deleted: undefined };
  const departure = table.seats.some((seat) => holds(credential, seat)) ? undefined : oustingOf(table, credential);
  if (!departure?.ousted) return { table: restored };
  const { ousted } = departure;
  const reseated: Table = {
    ...restored,
    seats: [{ ...ousted, arrivals: ousted.arrivals + 1 }, ...table.seats],
    departures: table.departures?.filter((each) => each !== departure),
    absent: table.absent?.filter(({ name }) => name !== ousted.name),
  };
  return { table: withCommonRevision(withHeld(reseated, ousted.side), version) };
}

function mayRestore(table: Table, credential: string, now: number): boolean {
  if (!table.deleted || now - table.deleted.at > TABLE_LIMITS.graceMs) return false;
  return table.seats.some((seat) => holds(credential, seat)) || oustingOf(table, credential) !== undefined;
}

function oustingOf({ departures = [], deleted }: Table, credential: string): Departure | undefined {
  return departures.findLast(
    (each) => each.ousted && isOustedLately(each, deleted?.at ?? 0) && holds(credential, each.ousted),
  );
}

/** A recovery link counts too, for someone who comes back on a new device. */
function holds(credential: string, { devices, recoveryHash }: Seat): boolean {
  return credential === recoveryHash || devices.some((device) => opens(credential, device));
}
