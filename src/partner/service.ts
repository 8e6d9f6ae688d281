import type { Background, Partner } from '../core/table/computer.js';
import type { Knowledge } from './knowledge/knowledge.js';
import { knowsClue, knowsWord, strangeWords } from './meaning/familiarity.js';
import { TableWords } from './meaning/table-words.js';
import { chooseMove, suggestClue } from './player.js';

/** The partner as a host asks it. Each language is loaded when it is first played, and again if that failed. */
export function partnerService(languages: readonly string[], load: (language: string) => Promise<Knowledge>): Partner {
  const loaded = new Map<string, Promise<Knowledge>>();
  const tableOf = async ({ language, lessons, hints }: Background): Promise<TableWords> => {
    if (!languages.includes(language)) throw new Error(`The computer partner does not play in "${language}"`);
    const loading = loaded.get(language) ?? load(language);
    loaded.set(language, loading);
    loading.catch(() => loaded.delete(language));
    return new TableWords(await loading, { lessons, hints });
  };
  return {
    languages,
    chooseMove: async (view, style, seed, background) => chooseMove(await tableOf(background), view, { style, seed }),
    async knowsClue(clue, words, background, mustFit) {
      const table = await tableOf(background);
      return (!mustFit && knowsWord(table, clue)) || knowsClue(table, clue, words);
    },
    strangeWords: async (words, background) => strangeWords(await tableOf(background), words),
    suggestClue: async (view, background) => suggestClue(await tableOf(background), view),
  };
}
