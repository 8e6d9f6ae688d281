import {
  type Change,
  type Context,
  type FinishedGame,
  importedGame,
  isRefusal,
  type Refusal,
  type RefusalCode,
  SEEN_WORDS,
  type Settings,
  shelved,
  type Table,
  withImportedPast,
} from '../../core/table/index.js';
import { STANDARD_PACK } from '../../core/words/pack.js';
import { recordSchema } from '../../protocol/files.js';
import { readValue } from '../../protocol/read.js';
import type { Created } from '../../protocol/replies.js';
import type { InputOf } from '../../protocol/routes.js';
import type { Host } from '../host.js';
import { pause } from '../pause.js';
import type { Caller } from '../secrets.js';

import { GAMES_AT_A_TIME } from './export-table.js';
import { makeTable } from './new-table.js';

const CANNOT_DEAL: readonly RefusalCode[] = ['too-few-words', 'computer-unknown-words', 'computer-language'];

type UncheckedFile = InputOf<'POST /api/import'>;

export async function importTable(host: Host, caller: Caller, file: UncheckedFile): Promise<Created | Refusal> {
  // The other server may have had packs that this one lacks.
  const wanted = file.settings.packs ?? [STANDARD_PACK];
  const present = wanted.filter((id) => host.services.packs.some((pack) => pack.id === id));
  const packs = present.length === 0 && wanted.length > 0 ? [STANDARD_PACK] : present;
  const make = (words: Partial<Settings>): Promise<Created | Refusal> =>
    makeTable(host, caller, {
      id: file.id,
      name: file.name,
      computer: file.computer,
      setup: { settings: { ...file.settings, ...words } },
      fill: (table, context) => pastOf(file, table, context),
    });
  const created = await make({ packs });
  // Years of games are not turned away because the words last chosen no longer make a board.
  return isRefusal(created) && CANNOT_DEAL.includes(created.code)
    ? make({ packs: [STANDARD_PACK], list: null })
    : created;
}

async function pastOf(file: UncheckedFile, table: Table, context: Context): Promise<Change | Refusal> {
  const finished: FinishedGame[] = [];
  for (const [index, json] of file.games.entries()) {
    const record = readValue(recordSchema, json);
    if (isRefusal(record)) return { ...record, detail: `game ${index + 1}: ${record.detail}` };
    const game = importedGame(record.value, index + 1, context);
    if (isRefusal(game)) return game;
    if (finished.push(game) % GAMES_AT_A_TIME === 0) await pause(0);
  }
  const summaries = finished.map(({ summary }) => summary);
  const lists = [...new Map(file.lists.map((list) => [list.name, list])).values()];
  return {
    table: {
      ...withImportedPast(table, file, summaries, context.now),
      lists: lists.map(({ name, language, words }) => ({ name, language, size: words.length })),
    },
    finished,
    shelf: {
      // A word that was listed twice could be dealt twice on one board.
      [SEEN_WORDS]: [...new Set(file.seenWords)],
      ...Object.assign({}, ...lists.map(shelved)),
    },
  };
}
