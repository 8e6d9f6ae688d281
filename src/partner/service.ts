import type { Background, Partner } from '../core/table/computer.js';
import type { Knowledge } from './knowledge/knowledge.js';
import { knowsClue, unknownWords } from './meaning/typed-text.js';
import { chooseMove, suggestClue } from './player.js';

/** A guess that answers no clue that it knows. The debrief says that too. */
const NO_REASON = { clue: '', confidence: 0 };

export function partnerService(languages: readonly string[], load: (language: string) => Promise<Knowledge>): Partner {
  const loaded = new Map<string, Promise<Knowledge>>();
  const knowledge = ({ language }: Background): Promise<Knowledge> => {
    const loading = loaded.get(language) ?? load(language);
    loaded.set(language, loading);
    loading.catch(() => loaded.delete(language));
    return loading;
  };
  return {
    languages,
    async chooseMove(view, style, seed, background) {
      const choice = chooseMove(await knowledge(background), view, { style, seed });
      return choice?.move.type === 'guess' ? { ...choice.move, reason: choice.reason ?? NO_REASON } : choice?.move;
    },
    knowsClue: async (clue, _words, background) => knowsClue(await knowledge(background), clue),
    strangeWords: async (words, background) => ({
      unknown: unknownWords(await knowledge(background), words),
      unfamiliar: [],
    }),
    suggestClue: async (view, background) => suggestClue(await knowledge(background), view),
  };
}
