import type { WordId } from './vocabulary.js';

const BYTES_PER_TERM = 3;

/** A definitions.bin: a byte a word for its number of terms, then three bytes a term, for its word and its weight. */
export class Definitions {
  private readonly starts: Uint32Array;

  constructor(
    private readonly bytes: Uint8Array,
    words: number,
  ) {
    this.starts = new Uint32Array(words + 1).fill(words);
    for (let word = 0; word < words; word++) {
      this.starts[word + 1] = (this.starts[word] as number) + BYTES_PER_TERM * (bytes[word] ?? 0);
    }
    if (bytes.length !== this.starts[words])
      throw new Error("The computer partner's definitions do not match its words");
  }

  /** The words that a dictionary ties to this one, in any of its senses, weighted up to 1. */
  termsOf(word: WordId): [term: WordId, weight: number][] {
    const { bytes, starts } = this;
    const terms: [WordId, number][] = [];
    for (let at = starts[word] ?? 0; at < (starts[word + 1] ?? 0); at += BYTES_PER_TERM) {
      terms.push([(bytes[at] as number) | ((bytes[at + 1] as number) << 8), (bytes[at + 2] as number) / 255]);
    }
    return terms;
  }
}
