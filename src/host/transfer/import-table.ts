import * as z from 'zod';
import type { GameSummary } from '../../core/progress/index.js';
import { wordListFields } from '../../core/table/fields.js';
import {
  type Change,
  type Context,
  importedGame,
  isRefusal,
  type ListInfo,
  type Refusal,
  SEEN_WORDS,
  shelved,
  type Table,
  withImportedPast,
} from '../../core/table/index.js';
import { STANDARD_PACK } from '../../core/words/pack.js';
import { LONG_IN_A_LIST, recordSchema, tableFileSchema } from '../../protocol/files.js';
import { type Reading, readBytes, readValue } from '../../protocol/read.js';
import type { Created } from '../../protocol/replies.js';
import type { InputOf } from '../../protocol/routes.js';
import { makeTable } from '../api/new-table.js';
import type { Host } from '../host.js';
import { type GiveWay, longJob } from '../pause.js';
import type { Caller } from '../secrets.js';
import type { Outline } from './json-outline.js';
import { readItems, readOutline, withWords } from './long-input.js';
import type { TableDraft } from './table-draft.js';

/** Each deal reads and writes all the words that a table has seen. To forget the oldest only lets them come up sooner. */
const MAX_SEEN_BYTES = 4 * 1024 * 1024;

const listSchema = z.object(wordListFields);

type File = Outline<InputOf<'POST /api/import'>>;

/** Checks and stores a file's games and lists one at a time, so that it holds only a few of them in memory. */
export function importTable(host: Host, caller: Caller, file: File): Promise<Created | Refusal> {
  const { id, name, computer, settings } = file.value;
  // The other server may have had packs that this one lacks.
  const wanted = settings.packs ?? [STANDARD_PACK];
  const present = wanted.filter((pack) => host.services.packs.some((each) => each.id === pack));
  const packs = present.length === 0 && wanted.length > 0 ? [STANDARD_PACK] : present;
  return makeTable(host, caller, {
    id,
    name,
    computer,
    setup: { settings: { ...settings, packs } },
    // Years of games are not turned away because the words last chosen no longer make a board.
    fallback: { settings: { ...settings, packs: [STANDARD_PACK], list: null } },
    fill: (table, draft, context) => storePast(file, table, draft, context),
  });
}

async function storePast(file: File, table: Table, draft: TableDraft, context: Context): Promise<Change | Refusal> {
  const giveWay = longJob();
  const lists = await storeLists(file, draft, giveWay);
  if (isRefusal(lists)) return lists;
  const seen = await readItems(tableFileSchema.shape.seenWords, 'seenWords', latestSeen(file), giveWay);
  if (isRefusal(seen)) return seen;
  const games = await storeGames(file, draft, context, giveWay);
  if (isRefusal(games)) return games;
  return {
    table: { ...withImportedPast(table, file.value, games.value, context.now), lists: lists.value },
    // A word that was listed twice could be dealt twice on one board.
    shelf: { [SEEN_WORDS]: [...new Set(seen.value)] },
  };
}

function latestSeen({ items: { seenWords = [] } }: File): readonly Uint8Array[] {
  let bytes = 0;
  const lastDropped = seenWords.findLastIndex((word) => {
    bytes += word.length;
    return bytes > MAX_SEEN_BYTES;
  });
  return seenWords.slice(lastDropped + 1);
}

async function storeLists(file: File, draft: TableDraft, giveWay: GiveWay): Promise<Reading<ListInfo[]>> {
  const byName = new Map<string, ListInfo>();
  for (const [index, bytes] of (file.items.lists ?? []).entries()) {
    const outline = await readOutline(listSchema, bytes, LONG_IN_A_LIST, giveWay);
    const list = isRefusal(outline) ? outline : await withWords(outline, giveWay);
    if (isRefusal(list)) return { ...list, detail: `list ${index + 1}: ${list.detail}` };
    const { name, language, words } = list.value;
    byName.set(name, { name, language, size: words.length });
    await draft.add({ shelf: shelved(list.value) }, bytes.length);
  }
  return { value: [...byName.values()] };
}

async function storeGames(
  file: File,
  draft: TableDraft,
  context: Context,
  giveWay: GiveWay,
): Promise<Reading<GameSummary[]>> {
  const summaries: GameSummary[] = [];
  for (const [index, bytes] of (file.items.games ?? []).entries()) {
    const json = readBytes(bytes);
    const record = isRefusal(json) ? json : readValue(recordSchema, json.value);
    if (isRefusal(record)) return { ...record, detail: `game ${index + 1}: ${record.detail}` };
    const game = importedGame(record.value, index + 1, context);
    if (isRefusal(game)) return game;
    summaries.push(game.summary);
    await draft.add({ finished: [game] }, bytes.length);
    await giveWay();
  }
  return { value: summaries };
}
