import { type Campaign, withMark } from '../campaign/index.js';
import { isOver } from '../engine/index.js';
import { type GameSummary, NO_PROGRESS, type Progress, progressAfter, summarise } from '../progress/index.js';
import { type GameRecord, recordOf, replay } from '../replay/index.js';
import type { Refusal } from './refusal.js';
import type { WordList } from './shelf.js';
import type { Context, FinishedGame, Setup } from './types.js';

/** A whole table as one file. It holds finished games only, and no seat or secret. */
export interface TableFile {
  readonly format: 'duet-table';
  readonly version: 1;
  readonly computer: boolean;
  readonly settings: NonNullable<Setup['settings']>;
  /** Cities won elsewhere. The rest of the campaign follows from the games. */
  readonly markedCities: readonly string[];
  readonly lists: readonly WordList[];
  readonly seenWords: readonly string[];
  /** Oldest first. */
  readonly games: readonly GameRecord[];
}

export function exportedRecord({ summary, events }: FinishedGame): GameRecord {
  const { mode, language, names, endedAt } = summary;
  return recordOf(events, { mode, language, names, endedAt: new Date(endedAt).toISOString() });
}

export function markedCities(campaign: Campaign): string[] {
  return Object.keys(campaign).filter((city) => campaign[city]?.marked);
}

/** Every figure is worked out again from the moves, so a file cannot claim what was not played. */
export function importedGame(record: GameRecord, number: number, context: Context): FinishedGame | Refusal {
  const { state, events, refused } = replay(record);
  if (refused) {
    const why = isOver(state) ? 'comes after the end' : `breaks the rules (${refused.code})`;
    return { code: 'bad-request', detail: `game ${number}: move ${refused.move + 1} ${why}` };
  }
  const summary = summarise(state, {
    id: context.newId(),
    number,
    mode: record.mode ?? { kind: 'single' },
    language: record.language ?? 'und',
    names: record.names ?? { a: '', b: '' },
    endedAt: record.endedAt ? Date.parse(record.endedAt) : context.now,
  });
  return { summary, events };
}

export function importedProgress(games: readonly GameSummary[], marked: readonly string[]): Progress {
  const progress = games.reduce(progressAfter, NO_PROGRESS);
  return { ...progress, campaign: marked.reduce((all, city) => withMark(all, city, true), progress.campaign) };
}
