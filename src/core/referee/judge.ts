import { foldWord } from './fold.js';
import type { Lexicon } from './lexicon.js';
import type { ClueCase, Verdict } from './verdict.js';

export function judgeClue(clueCase: ClueCase, _lexicon?: Lexicon): Verdict {
  const { clue, words, language } = clueCase;
  const verdict = clueCase.warnOnly ? 'warn' : 'refuse';
  const folded = foldWord(clue, language);
  if (!folded) return { verdict: 'refuse', reason: 'empty' };
  const word = words.find((visible) => foldWord(visible, language) === folded);
  if (word) return { verdict, reason: 'same-word', word };
  if (!clueCase.allowNames && /[\s,_]/.test(clue.trim())) return { verdict, reason: 'several-words' };
  return { verdict: 'ok' };
}
