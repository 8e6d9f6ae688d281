import { MAX_CLUE_LENGTH } from '../../core/engine/index.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { slipsOf, spellingOf } from '../knowledge/spelling.js';
import type { WordId } from '../knowledge/vocabulary.js';

/** What a text stands for. */
export interface Reading {
  readonly words: readonly WordId[];
  /** Some part of it was unknown, and was left out or taken for a coinage, a slip or two words run together. */
  readonly isGuesswork: boolean;
  /** Some part of it was left out. */
  readonly hasGap: boolean;
}

/** Shorter words have too many neighbours for a slip to be put right with any confidence. */
const MIN_CORRECTED_LENGTH = 4;
/** A short unknown word is more often an abbreviation or a name than a slip, unless it is next to a common word. */
const SHORT_WORD = { length: 5, minOdds: 500 };
const ROOT_MIN_COUNT = 30;
/** Short strings are words by chance, so each half of a compound has to be a common word or a long one. */
const COMPOUND_PART = { minLength: 3, minCount: 100, long: 6 };

function knownForm({ vocabulary, spelling }: Knowledge, word: string): WordId | undefined {
  return vocabulary.find(word) ?? spelling.possibleBases(word).flatMap((base) => vocabulary.find(base) ?? [])[0];
}

function corrected({ vocabulary }: Knowledge, word: string): WordId[] | undefined {
  if (word.length < MIN_CORRECTED_LENGTH) return undefined;
  let best: { word: WordId; odds: number } | undefined;
  for (const [spelling, likelihood] of slipsOf(word, vocabulary.letters)) {
    const known = vocabulary.find(spelling);
    if (known === undefined) continue;
    const odds = likelihood * (vocabulary.countOf(known) + 1);
    if (!best || odds > best.odds) best = { word: known, odds };
  }
  return best && (word.length > SHORT_WORD.length || best.odds >= SHORT_WORD.minOdds) ? [best.word] : undefined;
}

/** UNINSTALL as INSTALL. */
function rootOf({ vocabulary, spelling }: Knowledge, word: string): WordId[] | undefined {
  const roots = spelling.possibleRoots(word).flatMap((root) => vocabulary.find(root) ?? []);
  const root = roots.find((each) => vocabulary.countOf(each) >= ROOT_MIN_COUNT);
  return root === undefined ? undefined : [root];
}

/** Every known word that a word ends in, the longest first, with where it starts. */
function tailsOf({ vocabulary, spelling }: Knowledge, word: string): { at: number; tail: WordId }[] {
  const forms = [word, ...spelling.possibleBases(word)];
  const tails = [];
  for (let at = COMPOUND_PART.minLength; at <= word.length - COMPOUND_PART.minLength; at++) {
    const [tail] = forms.flatMap((form) =>
      form.length - at >= COMPOUND_PART.minLength ? (vocabulary.find(form.slice(at)) ?? []) : [],
    );
    if (tail !== undefined) tails.push({ at, tail });
  }
  return tails;
}

/** LAVAFLOW as LAVA and FLOW. Either half may be inflected, which also covers the joints of German and Dutch. */
function compoundParts(knowledge: Knowledge, word: string): WordId[] | undefined {
  const countOf = (part: WordId, length: number): number =>
    knowledge.vocabulary.countOf(part) + (length >= COMPOUND_PART.long ? COMPOUND_PART.minCount : 0);
  let best: { parts: WordId[]; count: number } | undefined;
  for (const { at, tail } of tailsOf(knowledge, word)) {
    const head = knownForm(knowledge, word.slice(0, at));
    if (head === undefined) continue;
    const count = Math.min(countOf(head, at), countOf(tail, word.length - at));
    if (count >= (best?.count ?? COMPOUND_PART.minCount)) best = { parts: [head, tail], count };
  }
  return best?.parts;
}

/** Of a long compound whose first half is unknown, the last half still says what kind of thing it is. */
function lastHalf(knowledge: Knowledge, word: string): WordId[] | undefined {
  const [longest] = tailsOf(knowledge, word);
  return longest && word.length - longest.at >= COMPOUND_PART.long ? [longest.tail] : undefined;
}

function read(knowledge: Knowledge, text: string, mend: (word: string) => WordId[] | undefined): Reading {
  const spelt = spellingOf(text);
  if (!spelt || spelt.length > 2 * MAX_CLUE_LENGTH) return { words: [], isGuesswork: true, hasGap: true };
  const main = knowledge.spelling.mainWords(spelt);
  const whole = knownForm(knowledge, spelt) ?? knownForm(knowledge, main.join(' '));
  if (whole !== undefined) return { words: [whole], isGuesswork: false, hasGap: false };
  const known = main.map((word) => knownForm(knowledge, word));
  const pieces = main.map((word, at) => (known[at] === undefined ? mend(word) : [known[at]]));
  return {
    words: pieces.flatMap((piece) => piece ?? []),
    isGuesswork: known.includes(undefined),
    hasGap: pieces.includes(undefined),
  };
}

/** Board words are taken as spelt: correcting them would pass a list in another language off as this one. */
export function readBoardWord(knowledge: Knowledge, text: string): Reading {
  return read(knowledge, text, (word) => rootOf(knowledge, word) ?? compoundParts(knowledge, word));
}

export function readClue(knowledge: Knowledge, text: string): Reading {
  return read(
    knowledge,
    text,
    (word) =>
      rootOf(knowledge, word) ??
      corrected(knowledge, word) ??
      compoundParts(knowledge, word) ??
      lastHalf(knowledge, word),
  );
}

/** The same for every form and spelling of a word, known or not, so that a table's own words can be compared. */
export function keyOf(knowledge: Knowledge, text: string): string {
  const { vocabulary } = knowledge;
  const known = knownForm(knowledge, spellingOf(text));
  return known === undefined ? spellingOf(text) || text : vocabulary.spell(vocabulary.baseOf(known));
}
