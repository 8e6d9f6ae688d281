import type { Side } from '../engine/index.js';
import type { Lessons } from '../lessons/lessons.js';
import { type ClueFigures, NO_CLUES, type Progress } from '../progress/index.js';
import type { StarredClue } from './hall.js';
import { seatsOn } from './seats/seats.js';
import type { Player } from './seats/types.js';
import type { ListInfo, Settings, Table } from './types.js';

/** What a player looks up now and then. It is left out of the view to keep every move small. */
export interface TableDetails {
  readonly settings: Settings;
  /** Its `tally.clues` are those of whoever now sits on each side, wherever they sat before. */
  readonly progress: Progress;
  readonly lists: readonly ListInfo[];
  readonly today: string;
  readonly watchLink: boolean;
  readonly recoveryLink?: boolean;
  readonly devices: readonly { id: string; label: string; since: number; current: boolean; push: boolean }[];
  readonly hall?: readonly StarredClue[];
  readonly lessons?: Lessons;
}

export function tableDetails(table: Table, { seat, device }: Player, today: string): TableDetails {
  const { settings, progress, lists, hall, lessons } = table;
  const cluesOn = (side: Side): ClueFigures =>
    (seatsOn(table, side)[0] ?? table.absent?.find((player) => player.side === side))?.clues ?? NO_CLUES;
  return {
    settings,
    progress: { ...progress, tally: { ...progress.tally, clues: { a: cluesOn('a'), b: cluesOn('b') } } },
    lists,
    today,
    watchLink: table.watchHash !== undefined,
    recoveryLink: seat.recoveryHash !== undefined || undefined,
    devices: seat.devices.map(({ id, label, since, push }) => ({
      id,
      label,
      since,
      current: id === device?.id,
      push: push !== undefined,
    })),
    hall,
    lessons,
  };
}
