import type { ComputerStyle } from '../core/table/computer.js';

/** What a style adds to the plain chance of winning. Worth and dread are shares of that chance. */
export interface Temper {
  readonly agentWorth: number;
  readonly assassinDread: number;
  /** How surely it expects a person to follow relatedness. 1 is as fitted to people's clues, which are less plain. */
  readonly trust: number;
  /** How far down a list it expects a person to see a link. */
  readonly reach: number;
  /** The least chance of an agent for which it takes a guess that it could decline, while the bank is healthy. */
  readonly minConfidence: number;
}

export const TEMPERS: Readonly<Record<ComputerStyle, Temper>> = {
  cautious: { agentWorth: 0.02, assassinDread: 1.2, trust: 1.05, reach: 0.9, minConfidence: 0.75 },
  balanced: { agentWorth: 0.08, assassinDread: 0.5, trust: 1.2, reach: 1, minConfidence: 0.6 },
  bold: { agentWorth: 0.6, assassinDread: 0, trust: 1.6, reach: 1.8, minConfidence: 0.45 },
};
