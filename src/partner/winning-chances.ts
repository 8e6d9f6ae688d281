import { AGENTS_IN_ALL, type Bank, payForMistake, type Rules, spendToken } from '../core/engine/index.js';

/** For a typical pair, the chance that a guess is an agent, and that a clue has one more word for it to try. */
const ACCURACY = { first: 0.95, later: 0.88, suddenDeath: 0.35 };
const ONE_MORE = [0.8, 0.25, 0.1];
const ASSASSIN_SHARE_OF_ERRORS = 0.1;

/** The chance of winning after this turn, by the agents that it finds and how it ends. */
export interface WinningChances {
  readonly now: number;
  afterStop(found: number): number;
  afterMistake(found: number): number;
}

/** Solves a simplified game, in which a typical pair plays on, so that any bank and house rule prices its own risks. */
export function winningChances(agentsLeft: number, bank: Bank, rules: Rules): WinningChances {
  const solved = new Map<number, number>();

  const afterStop = (agents: number, before: Bank): number => chance(agents, spendToken(before));
  const afterMistake = (agents: number, before: Bank): number => {
    const paid = payForMistake(before, rules);
    return paid.lostBy ? 0 : chance(agents, paid.bank);
  };
  const midTurn = (agents: number, before: Bank, guesses: number): number => {
    if (agents === 0) return 1;
    const stop = afterStop(agents, before);
    // The fewer agents are left, the fewer of them go together.
    const offered = guesses === 0 ? 1 : ((ONE_MORE[guesses - 1] ?? 0) * (agents + guesses)) / AGENTS_IN_ALL;
    if (offered === 0) return stop;
    const accuracy = guesses === 0 ? ACCURACY.first : ACCURACY.later;
    const goOn =
      accuracy * midTurn(agents - 1, before, guesses + 1) +
      (1 - accuracy) * (1 - ASSASSIN_SHARE_OF_ERRORS) * afterMistake(agents, before);
    return guesses === 0 ? goOn : stop + offered * Math.max(0, goOn - stop);
  };
  const chance = (agents: number, from: Bank): number => {
    if (agents <= 0) return 1;
    if (from.turnsLeft <= 0) return rules.suddenDeath ? ACCURACY.suddenDeath ** agents : 0;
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
