import type { GameRecord } from '../../core/replay/index.js';
import {
  exportedRecord,
  hasComputer,
  markedCities,
  SEEN_WORDS,
  shelfName,
  type Table,
  type TableFile,
} from '../../core/table/index.js';
import { pause } from '../pause.js';
import type { Services } from '../services.js';

/** A long job stops after this many games, to let people's moves through. */
export const GAMES_AT_A_TIME = 50;

export async function exportTable({ store }: Services, table: Table): Promise<TableFile> {
  const games: GameRecord[] = [];
  for (let after = 0; after < table.progress.games; after += GAMES_AT_A_TIME) {
    games.push(...(await store.finishedGames(table.id, after, GAMES_AT_A_TIME)).map(exportedRecord));
    await pause(0);
  }
  const lists = table.lists.map(async ({ name, language }) => ({
    name,
    language,
    words: (await store.readShelf(table.id, shelfName(name))) ?? [],
  }));
  return {
    format: 'duet-table',
    version: 1,
    computer: hasComputer(table),
    settings: table.settings,
    markedCities: markedCities(table.progress.campaign),
    lists: await Promise.all(lists),
    seenWords: (await store.readShelf(table.id, SEEN_WORDS)) ?? [],
    games,
  };
}
