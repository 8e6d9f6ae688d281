import {
  AGENTS_IN_ALL,
  type Bank,
  CARDS,
  type Card,
  completeRules,
  fullBank,
  type Identity,
  identityOf,
  partnerOf,
  payForMistake,
  type Rules,
  type SeatView,
  type Side,
  spendToken,
} from '../../core/engine/index.js';

export interface EarlierClue {
  readonly word: string;
  /** The words that the giver's own clue meant and that have not been found. */
  readonly unfound: readonly Card[];
  /** A wrong guess ended its turn, so the guesser may have seen links that they had no chance to play. */
  readonly cutShort?: boolean;
}

/** All that a clue depends on, as plain data. */
export interface ClueTask {
  /** The words that the guesser can still pick. */
  readonly cards: readonly { readonly card: Card; readonly word: string; readonly identity: Identity }[];
  /** The words that the referee holds a clue against. */
  readonly visible: readonly string[];
  readonly earlier: readonly EarlierClue[];
  /** On both faces. */
  readonly agentsLeft: number;
  readonly bank: Bank;
  readonly rules: Rules;
  /** How many clues the giver can expect to have after this one. */
  readonly laterClues: number;
}

export interface WordGroups {
  readonly agents: readonly string[];
  readonly bystanders: readonly string[];
  readonly assassins: readonly string[];
}

export interface GivenClue {
  readonly word: string;
  readonly intended?: readonly Card[];
  readonly cutShort?: boolean;
}

function bankBefore(view: SeatView, turn: number): Bank {
  if (turn === view.log.length) return { turnsLeft: view.turnsLeft, mistakesLeft: view.mistakesLeft };
  return view.log.slice(0, turn).reduce((before, { penalty, end }) => {
    const bank = penalty ? spendToken(before) : before;
    return end === 'mistake' ? payForMistake(bank, view.rules).bank : spendToken(bank);
  }, fullBank(view.rules));
}

/** What the view's side faced as giver before the log's entry `turn`; the log's length means now. */
export function taskAt(view: SeatView, turn: number, given: readonly GivenClue[]): ClueTask {
  const guesses = view.log.slice(0, turn).flatMap((entry) => entry.guesses);
  const found = new Set(guesses.filter(({ identity }) => identity === 'agent').map(({ card }) => card));
  const tried = (side: Side, card: number): boolean =>
    guesses.some((guess) => guess.by === side && guess.card === card);
  const open = CARDS.filter((card) => !found.has(card)).map((card) => ({
    card,
    word: view.words[card] as string,
    identity: identityOf(view.face, card),
  }));
  const bank = bankBefore(view, turn);
  // A clue that is hidden is worked out again later, when the view no longer says who was finished at the time.
  const givesAlone = view.finished.includes(partnerOf(view.side)) && !view.rules.hideOldClues;
  return {
    cards: open.filter(({ card }) => !tried(partnerOf(view.side), card)),
    visible: open.filter(({ card }) => !(tried('a', card) && tried('b', card))).map(({ word }) => word),
    earlier: given.map(({ word, intended = [], cutShort }) => ({
      word,
      cutShort,
      unfound: intended.filter((card) => !found.has(card)),
    })),
    agentsLeft: AGENTS_IN_ALL - found.size,
    bank,
    rules: view.rules,
    laterClues: Math.floor((bank.turnsLeft - 1) / (givesAlone ? 1 : 2)),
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
    earlier: [],
    agentsLeft: AGENTS_IN_ALL,
    bank: fullBank(rules),
    rules,
    laterClues: Math.floor((rules.turns - 1) / 2),
  };
}
