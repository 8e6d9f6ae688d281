import type { Card } from '../../core/engine/index.js';
import type { Temper } from '../style.js';
import { winningChances } from '../winning-chances.js';
import type { ClueTask } from './clue-task.js';

/** An agent that a clue is meant for, with the chances that it is found in that turn, and at the end if it was not. */
export interface Aim {
  readonly card: Card;
  readonly found: number;
  readonly recovered: number;
}

/** A clue with a number. Costs are what is taken off the logarithm of the chance of winning. */
export interface CluePlan {
  readonly aims: readonly Aim[];
  /** The cost of what can go wrong, beside words that are missed. */
  readonly risk: number;
}

/** The chance that an agent for which no clue was given is found all the same. */
const LUCK = 0.12;
/** A turn never counts for more than this, or a game that is nearly lost would make it reckless. */
const MAX_TURN_COST = 1.2;
const ASSASSIN_COST = 3;
/** How far it trusts its plan for the later clues. Beside that, each agent left costs a share of a turn. */
const PLANNED = 0.5;
const TURNS_AN_AGENT = 0.7;
/** A face has nine. For a longer list there are too many sets to plan over. */
const MAX_PLANNED_AGENTS = 9;

const costOfLeaving = (recovered: number): number => -Math.log(Math.max(LUCK, recovered));

export interface Prices {
  readonly turn: number;
  /** Of meeting one. */
  readonly bystander: number;
  readonly assassin: number;
}

export function pricesOf({ agentsLeft, bank, rules }: ClueTask, temper: Temper): Prices {
  const chances = winningChances(agentsLeft, bank, rules);
  return {
    turn: Math.min(MAX_TURN_COST, Math.max(temper.turnWorth, Math.log(chances.now / chances.afterStop(0)))),
    // Nothing in the standard game, where a stop costs a turn too.
    bystander: chances.afterStop(1) > 0 ? 1 - chances.afterMistake(1) / chances.afterStop(1) : 0,
    assassin: ASSASSIN_COST * (1 + temper.assassinDread),
  };
}

/**
 * Gives the whole cost of a clue: its own risk, and the least cost of covering what it leaves of the face with `plans`
 * in the clues that are left. So a word that goes with nothing gets its clue in time, and no pair is split for nothing.
 * `agents` has, for each open one, the chance that an earlier clue leads to it in the end.
 */
export function planFace(
  agents: ReadonlyMap<Card, number>,
  plans: readonly CluePlan[],
  laterClues: number,
  { turn }: Prices,
): (plan: CluePlan) => number {
  const cards = [...agents.keys()];
  const leaving = [...agents.values()].map(costOfLeaving);
  const missed = ({ aims }: CluePlan, costOfReclue: (card: Card) => number): number =>
    aims.reduce(
      (sum, { card, found, recovered }) => sum + (1 - found) * Math.min(costOfReclue(card), costOfLeaving(recovered)),
      0,
    );
  if (cards.length > MAX_PLANNED_AGENTS) {
    const flat = TURNS_AN_AGENT * turn;
    return (plan) => plan.risk + missed(plan, () => flat) - flat * plan.aims.length;
  }

  // Sets of agents are bits.
  const bitOf = (card: Card): number => 1 << cards.indexOf(card);
  const setOf = ({ aims }: CluePlan): number => aims.reduce((set, { card }) => set | bitOf(card), 0);
  const cheapest = new Map<number, number>();
  for (const plan of plans) {
    const cost = turn + plan.risk + missed(plan, () => turn);
    if (cost < (cheapest.get(setOf(plan)) ?? Infinity)) cheapest.set(setOf(plan), cost);
  }
  const solved = new Map<number, number>();
  const cover = (open: number, clues: number): number => {
    if (open === 0) return 0;
    const key = (clues << MAX_PLANNED_AGENTS) | open;
    const known = solved.get(key);
    if (known !== undefined) return known;
    const first = open & -open;
    let least = (leaving[Math.log2(first)] as number) + cover(open ^ first, clues);
    for (const [set, cost] of clues > 0 ? cheapest : []) {
      if (set & first && cost < least) least = Math.min(least, cost + cover(open & ~set, clues - 1));
    }
    solved.set(key, least);
    return least;
  };
  const atFlatRate = (open: number): number =>
    leaving.reduce((sum, cost, place) => sum + (open & (1 << place) ? Math.min(cost, TURNS_AN_AGENT * turn) : 0), 0);
  const trust = laterClues > 0 ? PLANNED : 1;
  const costOfRest = (open: number): number => trust * cover(open, laterClues) + (1 - trust) * atFlatRate(open);

  return (plan) => {
    const rest = (2 ** cards.length - 1) & ~setOf(plan);
    return plan.risk + costOfRest(rest) + missed(plan, (card) => costOfRest(rest | bitOf(card)) - costOfRest(rest));
  };
}
