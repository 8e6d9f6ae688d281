/** What is known of one language's words, all in folded form. docs/referee.md describes the file. */
export interface Lexicon {
  /** Headwords with their parts of speech: n, v, a, or none for names and small words. */
  readonly words: ReadonlyMap<string, string>;
  /** The headwords of an irregular form or another spelling. */
  readonly forms: ReadonlyMap<string, readonly string[]>;
  /** The words that a word is derived from. */
  readonly roots: ReadonlyMap<string, readonly string[]>;
  /** The real parts of a compound. */
  readonly compounds: ReadonlyMap<string, readonly string[]>;
  /** Words that only look like a regular form: EVENING is not from EVEN. */
  readonly uninflected: ReadonlySet<string>;
  /** Forms that are better known as words of their own: ROSE, SAW. */
  readonly homographs: ReadonlySet<string>;
  /** Spellings without accents that stand for more than one word: French PATE. */
  readonly accentPairs: ReadonlySet<string>;
}

/** Reads a lexicon file. Throws, naming the line, if it is not one. */
export function parseLexicon(text: string): Lexicon {
  const lexicon = {
    words: new Map<string, string>(),
    forms: new Map<string, string[]>(),
    roots: new Map<string, string[]>(),
    compounds: new Map<string, string[]>(),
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
