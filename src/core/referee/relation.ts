import type { Reading } from './reading.js';
import { resemblance } from './resemblance.js';
import type { ClueFault, Objection } from './verdict.js';

/** Where capitals or hasty typing drop accents, with the letters that are never a dropped accent. */
const DROPS_ACCENTS: Readonly<Record<string, RegExp | null>> = {
  en: null,
  fr: null,
  it: null,
  pt: null,
  nl: null,
  el: null,
  es: /ñ/,
  ru: /[йї]/,
};
const UMLAUTS: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue' };

const refuse = (reason: ClueFault): Objection => ({ verdict: 'refuse', reason });
const warn = (reason: ClueFault): Objection => ({ verdict: 'warn', reason });

/** What speaks against a clue beside one board word, the gravest first. */
export function objectionTo(clue: Reading, word: Reading): Objection | undefined {
  if (clue.bare === word.bare) {
    if (isSameWord(clue, word)) return refuse('same-word');
    // GÄRTEN differs from GARTEN as SCHÖN does from SCHON, so only the lexicon can tell.
    const isForm = clue.folded !== word.folded && overlap(clue.lemmas, word.lemmas);
    return isForm ? refuse('form') : warn('look-alike');
  }
  if (word.language === 'de' && differByUmlautSpelling(clue, word)) return refuse('same-word');

  if (clue.lemmas.includes(word.folded)) return refuse('form');
  // On a card, ROSE is the flower and not the past of RISE.
  if (overlap(clue.lemmas, word.lemmas)) return word.isHomograph ? warn('form') : refuse('form');
  if (word.parts.includes(clue.folded)) return refuse('part');

  if (overlap(clue.unrelated, word.lemmas) || overlap(word.unrelated, clue.lemmas)) return undefined;
  if (mayBeFormOf(clue, word) || mayBeFormOf(word, clue)) return warn('form');
  if (isInside(clue, word)) return warn('part');
  if (isInside(word, clue)) return warn('compound');
  if (isDerived(clue, word) || isDerived(word, clue) || growsFromPart(clue, word)) return warn('derived');

  const fault = resemblance(clue, word);
  return fault && warn(fault);
}

/** For two words with the same letters apart from accents. */
function isSameWord(clue: Reading, word: Reading): boolean {
  if (clue.spelt === word.spelt) return true;
  if (word.hasAccentPair) return false;
  if (clue.folded === word.folded) return true;

  const ownLetters = DROPS_ACCENTS[word.language];
  if (ownLetters === undefined) return false;
  if (ownLetters && ownLetters.test(clue.folded) !== ownLetters.test(word.folded)) return false;
  // Two different sets of accents are two words (PÊCHE, PÉCHÉ); none at all is a way to type either.
  return [clue, word].some(({ folded, bare }) => folded === bare || ownLetters?.test(folded));
}

/** BAER for BÄR. */
function differByUmlautSpelling(clue: Reading, word: Reading): boolean {
  if (clue.folded === clue.bare && word.folded === word.bare) return false;
  const spellOut = ({ folded }: Reading) => folded.replace(/[äöü]/g, (umlaut) => UMLAUTS[umlaut] ?? umlaut);
  return clue.bare[0] === word.bare[0] && spellOut(clue) === spellOut(word);
}

function mayBeFormOf(form: Reading, word: Reading): boolean {
  return (
    overlap(form.stems, word.stems) || overlap(form.stems, word.lemmas) || overlap(form.possibleLemmas, word.headwords)
  );
}

function isInside(part: Reading, whole: Reading): boolean {
  return (
    overlap(whole.parts, part.lemmas) ||
    overlap(whole.possibleParts, part.lemmas) ||
    overlap(whole.possibleParts, part.stems) ||
    overlap(whole.parts, part.possibleLemmas)
  );
}

function isDerived(word: Reading, from: Reading): boolean {
  return from.isHomograph ? word.roots.includes(from.folded) : overlap(word.roots, from.lemmas);
}

/** BAKER beside BAKERY and RAINY beside RAINBOW, but not RASPBERRY beside STRAWBERRY. */
function growsFromPart(clue: Reading, word: Reading): boolean {
  return clue.roots.some(
    (root) => (word.roots.includes(root) || word.parts.includes(root)) && clue.folded.startsWith(root.slice(0, 3)),
  );
}

function overlap(some: readonly string[], others: readonly string[]): boolean {
  // Most lists are empty or have one item, where a loop beats a call of `includes`.
  for (const item of some) for (const other of others) if (item === other) return true;
  return false;
}
