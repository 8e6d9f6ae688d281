import { withCommonRevision } from '../revision.js';
import type { Context, Outcome, Table } from '../types.js';
import { dropDevices, endTicketsOf } from './departures.js';
import { withDevice } from './seats.js';
import type { Device, Player, Seat } from './types.js';

// A player who has lost every device gets their seat back by a link from someone else at the table. That someone
// could open the link too, so the new device replaces the old ones only while those stay silent.

export function giveBackAt(seat: Seat): Device | undefined {
  return seat.devices.find(({ giveBack }) => giveBack);
}

/** One of the seat's own devices has shown itself, so only its word can let the new one in. */
export function contest(table: Table, seat: Seat, { version }: Context): Table {
  const device = giveBackAt(seat);
  if (!device?.giveBack || device.giveBack.contested) return table;
  const change = { waiting: true, giveBack: { ...device.giveBack, contested: true } };
  return withCommonRevision(withDevice(table, device.id, change), version);
}

/** The device that came by a give-back becomes the seat's only one. */
export function takeOver(table: Table, seatId: string, { now }: Context): Table {
  const seatIn = ({ seats }: Table): Seat | undefined => seats.find(({ id }) => id === seatId);
  const device = seatIn(table)?.devices.find(({ giveBack }) => giveBack && !giveBack.contested);
  const settled = device && withDevice(table, device.id, { waiting: undefined, giveBack: undefined });
  const seat = settled && seatIn(settled);
  if (!settled || !seat) return table;
  const by = table.seats.find(({ id }) => id === device.giveBack?.by)?.name ?? '';
  const lost = seat.devices.filter(({ id }) => id !== device.id);
  return endTicketsOf(dropDevices(settled, seat, lost, { reason: 'given-back', by, at: now }), seatId, now);
}

/**
 * What a player's acting says about a give-back at their seat. From one of its own devices, they are still there. From
 * the new device, an action that `changesSeats` settles the give-back first.
 */
export function beforeActing(table: Table, { seat, device }: Player, changesSeats: boolean, context: Context): Table {
  if (!device?.giveBack) return contest(table, seat, context);
  return changesSeats ? takeOver(table, seat.id, context) : table;
}

/** The player's own word that a device is theirs. It joins the others at once. */
export function acceptDevice(table: Table, seat: Seat, deviceId: string, { version }: Context): Outcome {
  if (!seat.devices.some(({ id }) => id === deviceId)) return { code: 'unknown-seat' };
  return {
    table: withCommonRevision(withDevice(table, deviceId, { waiting: undefined, giveBack: undefined }), version),
  };
}

/** Lets in every device that waits only for a face that nobody has seen. */
export function admitWaiting(table: Table, { version }: Context): Table {
  const due = table.seats.flatMap(({ devices }) => devices.filter((each) => each.waiting && !each.giveBack?.contested));
  const admitted = due.reduce((each, { id }) => withDevice(each, id, { waiting: undefined }), table);
  return due.length > 0 ? withCommonRevision(admitted, version) : table;
}
