import type { Reading } from './reading.js';
import { holdsUnspaced } from './scripts.js';
import { knowsForms } from './stemmed.js';
import type { ClueFault } from './verdict.js';

/** Languages that write compounds as one word, and make new ones freely. */
const COMPOUNDING = new Set(['de', 'nl', 'af', 'sv', 'da', 'no', 'nb', 'nn', 'is', 'fi', 'et', 'hu']);
const MAX_ENDING = 3;
const MIN_PART = 3;
const PLURAL_ENDING = /^(?:e|e?n|er|s)?$/;

/** What the letters alone suggest, where no lexicon has every word. Grounds for a warning only. */
export function resemblance(clue: Reading, word: Reading): ClueFault | undefined {
  if (word.isUnspaced || clue.isUnspaced) {
    if (holdsUnspaced(word.folded, clue.folded)) return 'part';
    return holdsUnspaced(clue.folded, word.folded) ? 'compound' : undefined;
  }
  // AREA51 on a card.
  if (/\d/.test(word.folded) && clue.folded.length > 2 && word.folded.replace(/\d/g, '') === clue.folded) return 'part';
  const isEnglish = word.language === 'en' || word.language === 'und';
  if (isEnglish && clue.isListed && word.isListed) return undefined;
  if (word.language !== 'en' && !knowsForms(word.language) && differByEnding(clue.bare, word.bare)) return 'form';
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
  if (whole.bare.length <= part.bare.length || whole.pieces.length) return false;
  if (COMPOUNDING.has(whole.language)) return isCompoundOf(whole, part);
  if (whole.isListed && whole.language === 'en') return false;
  const isLongEnough = part.bare.length >= 5 && whole.bare.length - part.bare.length >= MIN_PART;
  return isLongEnough && (whole.bare.startsWith(part.bare) || whole.bare.endsWith(part.bare));
}

/** The shorter the part, the likelier it is there by chance, and the fewer the places where it counts. */
function isCompoundOf(whole: Reading, part: Reading): boolean {
  const { length } = part.bare;
  // A part may lose its ending: SCHULE, SCHULBUS.
  const stem = length > 4 ? part.bare.replace(/en?$/, '') : part.bare;
  const rest = whole.bare.length - stem.length;
  if (length < MIN_PART || rest < MIN_PART) return false;
  // TOR is in TORWART and FUSSBALLTOR, but not in TRAKTOR.
  if (length === MIN_PART)
    return whole.folded.startsWith(part.folded) || (rest > 4 && whole.folded.endsWith(part.folded));

  const index = whole.bare.lastIndexOf(stem);
  if (index < 0) return false;
  const isLast = PLURAL_ENDING.test(whole.bare.slice(index + stem.length));
  return whole.bare.startsWith(stem) || (index >= MIN_PART && (isLast || stem.length > 4));
}
