import { plainSpelling, spellingOf } from '../../src/partner/knowledge/spelling.js';
import { type Entry, INFLECTION_MIN_COSINE, type Sources } from './entry.js';

/** By Zipf's law, the word at rank N is used about this many times over N in 51 million words. */
const COUNT_AT_FIRST_RANK = 5e6;
/** Only listed words are given as clues, since nobody has vetted the rest. The rarest of those are left out too. */
const CLUE_MAX_RANK = 120_000;

/** The words of a language that has only its lists and a ranking by frequency, commonest first. */
export function rankedVocabulary(sources: Sources, ranking: readonly string[]): Entry[] {
  const { spacy, spelling, headwords, listed, maxWords } = sources;
  const ranks = new Map<string, number>();
  for (const [rank, written] of ranking.entries()) {
    if (/^\p{L}{2,}$/u.test(written) && !ranks.has(spellingOf(written))) ranks.set(spellingOf(written), rank + 1);
  }
  const rankOf = (word: string): number => ranks.get(word) ?? Number.POSITIVE_INFINITY;
  const kept = new Map<string, string>();
  const byPlainSpelling = new Map<string, string>();
  const keep = (word: string, base: string): void => {
    kept.set(word, base);
    if (!byPlainSpelling.has(plainSpelling(word))) byPlainSpelling.set(plainSpelling(word), word);
  };
  const basesOf = (word: string): string[] =>
    spelling
      .possibleBases(word)
      .flatMap((base) => (kept.has(base) ? base : (byPlainSpelling.get(plainSpelling(base)) ?? [])));
  const isFormOf = (word: string, base: string): boolean =>
    base !== word && kept.get(base) === base && spacy.cosine(word, base) >= INFLECTION_MIN_COSINE;

  const listedWords = [...listed].sort((a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1));
  for (const word of listedWords) keep(word, word);
  // The rarer form goes first, so that where the rules lead both ways the commoner one stays the base.
  for (const word of listedWords.filter((each) => !headwords.has(each)).reverse()) {
    kept.set(word, basesOf(word).find((base) => isFormOf(word, base)) ?? word);
  }
  for (const word of ranks.keys()) {
    if (kept.size >= maxWords) break;
    if (kept.has(word) || (word === plainSpelling(word) && byPlainSpelling.has(word))) continue;
    const bases = basesOf(word).map((base) => kept.get(base) as string);
    const base = bases.find((each) => isFormOf(word, each));
    // A form that the rules lead straight to its base needs no line.
    if (!base || base !== bases[0]) keep(word, base ?? word);
  }

  return [...kept]
    .map(([word, base]) => ({
      word,
      base: kept.get(base) as string,
      count: Math.round(COUNT_AT_FIRST_RANK / rankOf(word)),
      givable: listed.has(word) && rankOf(word) <= CLUE_MAX_RANK && /^\p{L}{3,}$/u.test(word),
    }))
    .sort((a, b) => b.count - a.count);
}

/** For vectors that come in alphabetical order: `common` first, then the words of which most forms are in use. */
export function rankingFrom(common: readonly string[], { spacy, spelling }: Sources): string[] {
  const forms = new Map(spacy.words.map((word) => [word, 0]));
  for (const base of spacy.words.flatMap((word) => [...new Set(spelling.possibleBases(word))])) {
    if (forms.has(base)) forms.set(base, (forms.get(base) as number) + 1);
  }
  const inflected = [...forms].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
  const inflects = (word: string): boolean =>
    [word, ...spelling.possibleBases(word)].some((form) => (forms.get(form) ?? 0) > 0);
  const first = common.map((word) => word.toLowerCase()).filter((word) => forms.has(word) && inflects(word));
  return [...new Set([...first, ...inflected.map(([word]) => word)])];
}
