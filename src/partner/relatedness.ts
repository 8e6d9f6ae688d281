import type { Bag, BoardConcept, Concept } from './concept.js';
import { dot } from './vectors.js';
import { type Evidence, SIGNALS, WEIGHTS } from './weights.js';

function overlap(a: Bag, b: Bag): number {
  if (a.size > b.size) return overlap(b, a);
  let sum = 0;
  for (const [word, weight] of a) sum += weight * (b.get(word) ?? 0);
  return sum;
}

function strengthIn(bag: Bag, { bases }: Concept): number {
  return bases.reduce((sum, base) => sum + (bag.get(base) ?? 0), 0) / (bases.length || 1);
}

function facetCosines(clue: Concept, word: BoardConcept): number[] {
  return word.facets.map(({ vector, strength }) => dot(clue.vector, vector) * (0.7 + 0.3 * strength));
}

function meanOfBest(values: readonly number[], count: number): number {
  return Float64Array.from(values)
    .sort()
    .slice(-count)
    .reduce((sum, value) => sum + value / count, 0);
}

export function evidenceFor(clue: Concept, word: BoardConcept): Evidence {
  return {
    listed: Math.sqrt(strengthIn(word.listed, clue)),
    listedBack: Math.sqrt(strengthIn(clue.listed, word)),
    sharedNeighbours: Math.sqrt(overlap(clue.neighbours, word.neighbours)),
    sharedTerms: Math.sqrt(overlap(clue.terms, word.terms)),
    termsListed: Math.sqrt(overlap(clue.terms, word.neighbours)),
    cosine: dot(clue.vector, word.vector),
    nearestFacets: meanOfBest(facetCosines(clue, word), 3),
    centre: dot(clue.vector, word.centre),
    constant: 1,
  };
}

/** The log odds, up to a constant, that a person who gives this clue means this word. */
export function relatedness(clue: Concept, word: BoardConcept): number {
  const evidence = evidenceFor(clue, word);
  const weights = word.listed.size ? WEIGHTS.withList : WEIGHTS.withoutList;
  return SIGNALS.reduce((sum, signal) => sum + weights[signal] * evidence[signal], 0);
}

/** The word that bridges a clue and a board word, when they are not tied directly. */
export function linkBetween(clue: Concept, word: BoardConcept): string | undefined {
  if (strengthIn(word.listed, clue) || strengthIn(clue.listed, word) || strengthIn(word.terms, clue)) return undefined;
  const cosines = facetCosines(clue, word);
  const best = Math.max(...cosines);
  const facet = word.facets[cosines.indexOf(best)]?.word;
  const bridges = best > Math.max(0.25, dot(clue.vector, word.vector));
  return facet && bridges && !word.bases.includes(facet) ? facet : undefined;
}
