import { hasEndings } from './endings.js';
import type { Reading } from './reading.js';
import { canBeWord } from './scripts.js';
import type { ClueFault } from './verdict.js';

/** Languages that write compounds as one word, and make new ones freely. */
const COMPOUNDING = new Set(['de', 'nl', 'af', 'sv', 'da', 'no', 'nb', 'nn', 'is', 'fi', 'et', 'hu']);
const MAX_ENDING = 3;

/** What the letters alone suggest, where no lexicon has every word. Grounds for a warning only. */
export function resemblance(clue: Reading, word: Reading): ClueFault | undefined {
  if (word.isUnspaced || clue.isUnspaced) {
    if (word.folded.includes(clue.folded) && canBeWord(clue.folded)) return 'part';
    return clue.folded.includes(word.folded) && canBeWord(word.folded) ? 'compound' : undefined;
  }
  const isEnglish = word.language === 'en' || word.language === 'und';
  if (isEnglish && clue.isListed && word.isListed) return undefined;
  if (word.language !== 'en' && !hasEndings(word.language) && differByEnding(clue.bare, word.bare)) return 'form';
  if (isBuiltOn(word, clue)) return 'part';
  return isBuiltOn(clue, word) ? 'compound' : undefined;
}

function differByEnding(one: string, other: string): boolean {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const ending = Math.max(one.length, other.length) - shared;
  return shared >= 3 && ending <= MAX_ENDING && ending < shared;
}

function isBuiltOn(whole: Reading, part: Reading): boolean {
  const rest = whole.bare.length - part.bare.length;
  if (rest < 3 || whole.pieces.length || (whole.isListed && whole.language === 'en')) return false;
  if (!COMPOUNDING.has(whole.language)) {
    return part.bare.length >= 5 && (whole.bare.startsWith(part.bare) || whole.bare.endsWith(part.bare));
  }
  // Three letters end many words by chance: TOR in TRAKTOR.
  if (part.bare.length < 4) {
    return (
      part.bare.length === 3 &&
      (whole.folded.startsWith(part.folded) || (rest > 4 && whole.folded.endsWith(part.folded)))
    );
  }
  // A first part may lose its last vowel (SCHULE, SCHULBUS), and a long one is seldom inside a word by chance.
  if (whole.bare.startsWith(part.bare.length > 4 ? part.bare.replace(/en?$/, '') : part.bare)) return true;
  return part.bare.length > 4
    ? whole.bare.includes(part.bare)
    : /^(?:e|e?n|er|s)?$/.test(afterLast(whole.bare, part.bare));
}

/** What follows the last occurrence of the part, or the whole word if there is none. */
function afterLast(whole: string, part: string): string {
  const index = whole.lastIndexOf(part);
  return index < 0 ? whole : whole.slice(index + part.length);
}
