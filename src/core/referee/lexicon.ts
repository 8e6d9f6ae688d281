import { type Lookup, SortedLines } from './sorted-lines.js';

/** What is known of one language's words, all in folded form. docs/referee.md describes the file. */
export interface Lexicon {
  /** Headwords with their parts of speech: n, v, a, or none for names and small words. */
  readonly words: Lookup<string>;
  /** The headwords of an irregular form or another spelling. */
  readonly forms: Lookup<readonly string[]>;
  /** The words that a word is derived from. */
  readonly roots: Lookup<readonly string[]>;
  /** The real parts of a compound. */
  readonly compounds: Lookup<readonly string[]>;
  /** Other words that a word only seems to be a form or a compound of: EISEN is not from EIS. */
  readonly unrelated: Lookup<readonly string[]>;
  /** Words that only look like a regular form: EVENING is not from EVEN. */
  readonly uninflected: ReadonlySet<string>;
  /** Forms that are better known as words of their own: ROSE, SAW. */
  readonly homographs: ReadonlySet<string>;
  /** Spellings without accents that stand for more than one word: French PATE. */
  readonly accentPairs: ReadonlySet<string>;
  /** Snowball's stemmers, which are large and so are added by whoever loads the file. */
  readonly newStemmer?: (algorithm: string) => { stem(word: string): string };
}

/** The tables of a file as people write it, which can be listed as well as asked. */
export interface WrittenLexicon extends Lexicon {
  readonly words: Map<string, string>;
  readonly forms: Map<string, string[]>;
  readonly roots: Map<string, string[]>;
  readonly compounds: Map<string, string[]>;
}

/** A built file ends in these four sections, in this order. */
export const SORTED_HEADINGS = ['[sorted words]', '[sorted forms]', '[sorted roots]', '[sorted compounds]'];

/** Reads a lexicon file. Throws, naming the line, if it is not one. */
export function parseLexicon(text: string): Lexicon {
  const [written = '', ...sorted] = text.split(/\[sorted \w+\]\r?\n/);
  const lexicon = parseWritten(written);
  if (sorted.length === 0) return lexicon;
  if (sorted.length !== SORTED_HEADINGS.length) throw new Error(`Lexicon: expected ${SORTED_HEADINGS.join(', ')}`);
  const [words = '', forms = '', roots = '', compounds = ''] = sorted;
  // A number stands for that many letters from the start of the key: "teacher:5".
  const list = (value: string, key: string): string[] =>
    value.split(',').map((item) => item.replace(/^\d+/, (length) => key.slice(0, Number(length))));
  return {
    ...lexicon,
    words: new SortedLines(words, (partsOfSpeech) => partsOfSpeech),
    forms: new SortedLines(forms, list),
    roots: new SortedLines(roots, list),
    compounds: new SortedLines(compounds, list),
  };
}

export function parseWritten(text: string): WrittenLexicon {
  const lexicon = {
    words: new Map<string, string>(),
    forms: new Map<string, string[]>(),
    roots: new Map<string, string[]>(),
    compounds: new Map<string, string[]>(),
    unrelated: new Map<string, string[]>(),
    uninflected: new Set<string>(),
    homographs: new Set<string>(),
    accentPairs: new Set<string>(),
  };
  const readers: Record<string, (entry: string) => void> = {
    '[words]': (entry) => {
      const [word = '', partsOfSpeech = ''] = entry.split(':');
      lexicon.words.set(word, partsOfSpeech);
    },
    '[forms]': (entry) => addFamily(lexicon.forms, entry),
    '[derived]': (entry) => addFamily(lexicon.roots, entry),
    // A linking sound stands in brackets: sonne(n)+blume.
    '[compounds]': (entry) =>
      lexicon.compounds.set(entry.replace(/[+()]/g, ''), entry.replace(/\(.*?\)/g, '').split('+')),
    '[unrelated]': (entry) => addFamily(lexicon.unrelated, entry),
    '[uninflected]': (entry) => lexicon.uninflected.add(entry),
    '[homographs]': (entry) => lexicon.homographs.add(entry),
    '[accent-pairs]': (entry) => lexicon.accentPairs.add(entry),
  };

  let read: ((entry: string) => void) | undefined;
  for (const [index, rawLine] of text.split('\n').entries()) {
    const line = rawLine.trim();
    if (!line || line.startsWith('#')) continue;
    const isHeading = line.startsWith('[');
    if (isHeading) read = readers[line];
    if (!read) throw new Error(`Lexicon line ${index + 1}: expected one of ${Object.keys(readers).join(', ')}`);
    if (!isHeading) for (const entry of line.split(/\s+/)) read(entry);
  }
  return lexicon;
}

export const EMPTY_LEXICON: Lexicon = parseLexicon('');

/** Files "hide:hid,hidden" under each member. A ~ stands for the head: "teach:~er". */
function addFamily(headsOf: Map<string, string[]>, entry: string): void {
  const [head = '', members = ''] = entry.split(':');
  for (const written of members.split(',')) {
    const member = written.replace('~', head);
    headsOf.set(member, headsOf.get(member)?.concat(head) ?? [head]);
  }
}
