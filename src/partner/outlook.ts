import { type Bank, payForMistake, type Rules, spendToken } from '../core/engine/index.js';

/** A typical pair's chance that the first, second, third and fourth guess of a turn is an agent. */
const TYPICAL_ACCURACY = [0.9, 0.78, 0.55, 0.4];
const ASSASSIN_SHARE_OF_ERRORS = 0.13;
const SUDDEN_DEATH_ACCURACY = 0.5;

/** The chance of winning after this turn, by the agents that it finds and how it ends. */
export interface Outlook {
  readonly now: number;
  afterStop(found: number): number;
  afterMistake(found: number): number;
}

/** Solves a simplified game, in which a typical pair plays on, so that any bank and house rule prices its own risks. */
export function outlookFor(agentsLeft: number, bank: Bank, rules: Rules): Outlook {
  const solved = new Map<number, number>();

  const afterStop = (agents: number, before: Bank): number => chance(agents, spendToken(before));
  const afterMistake = (agents: number, before: Bank): number => {
    const paid = payForMistake(before, rules);
    return paid.lostBy ? 0 : chance(agents, paid.bank);
  };
  const midTurn = (agents: number, before: Bank, guesses: number): number => {
    const accuracy = TYPICAL_ACCURACY[guesses];
    if (agents === 0 || accuracy === undefined) return afterStop(agents, before);
    const goOn =
      accuracy * midTurn(agents - 1, before, guesses + 1) +
      (1 - accuracy) * (1 - ASSASSIN_SHARE_OF_ERRORS) * afterMistake(agents, before);
    return guesses === 0 ? goOn : Math.max(goOn, afterStop(agents, before));
  };
  const chance = (agents: number, from: Bank): number => {
    if (agents <= 0) return 1;
    if (from.turnsLeft <= 0) return rules.suddenDeath ? SUDDEN_DEATH_ACCURACY ** agents : 0;
    const key = (agents << 16) | (from.turnsLeft << 8) | from.mistakesLeft;
    if (!solved.has(key)) solved.set(key, midTurn(agents, from, 0));
    return solved.get(key) as number;
  };

  return {
    // Never zero, since gains are measured as shares of it.
    now: Math.max(chance(agentsLeft, bank), 1e-9),
    afterStop: (found) => afterStop(agentsLeft - found, bank),
    afterMistake: (found) => afterMistake(agentsLeft - found, bank),
  };
}
