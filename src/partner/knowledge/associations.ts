import { spellingOf } from './spelling.js';
import type { Bag, Vocabulary, WordId } from './vocabulary.js';

/** The lines of an association file, `word / other name: clue clue ...`, with the strongest clue first. */
export function* associationLines(text: string): Generator<{ names: string[]; clues: string[] }> {
  for (const line of text.split('\n')) {
    if (!line.trim() || line.startsWith('#')) continue;
    const [head, clues] = line.split(':');
    if (!head || clues === undefined) throw new Error(`An association list needs "word: clues", but got "${line}"`);
    yield { names: head.split(' / ').map(spellingOf), clues: clues.split(/\s+/).map(spellingOf).filter(Boolean) };
  }
}

/** How strong a link is, by its place on a list: 1 for the first, about a fifth for the 60th. */
export function strengthAt(rank: number): number {
  return 1 / (1 + rank / 15);
}

/** A place on a list is kept in the low byte of a number, and the list's word above it. */
const RANKS = 256;

/** The clues that a person might give for each word, and the same lists read backwards. */
export class Associations {
  private readonly lists = new Map<WordId, WordId[]>();
  private readonly mentions = new Map<WordId, number[]>();

  /** Words that the vocabulary lacks are added to it, so that an edit of a list takes effect without a rebuild. */
  constructor(
    text: string,
    private readonly vocabulary: Vocabulary,
  ) {
    const otherNames = new Set<WordId>();
    for (const { names, clues } of associationLines(text)) {
      const list = clues.map((clue) => vocabulary.add(clue));
      for (const [place, word] of names.map((name) => vocabulary.add(name)).entries()) {
        if (place > 0 && !this.lists.has(word)) otherNames.add(word);
        else otherNames.delete(word);
        this.lists.set(word, interleaved(this.lists.get(word) ?? [], list).slice(0, RANKS));
      }
    }
    for (const [word, list] of this.lists) {
      // A thing with two names would otherwise count twice among a clue's neighbours.
      if (otherNames.has(word)) continue;
      for (const [rank, clue] of list.entries()) {
        const mentions = this.mentions.get(vocabulary.baseOf(clue)) ?? [];
        mentions.push(word * RANKS + rank);
        this.mentions.set(vocabulary.baseOf(clue), mentions);
      }
    }
  }

  /** The clues listed for a word or else for its base form, as they are spelt on the list. */
  listOf(word: WordId): readonly WordId[] {
    return this.lists.get(word) ?? this.lists.get(this.vocabulary.baseOf(word)) ?? [];
  }

  /** The words on whose lists this one is, in any of its forms. */
  listedBy(word: WordId): Bag {
    const words = new Map<WordId, number>();
    for (const mention of this.mentions.get(this.vocabulary.baseOf(word)) ?? []) {
      const owner = this.vocabulary.baseOf(Math.floor(mention / RANKS));
      if (!words.has(owner)) words.set(owner, strengthAt(mention % RANKS));
    }
    return words;
  }

  mentionCount(word: WordId): number {
    return this.mentions.get(this.vocabulary.baseOf(word))?.length ?? 0;
  }
}

/** Two lists for one word are often two senses, so neither goes behind the other. */
function interleaved(first: readonly WordId[], second: readonly WordId[]): WordId[] {
  const both = first.flatMap((word, rank) => [word, ...second.slice(rank, rank + 1)]);
  return [...new Set([...both, ...second])];
}
