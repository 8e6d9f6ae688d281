import type * as z from 'zod';
import { type GameRecord, viewBeforeClue } from '../core/replay/index.js';
import {
  type Change,
  type Context,
  exportedRecord,
  type FinishedGame,
  hasComputer,
  importedGame,
  importedProgress,
  isRefusal,
  markedCities,
  type Refusal,
  type RefusalCode,
  SEEN_WORDS,
  type Settings,
  shelfName,
  type Table,
  type TableFile,
} from '../core/table/index.js';
import { mayBeEnglish, STANDARD_PACK } from '../core/words/pack.js';
import { recordSchema, type tableFileSchema } from '../protocol/files.js';
import { WIRE_LIMITS } from '../protocol/limits.js';
import { readValue } from '../protocol/read.js';
import type { Created, HistoryPage, Suggestion } from '../protocol/replies.js';
import type { Host } from './host.js';
import { foundTable } from './lobby.js';
import { pause } from './pause.js';
import { type Caller, isId } from './secrets.js';
import type { Services } from './services.js';

/** Long jobs stop after this many games, to let people's moves through. */
const GAMES_PER_BREATH = 50;

const CANNOT_DEAL: readonly RefusalCode[] = ['too-few-words', 'computer-unknown-words', 'computer-language'];

type UncheckedFile = z.output<typeof tableFileSchema>;

export async function historyPage({ store }: Services, table: Table, before?: number): Promise<HistoryPage> {
  const end = Math.min(before ?? Number.POSITIVE_INFINITY, table.progress.games + 1);
  const games = await store.summaries(table.id, end, WIRE_LIMITS.historyPage);
  const last = games.at(-1)?.number ?? 1;
  return { games, next: last > 1 ? last : null };
}

export async function gameRecord({ store }: Services, table: Table, game: string): Promise<GameRecord | Refusal> {
  const finished = isId(game) ? await store.finishedGame(table.id, game) : undefined;
  if (finished) return exportedRecord(finished);
  return game === table.game.id ? { code: 'game-under-way', detail: 'it has no record yet' } : { code: 'not-found' };
}

/** A clue that the giver of one turn of a finished game could have given. */
export async function suggestion(
  { partner }: Services,
  record: GameRecord,
  turn: number,
): Promise<{ clue: Suggestion | null } | Refusal> {
  if (!partner) return { code: 'no-computer' };
  if (!mayBeEnglish(record.language)) return { code: 'computer-language' };
  const view = viewBeforeClue(record, turn);
  return view ? { clue: (await partner.suggestClue(view)) ?? null } : { code: 'not-found' };
}

export async function exportTable({ store }: Services, table: Table): Promise<TableFile> {
  const games: GameRecord[] = [];
  for (let after = 0; after < table.progress.games; after += GAMES_PER_BREATH) {
    games.push(...(await store.finishedGames(table.id, after, GAMES_PER_BREATH)).map(exportedRecord));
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

export async function importTable(host: Host, caller: Caller, file: UncheckedFile): Promise<Created | Refusal> {
  // The other server may have had packs that this one lacks.
  const wanted = file.settings.packs ?? [STANDARD_PACK];
  const present = wanted.filter((id) => host.services.packs.some((pack) => pack.id === id));
  const packs = present.length === 0 && wanted.length > 0 ? [STANDARD_PACK] : present;
  const found = (words: Partial<Settings>): Promise<Created | Refusal> =>
    foundTable(host, caller, {
      computer: file.computer,
      setup: { settings: { ...file.settings, ...words } },
      furnish: (table, context) => pastOf(file, table, context),
    });
  const created = await found({ packs });
  // Years of games are not turned away because the words last chosen no longer make a board.
  return isRefusal(created) && CANNOT_DEAL.includes(created.code)
    ? found({ packs: [STANDARD_PACK], list: null })
    : created;
}

async function pastOf(file: UncheckedFile, table: Table, context: Context): Promise<Change | Refusal> {
  const finished: FinishedGame[] = [];
  for (const [index, json] of file.games.entries()) {
    const record = readValue(recordSchema, json);
    if (isRefusal(record)) return { ...record, detail: `game ${index + 1}: ${record.detail}` };
    const game = importedGame(record.value, index + 1, context);
    if (isRefusal(game)) return game;
    if (finished.push(game) % GAMES_PER_BREATH === 0) await pause(0);
  }
  const summaries = finished.map(({ summary }) => summary);
  const lists = [...new Map(file.lists.map((list) => [list.name, list])).values()];
  return {
    table: {
      ...table,
      played: true,
      progress: importedProgress(summaries, file.markedCities),
      lists: lists.map(({ name, language, words }) => ({ name, language, size: words.length })),
    },
    finished,
    shelf: {
      // A word that was listed twice could be dealt twice on one board.
      [SEEN_WORDS]: [...new Set(file.seenWords)],
      ...Object.fromEntries(lists.map((list) => [shelfName(list.name), list.words])),
    },
  };
}
