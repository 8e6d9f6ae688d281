import type { ComputerStyle } from '../core/table/computer.js';

/** What a style adds to the plain chance of winning. Worth and dread are shares of that chance. */
export interface Temper {
  /** What finding an agent is worth for its own sake. */
  readonly agentWorth: number;
  readonly assassinDread: number;
  /** The least that a turn is worth however many are left, which makes it join words when it need not. */
  readonly turnWorth: number;
  /** How much more readily than most it expects a person to see a link, in units of relatedness. */
  readonly reach: number;
  /** The least chance that a word is meant for which it takes a guess that it could decline. */
  readonly minChanceMeant: number;
}

export const TEMPERS: Readonly<Record<ComputerStyle, Temper>> = {
  cautious: { agentWorth: 0.02, assassinDread: 1.5, turnWorth: 0.15, reach: -1, minChanceMeant: 0.55 },
  balanced: { agentWorth: 0.15, assassinDread: 0.5, turnWorth: 0.4, reach: 0, minChanceMeant: 0.35 },
  bold: { agentWorth: 0.6, assassinDread: 0, turnWorth: 0.8, reach: 1.5, minChanceMeant: 0.2 },
};
