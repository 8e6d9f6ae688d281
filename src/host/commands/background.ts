import { NO_LESSONS } from '../../core/lessons/lessons.js';
import type { Background, Hint, Table } from '../../core/table/index.js';

/** What the computer knows at a table: by default, for the game that is dealt. */
export function backgroundOf(
  table: Table,
  language: string = table.game.language,
  hints: readonly Hint[] = table.game.hints ?? [],
): Background {
  return { language, hints, lessons: table.lessons ?? NO_LESSONS };
}
