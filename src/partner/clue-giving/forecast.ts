import type { Temper } from '../style.js';
import type { Outlook } from '../winning-chances.js';

/** An agent that a clue is meant for. */
export interface Link {
  readonly pull: number;
  /** The chance that the link occurs to a person at all. */
  readonly seen: number;
}

/** How strongly a clue draws a person to the open words. */
export interface Pull {
  readonly meant: readonly Link[];
  /** The rest are totals. */
  readonly otherAgents: number;
  readonly bystanders: number;
  readonly assassins: number;
}

/** What is left of a link's pull when it is not seen. */
const UNSEEN_PULL = 0.1;
/** How often a person who sees no more links guesses on anyway, because the number says there are more. */
const GAMBLE = 0.3;

/** Links far down a list, or that the other layers do not back, are often missed. `lead` is from 0 to 1. */
export function chanceSeen(lead: number, relatedness: number): number {
  return 1 / (1 + Math.exp(-2.2 * Math.log(lead / 0.25) - 0.6 * (relatedness - 6)));
}

/**
 * What a clue is worth. A person sees each link or misses it, makes a guess for each one seen, and picks every time
 * among the words that are left with a chance in proportion to their pull.
 */
export function worthOf(pull: Pull, outlook: Outlook, temper: Temper): number {
  const valued = (winning: number, found: number): number => winning / outlook.now + temper.agentWorth * found;

  // Worked out beforehand, since the search below asks for them hundreds of times.
  const outcomes = Array.from({ length: pull.meant.length + 1 }, (_, found) => found);
  const stops = outcomes.map((found) => valued(outlook.afterStop(found), found));
  const mistakes = outcomes.map((found) => valued(outlook.afterMistake(found), found));

  const guessOn = (seen: readonly number[], unseen: number, found: number): number => {
    const stopping = stops[found] as number;
    if (found === pull.meant.length) return stopping;
    // An agent found by luck does not lead on to the next.
    const lucky = pull.otherAgents + UNSEEN_PULL * unseen;
    let total = lucky + pull.bystanders + pull.assassins;
    let worth =
      lucky * ((stops[found + 1] as number) - temper.agentWorth) +
      pull.bystanders * (mistakes[found] as number) -
      pull.assassins * temper.assassinDread;
    for (let at = 0; at < seen.length; at++) {
      const own = seen[at] as number;
      total += own;
      worth += own * guessOn(seen.toSpliced(at, 1), unseen, found + 1);
    }
    const goesOn = seen.length > 0 || found === 0 ? 1 : GAMBLE;
    return (goesOn * worth) / total + (1 - goesOn) * stopping;
  };

  const overSightings = (at: number, seen: readonly number[], unseen: number): number => {
    const link = pull.meant[at];
    if (!link) return guessOn(seen, unseen, 0);
    return (
      link.seen * overSightings(at + 1, [...seen, link.pull], unseen) +
      (1 - link.seen) * overSightings(at + 1, seen, unseen + link.pull)
    );
  };
  return overSightings(0, [], 0);
}
