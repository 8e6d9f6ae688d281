import {
  AGENTS_IN_ALL,
  type Card,
  type GuessReason,
  guessableCards,
  type Move,
  moveRefusal,
  type SeatView,
} from '../../core/engine/index.js';
import type { ComputerStyle } from '../../core/table/computer.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { boardConcept, clueConcept } from '../meaning/concept.js';
import { linkBetween, relatedness } from '../meaning/relatedness.js';
import { TEMPERS } from '../style.js';
import { outlookFor } from '../winning-chances.js';
import { beliefFrom } from './belief.js';
import { type Hint, hintsIn, oddsOf } from './heard-clues.js';
import { subsetSums } from './subsets.js';

export interface Choice {
  readonly move: Move;
  readonly reason?: GuessReason;
}

/** With this many tokens or fewer, the confidence that it asks for falls, to nothing on the last turn. */
const LOW_BANK = 4;

/** The clue that the card best answers, if any points to it. */
function reasonFor(knowledge: Knowledge, hints: readonly Hint[], word: string, card: Card, chance: number) {
  const oddsIn = (hint: Hint): number => hint.odds[card] as number;
  const [hint] = hints.filter((each) => each.count > 0 && oddsIn(each) > 1).sort((a, b) => oddsIn(b) - oddsIn(a));
  if (!hint) return undefined;
  const link = linkBetween(knowledge, hint.concept, boardConcept(knowledge, word));
  return { clue: hint.word, ...(link && { link }), confidence: Math.round(100 * chance) / 100 } satisfies GuessReason;
}

/** One guess or a stop. Undefined if there is no card to guess. */
export function chooseGuess(knowledge: Knowledge, view: SeatView, style: ComputerStyle): Choice | undefined {
  const cards = guessableCards(view, view.side);
  if (cards.length === 0) return undefined;
  const temper = TEMPERS[style];
  const hints = hintsIn(knowledge, view);
  const belief = beliefFrom(view, hints);
  const outlook = outlookFor(AGENTS_IN_ALL - view.found, view, view.rules);

  const options = cards.map((card) => {
    const [agent, assassin] = [belief.agent[card] as number, belief.assassin[card] as number];
    if (view.phase === 'sudden-death') return { card, agent, gain: agent };
    const winning = agent * outlook.afterStop(1) + (1 - agent - assassin) * outlook.afterMistake(0);
    const taste = temper.agentWorth * agent - temper.assassinDread * assassin;
    return { card, agent, gain: (winning - outlook.afterStop(0)) / outlook.now + taste };
  });
  const best = options.reduce((a, b) => (b.gain > a.gain ? b : a));

  const needed = temper.minConfidence * Math.min(1, (view.turnsLeft - 1) / LOW_BANK);
  const stoppingLoses = outlook.afterStop(0) === 0 && view.turnsLeft === 1;
  const worthIt = stoppingLoses || (best.gain > 0 && best.agent >= needed);
  if (!worthIt && !moveRefusal(view, view.side, { type: 'stop' })) return { move: { type: 'stop' } };

  const reason = reasonFor(knowledge, hints, view.words[best.card] as string, best.card, best.agent);
  return { move: { type: 'guess', card: best.card }, ...(reason && { reason }) };
}

export interface Ranking {
  /** Every word, the likeliest to be meant first. */
  readonly ranking: string[];
  readonly guesses: string[];
}

/** Reads one clue with no face and no history to go by. */
export function rankWords(
  knowledge: Knowledge,
  { words, clue, count }: { readonly words: readonly string[]; readonly clue: string; readonly count: number },
  style: ComputerStyle = 'balanced',
): Ranking {
  const concept = clueConcept(knowledge, clue);
  const odds = oddsOf(words.map((word) => relatedness(knowledge, concept, boardConcept(knowledge, word))));
  const ranked = words.map((word, at) => ({ word, odds: odds[at] as number })).sort((a, b) => b.odds - a.odds);
  const ranking = ranked.map(({ word }) => word);
  if (count === 0) return { ranking: ranking.reverse(), guesses: ranking.slice(0, 1) };

  /** The chance that the word at `place` is meant, given that all those before it were. */
  const chanceAt = (place: number): number => {
    const [own = 0, ...rest] = ranked.slice(place).map((entry) => entry.odds);
    const [without = 0, within = 0] = subsetSums(rest, count - place).reverse();
    return (own * within) / (own * within + without);
  };
  let played = 1;
  while (played < Math.min(count, words.length) && chanceAt(played) >= TEMPERS[style].minConfidence) played++;
  return { ranking, guesses: ranking.slice(0, played) };
}
