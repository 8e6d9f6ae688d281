import { type GameRecord, viewBeforeClue } from '../../core/replay/index.js';
import { exportedRecord, type Refusal, type Table } from '../../core/table/index.js';
import { mayBeEnglish } from '../../core/words/pack.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import type { HistoryPage, Suggestion } from '../../protocol/replies.js';
import { isId } from '../secrets.js';
import type { Services } from '../services.js';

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
