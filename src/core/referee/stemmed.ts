import { newStemmer, type Stemmer } from 'snowball-stemmers';
import { endingKeys } from './endings.js';
import { stripAccents } from './fold.js';
import type { Lexicon } from './lexicon.js';
import type { Morphology } from './morphology.js';

const ALGORITHMS: Readonly<Record<string, string>> = {
  ar: 'arabic',
  ca: 'catalan',
  cs: 'czech',
  da: 'danish',
  de: 'german',
  es: 'spanish',
  eu: 'basque',
  fi: 'finnish',
  fr: 'french',
  ga: 'irish',
  hu: 'hungarian',
  hy: 'armenian',
  it: 'italian',
  nb: 'norwegian',
  nl: 'dutch',
  nn: 'norwegian',
  no: 'norwegian',
  pt: 'portuguese',
  ro: 'romanian',
  ru: 'russian',
  sl: 'slovene',
  sv: 'swedish',
  ta: 'tamil',
  tr: 'turkish',
};

/** Plurals regular enough to refuse, captured as their singular. Shorter words have too many doubles: MAI, MAIS. */
const PLAIN_PLURALS: Readonly<Record<string, RegExp>> = {
  es: /^(.{3,}[aeo])s$/,
  pt: /^(.{3,}[aeo])s$/,
  fr: /^(.{3,}e)s$|^(.{2,}eau)x$/,
};

const MIN_STEM = 3;
const HEBREW_FINALS = /[ךםןףץ]/g;
const KANJI_WITH_ENDING = /^(\p{sc=Han}+)\p{sc=Hiragana}{1,4}$/u;
const stemmers = new Map<string, Stemmer>();

/** Any language but English: the lexicon's lists are certain, and stems are grounds for a warning. */
export function analyseByStem(word: string, language: string, lexicon: Lexicon): Morphology {
  const plural = lexicon.uninflected.has(word) ? undefined : PLAIN_PLURALS[language]?.exec(word);
  const singular = plural?.[1] ?? plural?.[2];
  const lemmas = [word, ...(singular ? [singular] : []), ...(lexicon.forms.get(word) ?? [])];
  const parts = lemmas.flatMap((lemma) => lexicon.compounds.get(lemma) ?? []);
  return {
    lemmas,
    stems: lemmas.flatMap((lemma) => stemsOf(lemma, language)),
    roots: lemmas.flatMap((lemma) => lexicon.roots.get(lemma) ?? []),
    parts,
    possibleParts: parts.flatMap((part) => [...(lexicon.forms.get(part) ?? []), ...stemsOf(part, language)]),
  };
}

function stemsOf(word: string, language: string): string[] {
  const kanji = KANJI_WITH_ENDING.exec(word)?.[1];
  if (kanji) return [kanji];

  const keys = spellingsOfStem(stripAccents(word), language).flatMap((spelling) => endingKeys(spelling, language));
  // Folding gives Arabic the Persian yeh and kaf, which its stemmer does not know.
  const stem = stemmerFor(language)?.stem(word.replace(/ی/g, 'ي').replace(/ک/g, 'ك')) ?? '';
  return stem.length >= MIN_STEM ? [...keys, `stem:${stripAccents(stem)}`] : keys;
}

/** The word, and its spellings with the changes that inflection makes away from the ending undone. */
function spellingsOfStem(word: string, language: string): string[] {
  const participle = word.replace(/^ge(.{3,}(?:t|d|en))$/, '$1');
  if (language === 'de') return [word, participle];
  // BAL and BALLEN, KAAS and KAZEN.
  if (language === 'nl') return [word, participle, participle.replace(/([^aeiou])\1|([aeou])\2(?=[sf]$)/g, '$1$2')];
  if (language !== 'he') return [word];
  // Each final letter is coded just before its plain form. The article and "and" are prefixes.
  const plain = word.replace(HEBREW_FINALS, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
  return [plain, plain.replace(/^[הו]/, '')];
}

function stemmerFor(language: string): Stemmer | undefined {
  const algorithm = ALGORITHMS[language];
  if (algorithm && !stemmers.has(algorithm)) stemmers.set(algorithm, newStemmer(algorithm));
  return algorithm ? stemmers.get(algorithm) : undefined;
}
