import type { Partner } from '../core/table/computer.js';
import type { Knowledge } from './knowledge.js';
import { chooseMove, suggestClue } from './player.js';
import { knowsClue, unknownWords } from './reading.js';

/** A guess that answers no clue that it knows. The debrief says that too. */
const NO_REASON = { clue: '', confidence: 0 };

export function partnerService(knowledge: () => Knowledge | Promise<Knowledge>): Partner {
  return {
    languages: ['en'],
    async chooseMove(view, style, seed) {
      const choice = chooseMove(await knowledge(), view, { style, seed });
      return choice?.move.type === 'guess' ? { ...choice.move, reason: choice.reason ?? NO_REASON } : choice?.move;
    },
    knowsClue: async (clue) => knowsClue(await knowledge(), clue),
    strangeWords: async (words) => ({ unknown: unknownWords(await knowledge(), words), unfamiliar: [] }),
    suggestClue: async (view) => suggestClue(await knowledge(), view),
  };
}
