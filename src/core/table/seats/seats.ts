import type { Side } from '../../engine/index.js';
import { TABLE_LIMITS } from '../limits.js';
import type { Table } from '../types.js';
import type { Device, PushSubscription, Seat } from './types.js';

export function seatsOn(table: Pick<Table, 'seats'>, side: Side): Seat[] {
  return table.seats.filter((seat) => seat.side === side);
}

export function hasComputer({ seats }: Pick<Table, 'seats'>): boolean {
  return seats.some((seat) => seat.computer);
}

export function hasRoomOn(table: Table, side: Side): boolean {
  const seats = seatsOn(table, side);
  return seats.length < TABLE_LIMITS.seatsPerSide && !hasComputer({ seats });
}

export function withSeat(table: Table, changed: Seat): Table {
  return { ...table, seats: table.seats.map((seat) => (seat.id === changed.id ? changed : seat)) };
}

export function withDevice(table: Table, deviceId: string, change: Partial<Device>): Table {
  const update = (device: Device): Device => (device.id === deviceId ? { ...device, ...change } : device);
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, devices: seat.devices.map(update) })) };
}

export function withPush(table: Table, deviceId: string, push: PushSubscription | undefined): Table {
  return withDevice(table, deviceId, { push });
}

/** Notes that a side's face of the current game has been shown to somebody. */
export function withHeld(table: Table, side: Side): Table {
  const { held } = table.game;
  return held.includes(side) ? table : { ...table, game: { ...table.game, held: [...held, side] } };
}
