import type { Lexicon } from './lexicon.js';
import type { Morphology } from './morphology.js';

/** Shorter headwords would make HIS a plural and THING a participle. The lexicon lists the forms of GO, DO and OX. */
const MIN_LEMMA = 3;
const MUST_DOUBLE = /^(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]$/;
const MAY_DOUBLE = /(?:[^aeiou]|qu)[aeiou][^aeiouwxy]$/;

/** Affixes that still make new words, so that they explain a word the lexicon lacks. */
const LIVING_SUFFIXES = 'er y ie ly ish ist ism ize ise ify able ness less ful like hood dom esque ed ing'.split(' ');
const LIVING_PREFIXES = 'un re non anti mini mega micro pre mis semi ex'.split(' ');

/** The spellings of a word with a suffix: hop gives hopping, hope gives hoping, berry gives berries. */
export function withSuffix(base: string, suffix: string): string[] {
  const endsInConsonantY = /[^aeiou]y$/.test(base);
  if (suffix === 's') {
    if (endsInConsonantY) return [`${base.slice(0, -1)}ies`, `${base}s`];
    if (/(?:ch|o)$/.test(base)) return [`${base}es`, `${base}s`];
    return [/(?:[sxz]|sh)$/.test(base) ? `${base}es` : `${base}s`];
  }
  if (endsInConsonantY && !suffix.startsWith('i')) return [`${base.slice(0, -1)}i${suffix}`];
  if (!/^[aeiouy]/.test(suffix)) return [base + suffix];
  if (suffix === 'ing' && base.endsWith('ie')) return [`${base.slice(0, -2)}ying`];
  if (suffix === 'ing' && /[eoy]e$/.test(base)) return [base + suffix];
  if (base.endsWith('e')) return [base.slice(0, -1) + suffix, base + suffix];
  const doubled = base + base.slice(-1) + suffix;
  if (MUST_DOUBLE.test(base)) return [doubled];
  return MAY_DOUBLE.test(base) ? [base + suffix, doubled] : [base + suffix];
}

/** Every spelling, real word or not, to which the suffix could have been added. */
export function withoutSuffix(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const rest = word.slice(0, -suffix.length);
  const shorter = rest.slice(0, -1);
  return [rest, `${rest}e`, shorter, `${shorter}y`, `${shorter}ie`, `${rest.slice(0, -2)}y`].filter(
    (base) => base.length >= MIN_LEMMA && withSuffix(base, suffix).includes(word),
  );
}

/** The headwords of which a word is a regular form. */
export function regularLemmas(word: string, { words, forms, uninflected }: Lexicon): string[] {
  if (uninflected.has(word)) return [];
  const is = (partOfSpeech: string) => (base: string) => words.get(base)?.includes(partOfSpeech) ?? false;
  const isUnlisted = !words.has(word) && !forms.has(word);

  // An unlisted word in -s is the plural of whatever it ends, so custom words have plurals too.
  const singulars = withoutSuffix(word, 's');
  const listed = singulars.filter((base) => is('n')(base) || is('v')(base));
  const lemmas = listed.length || !isUnlisted ? listed : singulars;
  if (isUnlisted && word.endsWith('men')) lemmas.push(`${word.slice(0, -2)}an`);

  lemmas.push(...[...withoutSuffix(word, 'ed'), ...withoutSuffix(word, 'ing')].filter(is('v')));
  // NUMBER and FOREST are not degrees of NUMB and FORE.
  if (isUnlisted || is('a')(word)) {
    lemmas.push(...[...withoutSuffix(word, 'er'), ...withoutSuffix(word, 'est')].filter(is('a')));
  }
  return lemmas;
}

export function analyseEnglish(word: string, lexicon: Lexicon): Morphology {
  const lemmas = lemmasOf(word, lexicon);
  const isListed = lemmas.some((lemma) => lexicon.words.has(lemma));
  const ownLemmas = lexicon.homographs.has(word) ? [word] : lemmas;
  const parents = ownLemmas.flatMap((lemma) => {
    if (!isListed) return guessRoots(lemma, lexicon);
    // BORING is a form of BORE, but has nothing to do with BEAR.
    return (lexicon.roots.get(lemma) ?? []).filter((root) => lemma === word || word.includes(root.slice(0, 3)));
  });
  const parts = lemmas.flatMap((lemma) => partsOf(lemma, lexicon));
  const guessedParts = isListed || parts.length ? [] : lemmas.flatMap((lemma) => guessParts(lemma, lexicon));
  const partsOfRoots = parents.flatMap((root) => partsOf(root, lexicon));
  return {
    lemmas,
    possibleLemmas: [],
    stems: isListed ? [] : [...withoutSuffix(word, 'ed'), ...withoutSuffix(word, 'ing')],
    roots: [...parents, ...parents.flatMap((root) => lexicon.roots.get(root) ?? [])],
    parts,
    possibleParts: [...parts, ...guessedParts, ...partsOfRoots].flatMap((part) => lemmasOf(part, lexicon)),
  };
}

function lemmasOf(word: string, lexicon: Lexicon): string[] {
  const regular = regularLemmas(word, lexicon);
  // ARMOURED reaches ARMOR through ARMOUR, but WOUNDED must not reach WIND through WOUND.
  const respelt = regular.filter((lemma) => !lexicon.homographs.has(lemma));
  return [...new Set([word, ...regular, ...[word, ...respelt].flatMap((form) => lexicon.forms.get(form) ?? [])])];
}

function partsOf(word: string, lexicon: Lexicon): string[] {
  return (lexicon.compounds.get(word) ?? []).flatMap((part) => [part, ...(lexicon.compounds.get(part) ?? [])]);
}

function guessRoots(word: string, lexicon: Lexicon): string[] {
  const bases = [
    ...LIVING_SUFFIXES.flatMap((suffix) => withoutSuffix(word, suffix)),
    ...LIVING_PREFIXES.filter((prefix) => word.startsWith(prefix)).map((prefix) => word.slice(prefix.length)),
  ];
  return bases.filter((base) => base.length > MIN_LEMMA || lexicon.words.has(base));
}

/** The halves of an unlisted word that reads as two words, such as MOONBASE. */
function guessParts(word: string, lexicon: Lexicon): string[] {
  const isWord = (half: string) => [half, ...regularLemmas(half, lexicon)].some((lemma) => lexicon.words.get(lemma));
  const parts: string[] = [];
  for (let cut = MIN_LEMMA; cut <= word.length - MIN_LEMMA; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    if (halves.every(isWord)) parts.push(...halves);
  }
  return parts;
}
