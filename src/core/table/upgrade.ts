import { SIDES } from '../engine/index.js';
import { seatsOn } from './seats/seats.js';
import type { Seat } from './seats/types.js';
import type { Table } from './types.js';

/** Fills in what a table stored by the first release lacks. A table that is up to date comes back as it is. */
export function upgraded(table: Table): Table {
  if (table.seats.every(({ clues }) => clues)) return table;
  const { clues } = table.progress.tally;
  const upgrade = (seat: Seat): Seat => ({
    ...seat,
    clues: clues[seat.side],
    // A device that waits beside others came by a give-back, whose maker was not noted.
    devices: seat.devices.map((device) =>
      device.waiting && seat.devices.some(({ waiting }) => !waiting) ? { ...device, giveBack: { by: '' } } : device,
    ),
  });
  const empty = SIDES.filter((side) => seatsOn(table, side).length === 0 && clues[side].clues > 0);
  return {
    ...table,
    played: table.played || table.lists.length > 0,
    seats: table.seats.map(upgrade),
    absent: empty.map((side) => ({ name: '', side, clues: clues[side] })),
  };
}
