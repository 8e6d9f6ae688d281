import type { GameRecord } from '../../core/replay/index.js';
import {
  exportedRecord,
  fileHeadOf,
  listFrom,
  type ReadShelf,
  SEEN_WORDS,
  type Seat,
  type Table,
  type TableFile,
} from '../../core/table/index.js';
import { pause } from '../pause.js';
import type { Services } from '../services.js';

/** A long job stops after this many games, to let people's moves through. */
export const GAMES_AT_A_TIME = 50;

export async function exportTable({ store, onDevice }: Services, table: Table, exporter: Seat): Promise<TableFile> {
  const games: GameRecord[] = [];
  for (let after = 0; after < table.progress.games; after += GAMES_AT_A_TIME) {
    games.push(...(await store.finishedGames(table.id, after, GAMES_AT_A_TIME)).map(exportedRecord));
    await pause(0);
  }
  const readShelf: ReadShelf = (name) => store.readShelf(table.id, name);
  return {
    ...fileHeadOf(table, exporter, onDevice),
    lists: await Promise.all(table.lists.map((list) => listFrom(readShelf, list))),
    seenWords: (await readShelf(SEEN_WORDS)) ?? [],
    games,
  };
}
