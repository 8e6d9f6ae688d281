import { strengthAt } from '../knowledge/associations.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { readBoardWord, readClue } from './typed-text.js';

/** Words in their base forms, with weights. */
export type Bag = ReadonlyMap<string, number>;

/** What the three layers of knowledge say about a clue or a board word. */
export interface Concept {
  /** The known words that it was read as. Empty if it is unknown. */
  readonly parts: readonly string[];
  readonly bases: readonly string[];
  readonly vector: Float32Array;
  /** The strongest among itself, its list and the words whose lists have it, at unit length. */
  readonly neighbours: Bag;
  /** Itself and its WordNet terms, at unit length. */
  readonly terms: Bag;
  /** The mean vector of its WordNet terms. */
  readonly definition: Float32Array;
}

export interface ClueConcept extends Concept {
  /** The mean vector of its neighbours. */
  readonly surroundings: Float32Array;
}

export interface BoardConcept extends Concept {
  readonly hasList: boolean;
  /** Its strongest neighbours and terms. A clue need only be near one of them, so no sense is averaged away. */
  readonly facets: Bag;
  /** The leading facets that have a vector, laid out for speed. */
  readonly facetVectors: { readonly words: string[]; readonly rows: number[]; readonly strengths: number[] };
  /** The mean vector of its leading facets. */
  readonly centre: Float32Array;
}

const FACETS = 200;
/** Comparing links is slow, so the weaker ones count only when they are the clue itself. */
const LEADING_LINKS = 80;
const TERM_AS_FACET = 0.3;

function bagOf(entries: Iterable<readonly [string, number]>): Map<string, number> {
  const bag = new Map<string, number>();
  for (const [word, weight] of entries) bag.set(word, Math.max(weight, bag.get(word) ?? 0));
  return bag;
}

function strongest(bag: Bag, count: number): [word: string, weight: number][] {
  return [...bag].sort((a, b) => b[1] - a[1]).slice(0, count);
}

function atUnitLength(bag: Map<string, number>): Bag {
  const length = Math.hypot(...bag.values());
  for (const word of bag.keys()) bag.set(word, (bag.get(word) as number) / length);
  return bag;
}

/** The clues listed for a word or for its base form, as they are spelt on the list. */
export function listOf({ lists, vocabulary }: Knowledge, word: string): readonly string[] {
  return lists.get(word) ?? lists.get(vocabulary.baseOf(word)) ?? [];
}

/** A word's links on the lists, both ways. A link that runs both ways counts twice. */
function linksOf(knowledge: Knowledge, parts: readonly string[]): Map<string, number> {
  const { vocabulary, listedBy } = knowledge;
  const links = new Map<string, number>();
  const add = (word: string, strength: number): unknown => links.set(word, strength + (links.get(word) ?? 0));
  for (const part of parts) {
    const base = vocabulary.baseOf(part);
    add(base, 1);
    for (const [rank, clue] of listOf(knowledge, part).entries()) add(vocabulary.baseOf(clue), strengthAt(rank));
    for (const [word, strength] of listedBy.get(base) ?? []) add(word, strength);
  }
  return links;
}

function formsOf({ vocabulary }: Knowledge, parts: readonly string[]): string[] {
  return [...new Set(parts.flatMap((part) => [...part.split(' '), vocabulary.baseOf(part)]))];
}

function conceptOf(knowledge: Knowledge, parts: readonly string[]): Concept {
  const { vocabulary } = knowledge;
  const bases = parts.map((part) => vocabulary.baseOf(part));
  const forms = formsOf(knowledge, parts);
  const terms = forms.flatMap((form) => vocabulary.termsOf(form));
  return {
    parts,
    bases,
    vector: vocabulary.blend(forms.map((form) => [form, 1])),
    neighbours: atUnitLength(new Map(strongest(linksOf(knowledge, parts), LEADING_LINKS))),
    terms: atUnitLength(bagOf([...bases.map((base) => [base, 1] as const), ...terms])),
    definition: vocabulary.blend(terms),
  };
}

/** Enough of a clue for a rough estimate. */
export function roughClue(knowledge: Knowledge, clue: string): Concept {
  return conceptOf(knowledge, readClue(knowledge, clue));
}

export function clueConcept(knowledge: Knowledge, clue: string): ClueConcept {
  const concept = roughClue(knowledge, clue);
  return { ...concept, surroundings: knowledge.vocabulary.blend(concept.neighbours) };
}

export function boardConcept(knowledge: Knowledge, word: string): BoardConcept {
  return knowledge.recentWords.get(word, () => {
    const { vocabulary } = knowledge;
    const parts = readBoardWord(knowledge, word);
    const links = linksOf(knowledge, parts);
    for (const [term, weight] of formsOf(knowledge, parts).flatMap((form) => vocabulary.termsOf(form))) {
      links.set(term, TERM_AS_FACET * weight + (links.get(term) ?? 0));
    }
    const facets = new Map(strongest(links, FACETS));
    const leading = strongest(facets, LEADING_LINKS);
    const hasList = parts.some((part) => listOf(knowledge, part).length > 0);
    const words = leading.map(([facet]) => facet).filter((facet) => vocabulary.has(facet));
    const facetVectors = {
      words,
      rows: words.map((facet) => vocabulary.rowOf(facet) as number),
      strengths: words.map((facet) => facets.get(facet) as number),
    };
    return { ...conceptOf(knowledge, parts), hasList, facets, facetVectors, centre: vocabulary.blend(leading) };
  });
}
