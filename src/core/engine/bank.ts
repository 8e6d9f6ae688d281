import type { Rules } from './rules.js';

export interface Bank {
  readonly turnsLeft: number;
  readonly mistakesLeft: number;
}

export function fullBank(rules: Rules): Bank {
  return { turnsLeft: rules.turns, mistakesLeft: rules.mistakes };
}

/** A stop, the winning turn or a penalty. */
export function spendToken(bank: Bank): Bank {
  const turnsLeft = bank.turnsLeft - 1;
  return { turnsLeft, mistakesLeft: Math.min(bank.mistakesLeft, turnsLeft) };
}

export function payForMistake(bank: Bank, rules: Rules): { bank: Bank; lostBy?: 'time' | 'mistakes' } {
  const { turnsLeft, mistakesLeft } = bank;
  if (mistakesLeft > 0) return { bank: { turnsLeft: turnsLeft - 1, mistakesLeft: mistakesLeft - 1 } };
  if (rules.hardMistakes) return { bank: { turnsLeft, mistakesLeft }, lostBy: 'mistakes' };
  if (turnsLeft >= 2) return { bank: { turnsLeft: turnsLeft - 2, mistakesLeft } };
  return { bank: { turnsLeft: 0, mistakesLeft }, lostBy: 'time' };
}
