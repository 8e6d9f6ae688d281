import { addRow, BYTES_PER_VECTOR, DIMENSIONS, normalize, rowCosine } from './vectors.js';

const BYTES_PER_TERM = 3;
/** A search looks at the commonest clue words, and first at a third of each vector. */
const SEARCH = { words: 8000, dimensions: 100, slack: 0.12 };

/** The words of data/partner, each with its frequency, base form, vector and WordNet terms. */
export class Vocabulary {
  /** Common, inoffensive content words, commonest first. */
  readonly clueWords: string[] = [];
  private readonly searchRows: number[] = [];
  private readonly words: string[] = [];
  private readonly rows = new Map<string, number>();
  private readonly bases = new Map<string, string>();
  private readonly givable = new Set<string>();
  private readonly counts: number[] = [];
  private readonly termStarts: Uint32Array;

  constructor(
    wordTable: string,
    private readonly vectors: Uint8Array,
    private readonly definitions: Uint8Array,
  ) {
    for (const line of wordTable.trimEnd().split(/\r?\n/)) {
      const [word = '', count, givable, base] = line.split('\t');
      if (base) this.bases.set(word, base);
      if (givable) {
        this.givable.add(word);
        this.clueWords.push(word);
        if (!base && this.searchRows.length < SEARCH.words) this.searchRows.push(this.words.length);
      }
      this.rows.set(word, this.words.length);
      this.words.push(word);
      this.counts.push(Number(count));
    }
    const size = this.words.length;
    this.termStarts = new Uint32Array(size + 1).fill(size);
    for (let row = 0; row < size; row++) {
      this.termStarts[row + 1] = (this.termStarts[row] as number) + BYTES_PER_TERM * (definitions[row] ?? 0);
    }
    if (vectors.length !== size * BYTES_PER_VECTOR || definitions.length !== this.termStarts[size]) {
      throw new Error("The computer partner's data files are cut short or come from different builds");
    }
  }

  has(word: string): boolean {
    return this.rows.has(word);
  }

  isGivable(word: string): boolean {
    return this.givable.has(word);
  }

  /** Uses in 51 million words of subtitles. */
  countOf(word: string): number {
    return this.counts[this.rows.get(word) ?? -1] ?? 0;
  }

  baseOf(word: string): string {
    return this.bases.get(word) ?? word;
  }

  /** The weighted sum of the words' vectors at unit length, or the zero vector if none of them has one. */
  blend(words: Iterable<readonly [word: string, weight: number]>): Float32Array {
    const sum = new Float32Array(DIMENSIONS);
    for (const [word, weight] of words) {
      const row = this.rows.get(word);
      if (row !== undefined) addRow(sum, this.vectors, row, weight);
    }
    return normalize(sum);
  }

  /** Where a word's vector is kept. Hot loops look this up once. */
  rowOf(word: string): number | undefined {
    return this.rows.get(word);
  }

  cosine(vector: Float32Array, row: number): number {
    return rowCosine(vector, this.vectors, row);
  }

  /** The words that WordNet ties to this one, weighted up to 1. */
  termsOf(word: string): [term: string, weight: number][] {
    const row = this.rows.get(word);
    if (row === undefined) return [];
    const bytes = this.definitions.subarray(this.termStarts[row], this.termStarts[row + 1]);
    const terms: [string, number][] = [];
    for (let at = 0; at < bytes.length; at += BYTES_PER_TERM) {
      const term = this.words[(bytes[at] as number) | ((bytes[at + 1] as number) << 8)] as string;
      terms.push([term, (bytes[at + 2] as number) / 255]);
    }
    return terms;
  }

  cluesNear(vector: Float32Array, minCosine: number): [clue: string, cosine: number][] {
    const near: [string, number][] = [];
    for (const row of this.searchRows) {
      if (rowCosine(vector, this.vectors, row, SEARCH.dimensions) < minCosine - SEARCH.slack) continue;
      const cosine = rowCosine(vector, this.vectors, row);
      if (cosine >= minCosine) near.push([this.words[row] as string, cosine]);
    }
    return near;
  }
}
