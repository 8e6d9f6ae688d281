const ENDINGS: readonly (readonly [ending: string, replacement: string])[] = [
  ['s', ''],
  ['es', ''],
  ['ies', 'y'],
  ['ves', 'f'],
  ['ves', 'fe'],
  ['men', 'man'],
  ['ed', 'e'],
  ['ed', ''],
  ['ied', 'y'],
  ['ing', 'e'],
  ['ing', ''],
  ['ying', 'ie'],
  ['est', 'e'],
  ['est', ''],
  ['iest', 'y'],
  ['ier', 'y'],
];
const PREFIXES = /^(anti|cyber|mega|micro|mini|multi|nano|non|over|pre|re|semi|super|ultra|un)(?=.{4})/;
const SUFFIXES = /(?<=.{4})(able|er|ers|esque|ful|ish|ism|ist|ize|less|like|ly|ness|y)$/;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Lower case without accents or apostrophes; other punctuation becomes one space. */
export function plainSpelling(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]s\b|['’.]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** What `word` might be a regular inflection of, likeliest first. Most are not words: the caller checks. */
export function possibleBases(word: string): string[] {
  if (word.endsWith('ss')) return [];
  return ENDINGS.filter(([ending]) => word.endsWith(ending))
    .flatMap(([ending, replacement]) => {
      const base = word.slice(0, -ending.length) + replacement;
      return ending !== 's' && /(.)\1$/.test(base) ? [base, base.slice(0, -1)] : [base];
    })
    .filter((base) => base.length > 2);
}

/** What a coined word such as UNINSTALL or PROGRAMMABLE might be built on. The caller checks. */
export function possibleRoots(word: string): string[] {
  const stem = word.replace(SUFFIXES, '');
  const stems = stem === word ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
  return [...stems, word.replace(PREFIXES, '')];
}

/** Every spelling one slip away, with how readily people make that kind of slip. */
export function* slipsOf(word: string): Generator<readonly [spelling: string, likelihood: number]> {
  for (let at = 0; at <= word.length; at++) {
    const [before, here, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    // The first letter is rarely the wrong one.
    const place = at === 0 ? 0.1 : 1;
    if (after) yield [before + after.charAt(0) + here + after.slice(1), 10 * place];
    if (here) yield [before + after, (before.endsWith(here) ? 20 : 1) * place];
    for (const letter of LETTERS) {
      yield [before + letter + here + after, (letter === here ? 30 : 4) * place];
      if (here) yield [before + letter + after, (/^[aeiouy]{2}$/.test(letter + here) ? 6 : 1) * place];
    }
  }
}
