import { CARDS, type Card, type SeatView } from '../../core/engine/index.js';
import { NOTICEABLE } from '../meaning/relatedness.js';
import { type ClueWord, clueWord, scoresFor, type TableWords } from '../meaning/table-words.js';

/** One of the person's clues, as it read against the board of its time. */
export interface HeardClue extends ClueWord {
  readonly word: string;
  readonly count: number;
  /** Its place in the log. */
  readonly turn: number;
  /** By card: how much likelier the clue is if it meant that card. Their mean is 1, and a closed card has 0. */
  readonly odds: readonly number[];
  /** By card, 0 to 1: whether a person would see a link at all. */
  readonly salience: readonly number[];
}

/** The share of its guesses that find an agent with a typical person, and how many guesses that opinion is worth. */
const USUAL_RECORD = { rate: 0.8, guesses: 20 };
const TRUST_PER_RATE = 1.5;

/** 1 for a typical person. It is more where its readings have proved right, in earlier games and in this one. */
export function trustIn({ memory: { lessons } }: TableWords, view: SeatView): number {
  const own = view.log.flatMap(({ clue, guesses }) => (clue?.giver === view.side || !clue ? [] : guesses));
  const agents = lessons.agents + own.filter(({ identity }) => identity === 'agent').length;
  const { rate, guesses } = USUAL_RECORD;
  const record = Math.min(1, (agents + rate * guesses) / (lessons.guesses + own.length + guesses));
  return Math.max(0.5, 1 + TRUST_PER_RATE * (record - rate));
}

/** Turns relatedness into odds with a mean of 1. */
export function oddsOf(scores: readonly number[], trust = 1): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(trust * (score - best)));
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.filter(Boolean).length;
  return weights.map((weight) => weight / mean);
}

/** The person's clues so far, oldest first, without those that are spoken, hidden or unknown. */
export function heardClues(table: TableWords, view: SeatView): HeardClue[] {
  const { knowledge } = table;
  const words = view.words.map((word) => table.read(word));
  const trust = trustIn(table, view);
  const closed = new Set<Card>();
  const heard: HeardClue[] = [];
  for (const [turn, { clue, guesses }] of view.log.entries()) {
    if (clue?.word && clue.count !== null && clue.giver !== view.side) {
      const read = clueWord(knowledge, clue.word);
      const fits = scoresFor(knowledge, read, words);
      const scores = CARDS.map((card) => (closed.has(card) ? -Infinity : (fits[card] as number)));
      const salience = scores.map((score) => 1 / (1 + Math.exp(NOTICEABLE - score)));
      const odds = oddsOf(scores, trust);
      if (Math.max(...scores) > 0) heard.push({ ...read, word: clue.word, count: clue.count, turn, odds, salience });
    }
    for (const { by, card, identity } of guesses) if (identity === 'agent' || by === view.side) closed.add(card);
  }
  return heard;
}
