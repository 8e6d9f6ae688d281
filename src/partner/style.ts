export const STYLES = ['cautious', 'balanced', 'bold'] as const;
export type Style = (typeof STYLES)[number];

/** What a style adds to the plain chance of winning. Worth and dread are shares of that chance. */
export interface Temper {
  readonly agentWorth: number;
  readonly assassinDread: number;
  /** The least chance of an agent for which it takes a guess that it could decline, while the bank is healthy. */
  readonly minConfidence: number;
}

export const TEMPERS: Readonly<Record<Style, Temper>> = {
  cautious: { agentWorth: 0.02, assassinDread: 1.5, minConfidence: 0.75 },
  balanced: { agentWorth: 0.08, assassinDread: 0.5, minConfidence: 0.6 },
  bold: { agentWorth: 0.25, assassinDread: 0, minConfidence: 0.45 },
};
