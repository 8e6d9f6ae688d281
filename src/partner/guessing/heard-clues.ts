import { CARDS, type Card, type SeatView } from '../../core/engine/index.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { boardConcept, type ClueConcept, clueConcept } from '../meaning/concept.js';
import { relatedness } from '../meaning/relatedness.js';

/** One of the partner's clues, as it read against the board of its time. */
export interface Hint {
  readonly word: string;
  readonly concept: ClueConcept;
  readonly count: number;
  /** By card: how much likelier the clue is if it meant that card. Their mean is 1, and a closed card has 0. */
  readonly odds: readonly number[];
  /** By card, 0 to 1: whether a person would see a link at all. */
  readonly salience: readonly number[];
}

/** The relatedness at which a person is as likely as not to see a link. */
export const NOTICEABLE = 3.5;

/** Turns relatedness into odds with a mean of 1. */
export function oddsOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - best));
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.filter(Boolean).length;
  return weights.map((weight) => weight / mean);
}

/** The partner's clues so far, oldest first, without those that are spoken, hidden or unknown. */
export function hintsIn(knowledge: Knowledge, view: SeatView): Hint[] {
  const closed = new Set<Card>();
  const hints: Hint[] = [];
  for (const { clue, guesses } of view.log) {
    const concept = clue?.word && clue.giver !== view.side ? clueConcept(knowledge, clue.word) : undefined;
    if (clue?.word && clue.count !== null && concept?.parts.length) {
      const scores = CARDS.map((card) =>
        closed.has(card)
          ? -Infinity
          : relatedness(knowledge, concept, boardConcept(knowledge, view.words[card] as string)),
      );
      const salience = scores.map((score) => 1 / (1 + Math.exp(1.5 * (NOTICEABLE - score))));
      hints.push({ word: clue.word, concept, count: clue.count, odds: oddsOf(scores), salience });
    }
    for (const { by, card, identity } of guesses) if (identity === 'agent' || by === view.side) closed.add(card);
  }
  return hints;
}
