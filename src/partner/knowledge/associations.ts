import { plainSpelling } from '../meaning/spelling.js';

/** Board word to the clues that a person might give for it, strongest first. */
export type AssociationLists = ReadonlyMap<string, readonly string[]>;

/** Reads lines of `word: clue clue ...`. A word listed twice gets both lists, the earlier one first. */
export function parseAssociations(text: string): AssociationLists {
  const lists = new Map<string, string[]>();
  for (const line of text.split('\n')) {
    if (!line.trim() || line.startsWith('#')) continue;
    const [head, clues] = line.split(':');
    if (!head || clues === undefined) throw new Error(`An association list needs "word: clues", but got "${line}"`);
    const word = plainSpelling(head);
    const listed = [...(lists.get(word) ?? []), ...plainSpelling(clues).split(' ').filter(Boolean)];
    lists.set(word, [...new Set(listed)]);
  }
  return lists;
}

/** How strong a link is, by its place on a list: 1 for the first, about a fifth for the 60th. */
export function strengthAt(rank: number): number {
  return 1 / (1 + rank / 15);
}

/** The lists read backwards: each clue, in its base form, to the board words that list it and how strongly. */
export function invertAssociations(
  lists: AssociationLists,
  baseOf: (word: string) => string,
): Map<string, Map<string, number>> {
  const listedBy = new Map<string, Map<string, number>>();
  for (const [word, clues] of lists) {
    for (const [rank, clue] of clues.entries()) {
      const words = listedBy.get(baseOf(clue)) ?? new Map<string, number>();
      if (!words.has(baseOf(word))) words.set(baseOf(word), strengthAt(rank));
      listedBy.set(baseOf(clue), words);
    }
  }
  return listedBy;
}
