import type { StrangeWords } from '../../core/table/computer.js';
import { NOTICEABLE } from './relatedness.js';
import { clueWord, scoresFor, type TableWords } from './table-words.js';
import { readBoardWord, readClue } from './typed-text.js';

/** The best fit that a clue must have. One that had to be mended is believed only if it then plainly fits. */
const MIN_FIT = { known: NOTICEABLE - 1, mended: NOTICEABLE + 1.5 };
/** A word that is on this many lists is well enough known without one of its own. */
const FAMILIAR_MENTIONS = 5;

/** False when it would only be guessing at this clue among these words. */
export function knowsClue(table: TableWords, clue: string, words: readonly string[]): boolean {
  const { knowledge } = table;
  const scores = scoresFor(
    knowledge,
    clueWord(knowledge, clue),
    words.map((word) => table.read(word)),
  );
  return Math.max(...scores) >= (readClue(knowledge, clue).isGuesswork ? MIN_FIT.mended : MIN_FIT.known);
}

/** Whether it has every word of the clue in its vocabulary, whatever is on the board. */
export function knowsWord({ knowledge }: TableWords, clue: string): boolean {
  const { words, isGuesswork } = readClue(knowledge, clue);
  return words.length > 0 && !isGuesswork;
}

/** Only looks the words up, since a list may have thousands. */
export function strangeWords(table: TableWords, words: readonly string[]): StrangeWords {
  const { associations } = table.knowledge;
  const [unknown, unfamiliar]: [string[], string[]] = [[], []];
  for (const text of words) {
    const { words: parts, hasGap, isGuesswork } = readBoardWord(table.knowledge, text);
    const isFamiliar = (word: number): boolean =>
      associations.listOf(word).length > 0 || associations.mentionCount(word) >= FAMILIAR_MENTIONS;
    if ((!isGuesswork && parts.length === 1 && parts.every(isFamiliar)) || table.isExplained(text)) continue;
    (hasGap ? unknown : unfamiliar).push(text);
  }
  return { unknown, unfamiliar };
}
