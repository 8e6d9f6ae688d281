import type { Move, SeatView } from '../core/engine/index.js';
import type { Suggestion } from './clue.js';
import type { Knowledge } from './knowledge.js';
import { chooseMove, suggestClue } from './player.js';
import { knowsClue, unknownWords } from './reading.js';
import type { Style } from './style.js';

/** All that a host asks of the partner. Arguments and results are plain data, so they can cross between threads. */
export interface PartnerService {
  chooseMove(view: SeatView, style: Style, seed: number): Promise<Move | undefined>;
  knowsClue(clue: string): Promise<boolean>;
  unknownWords(words: readonly string[]): Promise<string[]>;
  suggestClue(view: SeatView): Promise<Suggestion | undefined>;
}

/** A guess that answers no clue that it knows. The debrief says that too. */
const NO_REASON = { clue: '', confidence: 0 };

export function partnerService(knowledge: () => Knowledge | Promise<Knowledge>): PartnerService {
  return {
    async chooseMove(view, style, seed) {
      const choice = chooseMove(await knowledge(), view, { style, seed });
      return choice?.move.type === 'guess' ? { ...choice.move, reason: choice.reason ?? NO_REASON } : choice?.move;
    },
    knowsClue: async (clue) => knowsClue(await knowledge(), clue),
    unknownWords: async (words) => unknownWords(await knowledge(), words),
    suggestClue: async (view) => suggestClue(await knowledge(), view),
  };
}
