import type { GameSummary } from '../../core/progress/index.js';
import { type GameRecord, viewBeforeClue } from '../../core/replay/index.js';
import { computerLanguage, exportedRecord, type Refusal, type Table } from '../../core/table/index.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import type { HistoryPage, Suggestion } from '../../protocol/replies.js';
import { backgroundOf } from '../commands/background.js';
import { pause } from '../pause.js';
import { isId } from '../secrets.js';
import type { Services } from '../services.js';

const SUMMARIES_AT_A_TIME = 200;

export async function historyPage({ store }: Services, table: Table, before?: number): Promise<HistoryPage> {
  const end = Math.min(before ?? Number.POSITIVE_INFINITY, table.progress.games + 1);
  const games = await store.summaries(table.id, end, WIRE_LIMITS.historyPage);
  const last = games.at(-1)?.number ?? 1;
  return { games, next: last > 1 ? last : null };
}

/** Reads the history backwards only as far as that month, newest first. */
export async function dailyGames({ store }: Services, table: Table, month: string): Promise<{ games: GameSummary[] }> {
  const games: GameSummary[] = [];
  for (let before = table.progress.games + 1; before > 1; before -= SUMMARIES_AT_A_TIME) {
    const page = await store.summaries(table.id, before, SUMMARIES_AT_A_TIME);
    games.push(...page.filter(({ mode }) => mode.kind === 'daily' && mode.day.startsWith(month)));
    if (page.every(({ endedAt }) => endedAt < Date.parse(month))) break;
    await pause(0);
  }
  return { games };
}

export async function gameRecord({ store }: Services, table: Table, game: string): Promise<GameRecord | Refusal> {
  const finished = isId(game) ? await store.finishedGame(table.id, game) : undefined;
  if (finished) return exportedRecord(finished);
  return game === table.game.id ? { code: 'game-under-way', detail: 'it has no record yet' } : { code: 'not-found' };
}

/** A clue that the giver of one turn of a finished game could have given. */
export async function suggestion(
  { partner }: Services,
  table: Table,
  record: GameRecord,
  turn: number,
): Promise<{ clue: Suggestion | null } | Refusal> {
  if (!partner) return { code: 'no-computer' };
  const language = computerLanguage(partner.languages, record.language);
  if (!language) return { code: 'computer-language' };
  const view = viewBeforeClue(record, turn);
  return view
    ? { clue: (await partner.suggestClue(view, backgroundOf(table, language, []))) ?? null }
    : { code: 'not-found' };
}
