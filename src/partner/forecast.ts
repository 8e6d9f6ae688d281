import type { Outlook } from './outlook.js';
import type { Temper } from './style.js';

/** How strongly a clue draws a person to each open word. */
export interface Pull {
  /** The agents that the clue is meant for. */
  readonly meant: readonly number[];
  /** The rest are totals. */
  readonly otherAgents: number;
  readonly bystanders: number;
  readonly assassins: number;
}

/**
 * What a clue is worth, if a person makes one guess for each word meant, and picks every time among the words
 * that are left with a chance in proportion to their pull.
 */
export function worthOf(pull: Pull, outlook: Outlook, temper: Temper): number {
  const guessOn = (left: readonly number[], found: number): number => {
    const earned = temper.agentWorth * found;
    if (found === pull.meant.length) return outlook.afterStop(found) / outlook.now + earned;
    let total = pull.otherAgents + pull.bystanders + pull.assassins;
    let worth =
      pull.bystanders * (outlook.afterMistake(found) / outlook.now + earned) - pull.assassins * temper.assassinDread;
    // An agent that was not meant is luck, which a clue should not count on to go further.
    worth += pull.otherAgents * (outlook.afterStop(found + 1) / outlook.now + earned);
    for (const [at, own] of left.entries()) {
      total += own;
      worth += own * guessOn(left.toSpliced(at, 1), found + 1);
    }
    return worth / total;
  };
  return guessOn(pull.meant, 0);
}
