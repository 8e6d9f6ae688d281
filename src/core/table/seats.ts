import type { Side } from '../engine/index.js';
import { TABLE_LIMITS } from './limits.js';
import type { Device, Outcome, Player, PushSubscription, Seat, Table } from './types.js';

/** Whoever holds a valid token. A spectator has neither seat nor device. */
export type Visitor = Player | { readonly seat: null; readonly device: null };

export function visitorWith(table: Table, tokenHash: string): Visitor | undefined {
  for (const seat of table.seats) {
    const device = seat.devices.find((each) => each.tokenHash === tokenHash);
    if (device) return { seat, device };
  }
  return table.watchHash === tokenHash ? { seat: null, device: null } : undefined;
}

/** Whether a visitor may see a face and act. */
export function isPlayer(visitor: Visitor): visitor is Player {
  return visitor.seat !== null && !visitor.device?.waiting;
}

export function seatsOn(table: Pick<Table, 'seats'>, side: Side): Seat[] {
  return table.seats.filter((seat) => seat.side === side);
}

export function hasRoomOn(table: Table, side: Side): boolean {
  const seats = seatsOn(table, side);
  return seats.length < TABLE_LIMITS.seatsPerSide && !seats.some((seat) => seat.computer);
}

export function withSeat(table: Table, changed: Seat): Table {
  return { ...table, seats: table.seats.map((seat) => (seat.id === changed.id ? changed : seat)) };
}

/** At a deal, a device that was waiting takes over its seat from the devices and links that were lost. */
export function admitWaiting(table: Table, seat: Seat): Table {
  const admitted = seat.devices.filter(({ waiting }) => waiting).map((device) => ({ ...device, waiting: undefined }));
  return admitted.length > 0 ? withOnlyDevices(table, seat, admitted) : table;
}

export function removeSeat(table: Table, seatId: string): Outcome {
  if (!table.seats.some((seat) => seat.id === seatId && !seat.computer)) return { code: 'unknown-seat' };
  const seats = table.seats.filter((seat) => seat.id !== seatId);
  // Somebody has to be left who can deal, or nobody could ever use the table again.
  if (!seats.some((seat) => seat.devices.some((device) => !device.waiting))) return { code: 'last-seat' };
  const invites = table.invites.filter((invite) => invite.by !== seatId && invite.seat !== seatId);
  return { table: { ...table, seats, invites } };
}

export function revokeDevice(table: Table, { seat }: Player, deviceId: string): Outcome {
  const devices = seat.devices.filter((device) => device.id !== deviceId);
  if (devices.length === seat.devices.length) return { code: 'unknown-seat' };
  if (!devices.some((device) => !device.waiting)) return { code: 'last-seat' };
  return { table: withOnlyDevices(table, seat, devices) };
}

/** Whoever holds a device that is dropped may have made the seat's tickets, and could come back with them. */
function withOnlyDevices(table: Table, seat: Seat, devices: readonly Device[]): Table {
  const invites = table.invites.filter((invite) => invite.by !== seat.id);
  const pairing = table.pairing?.seat === seat.id ? undefined : table.pairing;
  return { ...withSeat(table, { ...seat, devices, recoveryHash: undefined }), invites, pairing };
}

export function withPush(table: Table, deviceId: string, push: PushSubscription | undefined): Table {
  const update = (device: Device): Device => (device.id === deviceId ? { ...device, push } : device);
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, devices: seat.devices.map(update) })) };
}
