import { type Campaign, cityNamed, missionRules, withAttempt } from '../../../../core/campaign/index.js';
import {
  type Bank,
  type Card,
  completeRules,
  dealKey,
  type Face,
  fullBank,
  payForMistake,
  type Rules,
  type Side,
  scoreOf,
  seededRandom,
  spendToken,
} from '../../../../core/engine/index.js';

export type Spending = 'stop' | 'mistake' | 'penalty';

/** What one phone keeps for a game with the real cards. The two phones share only the deck's code. */
export interface BoxState {
  readonly format: 1;
  /** Random, and the source of all this pair's keys, so that two phones need no network to agree on one. */
  readonly deck: string;
  readonly side: Side;
  /** Which key of the deck is in play, from 1. */
  readonly number: number;
  readonly opposite: boolean;
  readonly turns: number;
  readonly city: string | null;
  readonly spent: readonly Spending[];
  readonly covered: readonly Card[];
  readonly campaign: Campaign;
}

export function freshBox(deck: string, side: Side, campaign: Campaign = {}): BoxState {
  return { format: 1, deck, side, number: 1, opposite: true, turns: 9, city: null, spent: [], covered: [], campaign };
}

/** The face as its player sees the table: from across it, the grid is upside down. */
export function faceOf({ deck, number, side, opposite }: BoxState): Face {
  const face = dealKey(seededRandom(`box ${deck} ${number}`))[side];
  return side === 'b' && opposite ? [...face].reverse().join('') : face;
}

export function rulesOf({ city, turns }: BoxState): Rules {
  const mission = cityNamed(city ?? '');
  return mission ? missionRules(mission) : completeRules({ turns });
}

export function bankOf(box: BoxState): { bank: Bank; lostBy?: string } {
  const rules = rulesOf(box);
  const pay = (bank: Bank, spending: Spending): { bank: Bank; lostBy?: string } =>
    spending === 'mistake' ? payForMistake(bank, rules) : { bank: spendToken(bank) };
  // The bank may have been made smaller since, and cannot go below empty.
  return box.spent.reduce((paid, spending) => (paid.bank.turnsLeft > 0 ? pay(paid.bank, spending) : paid), {
    bank: fullBank(rules),
  });
}

/** The score if the last agent is found now. The winning turn costs its token, unless the bank is empty. */
export function winningScore(box: BoxState): number {
  const suddenDeath = bankOf(box).bank.turnsLeft === 0;
  const spent: readonly Spending[] = suddenDeath ? box.spent : [...box.spent, 'stop'];
  const { turns } = rulesOf(box);
  const cleanTurns = spent.slice(0, turns).filter((spending) => spending === 'stop').length;
  return scoreOf({
    turns,
    turnsLeft: bankOf({ ...box, spent }).bank.turnsLeft,
    cleanTurns,
    suddenDeath,
  });
}

export function withKey(box: BoxState, number: number): BoxState {
  return { ...box, number, spent: [], covered: [] };
}

/** `score` is null for a loss, after which the same mission is up again. */
export function afterGame(box: BoxState, score: number | null): BoxState {
  const campaign = box.city ? withAttempt(box.campaign, box.city, score) : box.campaign;
  return withKey({ ...box, campaign, city: score === null ? box.city : null }, box.number + 1);
}

/** A mission is a new game, with a key that nobody has seen and a full bank. */
export function withMission(box: BoxState, city: string): BoxState {
  return withKey({ ...box, city }, box.number + 1);
}
