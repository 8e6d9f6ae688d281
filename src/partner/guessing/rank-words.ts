import type { ComputerStyle } from '../../core/table/computer.js';
import { clueWord, scoresFor, type TableWords } from '../meaning/table-words.js';
import { TEMPERS } from '../style.js';
import { oddsOf } from './heard-clues.js';
import { subsetSums } from './subsets.js';

export interface Ranking {
  /** Every word, the likeliest to be meant first. */
  readonly ranking: string[];
  readonly guesses: string[];
}

/** Reads one clue with no face and no game to go by. */
export function rankWords(
  table: TableWords,
  { words, clue, count }: { readonly words: readonly string[]; readonly clue: string; readonly count: number },
  style: ComputerStyle = 'balanced',
): Ranking {
  const { knowledge } = table;
  const odds = oddsOf(
    scoresFor(
      knowledge,
      clueWord(knowledge, clue),
      words.map((word) => table.read(word)),
    ),
  );
  const ranked = words.map((word, at) => ({ word, odds: odds[at] as number })).sort((a, b) => b.odds - a.odds);
  const ranking = ranked.map(({ word }) => word);
  if (count === 0) return { ranking: ranking.reverse(), guesses: ranking.slice(0, 1) };

  /** The chance that the word at `place` is meant, given that all those before it were and that the number is true. */
  const chanceAt = (place: number): number => {
    const [own = 0, ...rest] = ranked.slice(place).map((entry) => entry.odds);
    const [without = 0, within = 0] = subsetSums(rest, Math.min(count, words.length) - place).reverse();
    return (own * within) / (own * within + without);
  };
  let played = 1;
  while (played < Math.min(count, words.length) && chanceAt(played) >= TEMPERS[style].minChanceMeant) played++;
  return { ranking, guesses: ranking.slice(0, played) };
}
