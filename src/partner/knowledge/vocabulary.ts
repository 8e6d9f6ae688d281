import { plainSpelling, type Spelling } from './spelling.js';

/** A word's line in words.tsv, from 0. The commonest words come first. */
export type WordId = number;
/** Words with weights. */
export type Bag = ReadonlyMap<WordId, number>;

/** Enough words to have met every letter of the language. */
const WORDS_FOR_ALPHABET = 3000;

/** A words.tsv: each word with its frequency, whether it is fit to be a clue, and its base form. */
export class Vocabulary {
  /** Common, inoffensive content words, commonest first. */
  readonly clueWords = new Set<WordId>();
  readonly letters: string;
  private readonly spellings: string[] = [];
  private readonly counts: number[] = [];
  private readonly ids = new Map<string, WordId>();
  /** Words by their plain spelling, where that is another one, and titles without their small words. */
  private readonly plainIds = new Map<string, WordId>();
  private readonly bases = new Map<WordId, WordId>();

  constructor(
    table: string,
    unfit: ReadonlySet<string>,
    private readonly spelling: Spelling,
  ) {
    const forms: [WordId, string][] = [];
    for (const line of table.trimEnd().split(/\r?\n/)) {
      const [word = '', count, givable, base = ''] = line.split('\t');
      const id = this.add(word, Number(count));
      if (base) forms.push([id, base]);
      if (givable && !unfit.has(word) && !unfit.has(base)) this.clueWords.add(id);
    }
    for (const [id, base] of forms) this.bases.set(id, this.ids.get(base) ?? id);
    this.letters = [...new Set(this.spellings.slice(0, WORDS_FOR_ALPHABET).join('').match(/\p{L}/gu))].join('');
  }

  get size(): number {
    return this.spellings.length;
  }

  /** Only for loading: nothing that a player types is ever added. */
  add(spelling: string, count = 0): WordId {
    const known = this.ids.get(spelling);
    if (known !== undefined) return known;
    const id = this.spellings.push(spelling) - 1;
    this.counts.push(count);
    this.ids.set(spelling, id);
    const shorter = spelling.includes(' ') ? this.spelling.mainWords(spelling).join(' ') : spelling;
    for (const plain of [spelling, shorter].map(plainSpelling)) {
      if (plain !== spelling && !this.plainIds.has(plain)) this.plainIds.set(plain, id);
    }
    return id;
  }

  /** The word that is spelt so, or else one that differs only in accents and spaces. */
  find(spelling: string): WordId | undefined {
    const exact = this.ids.get(spelling);
    if (exact !== undefined) return exact;
    const plain = plainSpelling(spelling);
    return this.plainIds.get(plain) ?? this.ids.get(plain);
  }

  spell(word: WordId): string {
    return this.spellings[word] as string;
  }

  /** Uses in 51 million words. */
  countOf(word: WordId): number {
    return this.counts[word] as number;
  }

  baseOf(word: WordId): WordId {
    return this.bases.get(word) ?? word;
  }
}
