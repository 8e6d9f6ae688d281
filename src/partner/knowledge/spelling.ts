import { stripAccents } from '../../core/referee/fold.js';

type Rewrite = readonly [pattern: string, replacement: string];

/** A language's spelling.json. The rewrites are regular expressions, the likeliest first. */
export interface SpellingRules {
  /** Articles and the like, which say nothing in a title or a hint. */
  readonly smallWords?: readonly string[];
  /** From a form to its dictionary form: CITIES to CITY. */
  readonly inflections?: readonly Rewrite[];
  /** From a coined word to the one that it is built on: UNHAUNTED to HAUNTED. */
  readonly derivations?: readonly Rewrite[];
}

const MIN_BASE_LENGTH = 3;
const SIMPLE = /^[a-z]*$/;

/** The form in which words are kept: lower case without apostrophes, and other punctuation as one space. */
export function spellingOf(text: string): string {
  if (SIMPLE.test(text)) return text;
  return text
    .replace(/['’´`.\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
}

/** A spelling as it is typed in haste, with no accents or spaces. */
export function plainSpelling(spelling: string): string {
  if (SIMPLE.test(spelling)) return spelling;
  return stripAccents(spelling).replaceAll(' ', '').replaceAll('ß', 'ss').replaceAll('œ', 'oe');
}

function rewriter(rewrites: readonly Rewrite[] = []): (word: string) => string[] {
  const compiled = rewrites.map(([pattern, replacement]) => [new RegExp(pattern, 'u'), replacement] as const);
  return (word) =>
    compiled
      .map(([pattern, replacement]) => word.replace(pattern, replacement))
      .filter((base) => base !== word && base.length >= MIN_BASE_LENGTH);
}

/** How one language builds its words. Most of what it proposes are not words: the caller checks. */
export class Spelling {
  readonly possibleBases: (word: string) => string[];
  readonly possibleRoots: (word: string) => string[];
  private readonly smallWords: ReadonlySet<string>;

  constructor({ smallWords, inflections, derivations }: SpellingRules) {
    this.smallWords = new Set(smallWords);
    this.possibleBases = rewriter(inflections);
    this.possibleRoots = rewriter(derivations);
  }

  /** LORD and RINGS of THE LORD OF THE RINGS. A phrase of nothing but small words keeps them. */
  mainWords(phrase: string): string[] {
    const words = phrase.split(' ');
    const main = words.filter((word) => !this.smallWords.has(word));
    return main.length > 0 ? main : words;
  }
}

/** Every spelling one slip away, with how readily people make that kind of slip. */
export function* slipsOf(word: string, letters: string): Generator<readonly [spelling: string, likelihood: number]> {
  for (let at = 0; at <= word.length; at++) {
    const [before, here, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    // The first letter is rarely the wrong one.
    const place = at === 0 ? 0.1 : 1;
    if (after) yield [before + after.charAt(0) + here + after.slice(1), 10 * place];
    if (here) yield [before + after, (before.endsWith(here) ? 20 : 1) * place];
    for (const letter of letters) {
      yield [before + letter + here + after, (letter === here ? 30 : 4) * place];
      if (here) yield [before + letter + after, (/^[aeiouy]{2}$/.test(letter + here) ? 6 : 1) * place];
    }
  }
}
