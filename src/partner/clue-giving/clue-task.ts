import {
  AGENTS_IN_ALL,
  type Bank,
  CARDS,
  completeRules,
  fullBank,
  identityOf,
  partnerOf,
  payForMistake,
  type SeatView,
  type Side,
  spendToken,
} from '../../core/engine/index.js';
import { outlookFor } from '../winning-chances.js';
import type { ClueTask } from './clue.js';

export interface WordGroups {
  readonly agents: readonly string[];
  readonly bystanders: readonly string[];
  readonly assassins: readonly string[];
}

function bankBefore(view: SeatView, turn: number): Bank {
  if (turn === view.log.length) return view;
  return view.log.slice(0, turn).reduce((before, { penalty, end }) => {
    const bank = penalty ? spendToken(before) : before;
    return end === 'mistake' ? payForMistake(bank, view.rules).bank : spendToken(bank);
  }, fullBank(view.rules));
}

/** What the view's side faced as giver before the log's entry `turn`; the log's length means now. */
export function taskAt(view: SeatView, turn: number, usedClues: readonly string[]): ClueTask {
  const guesses = view.log.slice(0, turn).flatMap((entry) => entry.guesses);
  const found = new Set(guesses.filter(({ identity }) => identity === 'agent').map(({ card }) => card));
  const tried = (side: Side, card: number): boolean =>
    guesses.some((guess) => guess.by === side && guess.card === card);
  const open = CARDS.filter((card) => !found.has(card)).map((card) => ({
    card,
    word: view.words[card] as string,
    identity: identityOf(view.face, card),
  }));
  return {
    cards: open.filter(({ card }) => !tried(partnerOf(view.side), card)),
    visible: open.filter(({ card }) => !(tried('a', card) && tried('b', card))).map(({ word }) => word),
    usedClues,
    outlook: outlookFor(AGENTS_IN_ALL - found.size, bankBefore(view, turn), view.rules),
  };
}

/** A face with no game around it is taken as the first turn of a standard one. Cards count through the groups. */
export function taskFor({ agents, bystanders, assassins }: WordGroups): ClueTask {
  const cards = [
    ...agents.map((word) => ({ word, identity: 'agent' as const })),
    ...bystanders.map((word) => ({ word, identity: 'bystander' as const })),
    ...assassins.map((word) => ({ word, identity: 'assassin' as const })),
  ].map((entry, card) => ({ ...entry, card }));
  const rules = completeRules();
  return {
    cards,
    visible: cards.map(({ word }) => word),
    usedClues: [],
    outlook: outlookFor(AGENTS_IN_ALL, fullBank(rules), rules),
  };
}
