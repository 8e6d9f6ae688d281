import { strengthAt } from './associations.js';
import type { Knowledge } from './knowledge.js';
import { readBoardWord, readClue } from './reading.js';
import { addScaled, DIMENSIONS, normalize } from './vectors.js';

/** Words in their base forms, with weights. */
export type Bag = ReadonlyMap<string, number>;

/** What the three layers of knowledge say about a clue or a board word. */
export interface Concept {
  /** The known words that it was read as. Empty if it is unknown. */
  readonly parts: readonly string[];
  readonly bases: readonly string[];
  readonly vector: Float32Array;
  /** Its own association list, if it has one. */
  readonly listed: Bag;
  /** Itself, its list and the words whose lists have it, at unit length. */
  readonly neighbours: Bag;
  /** Itself and its WordNet terms, at unit length. */
  readonly terms: Bag;
}

export interface BoardConcept extends Concept {
  /** Its strongest associations, or failing those its WordNet terms, each standing for one of its senses. */
  readonly facets: readonly { readonly word: string; readonly vector: Float32Array; readonly strength: number }[];
  readonly centre: Float32Array;
}

const LISTED_FACETS = 50;
const WORDNET_FACETS = 25;
/** A few boards' worth, at about 80 kB a word. */
const REMEMBERED_WORDS = 150;

function bagOf(entries: Iterable<readonly [string, number]>): Map<string, number> {
  const bag = new Map<string, number>();
  for (const [word, weight] of entries) bag.set(word, Math.max(weight, bag.get(word) ?? 0));
  return bag;
}

function atUnitLength(bag: Map<string, number>): Bag {
  const length = Math.hypot(...bag.values());
  for (const [word, weight] of bag) bag.set(word, weight / length);
  return bag;
}

function blend(vectors: readonly (readonly [Float32Array | undefined, number])[]): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (const [vector, weight] of vectors) if (vector) addScaled(sum, vector, weight);
  return normalize(sum);
}

/** The clues listed for a word or for its base form, as they are spelt on the list. */
export function listOf({ lists, vocabulary }: Knowledge, word: string): readonly string[] {
  return lists.get(word) ?? lists.get(vocabulary.baseOf(word)) ?? [];
}

function conceptOf(knowledge: Knowledge, parts: readonly string[]): Concept {
  const { vocabulary, listedBy } = knowledge;
  const bases = parts.map((part) => vocabulary.baseOf(part));
  const own = bases.map((base) => [base, 1] as const);
  const listed = bagOf(
    parts.flatMap((part) =>
      listOf(knowledge, part).map((clue, rank) => [vocabulary.baseOf(clue), strengthAt(rank) / parts.length] as const),
    ),
  );
  const forms = [...new Set([...parts, ...bases].flatMap((part) => part.split(' ')))];
  return {
    parts,
    bases,
    vector: blend(forms.map((form) => [vocabulary.vectorOf(form), 1])),
    listed,
    neighbours: atUnitLength(bagOf([...own, ...listed, ...bases.flatMap((base) => [...(listedBy.get(base) ?? [])])])),
    terms: atUnitLength(bagOf([...own, ...forms.flatMap((form) => vocabulary.termsOf(form))])),
  };
}

export function clueConcept(knowledge: Knowledge, clue: string): Concept {
  return conceptOf(knowledge, readClue(knowledge, clue));
}

function newBoardConcept(knowledge: Knowledge, word: string): BoardConcept {
  const concept = conceptOf(knowledge, readBoardWord(knowledge, word));
  const [source, size] = concept.listed.size ? [concept.listed, LISTED_FACETS] : [concept.terms, WORDNET_FACETS];
  const facets = [...source]
    .sort((a, b) => b[1] - a[1])
    .slice(0, size)
    .flatMap(([facet], rank) => {
      const vector = knowledge.vocabulary.vectorOf(facet);
      return vector ? [{ word: facet, vector, strength: strengthAt(rank) }] : [];
    });
  return { ...concept, facets, centre: blend(facets.map(({ vector, strength }) => [vector, strength])) };
}

export function boardConcept(knowledge: Knowledge, word: string): BoardConcept {
  const { recentWords } = knowledge;
  const concept = recentWords.get(word) ?? newBoardConcept(knowledge, word);
  recentWords.delete(word);
  recentWords.set(word, concept);
  if (recentWords.size > REMEMBERED_WORDS) recentWords.delete(recentWords.keys().next().value as string);
  return concept;
}
