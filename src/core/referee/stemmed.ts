import { INFLECTIONS } from './endings.js';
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
const stemmers = new Map<string, { stem(word: string): string }>();
const swaps = new Map<string, [ofForm: string, ofHeadword: string][]>();

/** Whether Snowball may be asked. A list in an unknown language may hold Russian or Arabic words. */
export function usesStemmer(language: string): boolean {
  return language === 'und' || language in ALGORITHMS;
}

/** Whether anything is known of how the language's words change. */
export function knowsForms(language: string): boolean {
  return language in INFLECTIONS || language in ALGORITHMS;
}

/** Any language but English: the lexicon's lists are certain, and endings and stems are grounds for a warning. */
export function analyseByStem(word: string, language: string, lexicon: Lexicon): Morphology {
  const plural = lexicon.uninflected.has(word) ? undefined : PLAIN_PLURALS[language]?.exec(word);
  const singular = plural?.[1] ?? plural?.[2];
  const lemmas = [word, ...(singular ? [singular] : []), ...(lexicon.forms.get(word) ?? [])];
  const parts = lemmas.flatMap((lemma) => lexicon.compounds.get(lemma) ?? []);
  return {
    lemmas,
    possibleLemmas: withoutEndings(spellingForEndings(word, language), language),
    stems: stemsOf(word, language, lexicon),
    roots: lemmas.flatMap((lemma) => lexicon.roots.get(lemma) ?? []),
    parts,
    possibleParts: parts.flatMap((part) => lexicon.forms.get(part) ?? []),
  };
}

/** A folded word as the tables of endings spell it. */
export function spellingForEndings(word: string, language: string): string {
  // Each final letter is coded just before its plain form.
  if (language === 'he') return word.replace(HEBREW_FINALS, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
  return INFLECTIONS[language]?.accentsShift ? stripAccents(word) : word;
}

/** Only ever leads from a form to a headword: MAUER and MAUS both lead to MAU, which makes neither a form of the other. */
function withoutEndings(word: string, language: string): string[] {
  let headwords = swapsOf(language).flatMap(([ofForm, ofHeadword]) => {
    const stem = word.slice(0, word.length - ofForm.length);
    const isLongEnough = stem.length + ofHeadword.length >= MIN_STEM + (ofHeadword.length === 1 ? 1 : 0);
    return word.endsWith(ofForm) && isLongEnough && stem.length > 1 ? [stem + ofHeadword] : [];
  });
  // A Hebrew prefix needs no ending with it.
  if (language === 'he') headwords.push(word);
  for (const [changed, original] of INFLECTIONS[language]?.changes ?? []) {
    const undone = headwords.filter((each) => changed.test(each)).map((each) => each.replace(changed, original));
    headwords = headwords.concat(undone);
  }
  return headwords;
}

function swapsOf(language: string): [ofForm: string, ofHeadword: string][] {
  const rules = INFLECTIONS[language]?.endings;
  if (rules && !swaps.has(language)) {
    const pairs = rules.flatMap((rule) => {
      const [ofHeadwords = [], ofForms = []] = rule.split(' > ').map((side) => side.replace('-', '').split(' '));
      return ofForms.flatMap((ofForm) => ofHeadwords.map((ofHeadword): [string, string] => [ofForm, ofHeadword]));
    });
    swaps.set(language, pairs);
  }
  return swaps.get(language) ?? [];
}

function stemsOf(word: string, language: string, { newStemmer }: Lexicon): string[] {
  const kanji = KANJI_WITH_ENDING.exec(word)?.[1];
  if (kanji) return [kanji];
  const algorithm = ALGORITHMS[language];
  if (!algorithm || !newStemmer) return [];
  const stemmer = stemmers.get(algorithm) ?? newStemmer(algorithm);
  stemmers.set(algorithm, stemmer);
  // Folding gives Arabic the Persian yeh and kaf, which its stemmer does not know.
  const stem = stemmer.stem(word.replace(/ی/g, 'ي').replace(/ک/g, 'ك'));
  // Where endings are known, they judge short words better: a stem of three letters is often shared by chance.
  return stem.length >= MIN_STEM + (language in INFLECTIONS ? 1 : 0) ? [`stem:${stem}`] : [];
}
