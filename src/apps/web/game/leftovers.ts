import type { BoardView, Side } from '../../../core/engine/index.js';

export interface Leftover {
  readonly turn: number;
  readonly word: string;
  readonly count: number;
  readonly found: number;
}

/**
 * The partner's earlier clues for which fewer agents were found than their number, the newest first. It reads the open
 * log alone, so it cannot know which old clue a guess beyond the number was for, unless only one was left.
 */
export function leftoversOf({ log, phase, rules, finished }: BoardView, guesser: Side): Leftover[] {
  if (rules.hideOldClues || finished.some((side) => side !== guesser)) return [];
  const clues: { turn: number; word: string; count: number; found: number }[] = [];
  for (const [turn, { clue, guesses }] of log.entries()) {
    if (clue?.giver === guesser) continue;
    const found = guesses.filter(({ by, identity }) => by === guesser && identity === 'agent').length;
    const count = clue?.count ?? 0;
    const [only, ...others] = clues.filter((each) => each.found < each.count);
    if (only && others.length === 0) only.found += Math.max(0, found - count);
    if (clue && !(phase === 'guess' && turn === log.length - 1))
      clues.push({ turn, word: clue.word ?? '', count, found });
  }
  return clues.filter(({ found, count }) => found < count).reverse();
}
