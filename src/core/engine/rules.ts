export const MAX_TURNS = 15;
export const MAX_CLUE_COUNT = 9;
export const MAX_CLUE_LENGTH = 40;

export interface Rules {
  readonly turns: number;
  /** How many of the tokens are good for a mistake. */
  readonly mistakes: number;
  readonly clueOrder: 'alternate' | 'free';
  readonly guessCap: boolean;
  readonly suddenDeath: boolean;
  readonly hardMistakes: boolean;
  readonly hideOldClues: boolean;
}

/** Fills in the standard game wherever nothing was chosen. */
export function completeRules(chosen: Partial<Rules> = {}): Rules {
  const turns = chosen.turns ?? 9;
  return {
    turns,
    mistakes: chosen.mistakes ?? turns,
    clueOrder: chosen.clueOrder ?? 'alternate',
    guessCap: chosen.guessCap ?? false,
    suddenDeath: chosen.suddenDeath ?? true,
    hardMistakes: chosen.hardMistakes ?? false,
    hideOldClues: chosen.hideOldClues ?? false,
  };
}
