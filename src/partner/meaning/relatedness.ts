import type { Knowledge } from '../knowledge/knowledge.js';
import { dot } from '../knowledge/vectors.js';
import type { Bag, BoardConcept, ClueConcept, Concept } from './concept.js';
import { type Evidence, SIGNALS, WEIGHTS } from './weights.js';

/** How soft the maximum over a word's facets is, in units of cosine. */
const SOFTNESS = 0.07;
/** The cosine that the nearest of many unrelated facets reaches by chance. */
const CHANCE_COSINE = 0.2;
const MIN_LINK_COSINE = 0.35;

function overlap(a: Bag, b: Bag): number {
  if (a.size > b.size) return overlap(b, a);
  let sum = 0;
  for (const word of a.keys()) {
    const weight = b.get(word);
    if (weight) sum += weight * (a.get(word) as number);
  }
  return sum;
}

/** How near the clue comes to any one facet: a soft maximum of the cosines, in which a direct hit counts as 1. */
function nearness({ vocabulary }: Knowledge, clue: ClueConcept, word: BoardConcept): number {
  let sum = 0;
  for (const base of clue.bases) {
    sum += (word.facets.get(base) ?? 0) * Math.exp(1 / Math.sqrt(clue.bases.length) / SOFTNESS);
  }
  const { words, rows, strengths } = word.facetVectors;
  for (let at = 0; at < rows.length; at++) {
    if (clue.bases.includes(words[at] as string)) continue;
    sum += (strengths[at] as number) * Math.exp(vocabulary.cosine(clue.vector, rows[at] as number) / SOFTNESS);
  }
  return sum > 0 ? SOFTNESS * Math.log(sum) : CHANCE_COSINE;
}

function evidenceWith(clue: Concept, word: BoardConcept, nearestFacet: number, surroundings: number): Evidence {
  return {
    nearestFacet,
    sharedNeighbours: Math.sqrt(overlap(clue.neighbours, word.neighbours)),
    sharedTerms: Math.sqrt(overlap(clue.terms, word.terms)),
    termsListed: Math.sqrt(overlap(clue.terms, word.neighbours)),
    cosine: dot(clue.vector, word.vector),
    centre: dot(clue.vector, word.centre),
    definition: dot(clue.definition, word.vector),
    surroundings,
    constant: 1,
  };
}

function weigh(evidence: Evidence, word: BoardConcept): number {
  const weights = word.hasList ? WEIGHTS.withList : WEIGHTS.withoutList;
  let sum = 0;
  for (const signal of SIGNALS) sum += weights[signal] * evidence[signal];
  return sum;
}

export function evidenceFor(knowledge: Knowledge, clue: ClueConcept, word: BoardConcept): Evidence {
  return evidenceWith(clue, word, nearness(knowledge, clue, word), dot(clue.surroundings, word.vector));
}

/** The log odds, up to a constant, that a person who gives this clue means this word. */
export function relatedness(knowledge: Knowledge, clue: ClueConcept, word: BoardConcept): number {
  return weigh(evidenceFor(knowledge, clue, word), word);
}

/** An estimate of `relatedness` that skips its slow parts: the cosine with every facet, and the clue's surroundings. */
export function roughRelatedness(clue: Concept, word: BoardConcept): number {
  const strength = word.facets.get(clue.bases[0] ?? '');
  const towardsCentre = dot(clue.vector, word.centre);
  const nearestFacet = strength ? 1 + SOFTNESS * Math.log(strength) : CHANCE_COSINE + Math.max(0, towardsCentre);
  return weigh(evidenceWith(clue, word, nearestFacet, towardsCentre), word);
}

/** The word that bridges a clue and a board word, when they are not tied directly. */
export function linkBetween({ vocabulary }: Knowledge, clue: ClueConcept, word: BoardConcept): string | undefined {
  if (clue.bases.some((base) => word.facets.has(base))) return undefined;
  const { words, rows } = word.facetVectors;
  const [nearest] = words
    .map((facet, at) => ({ facet, cosine: vocabulary.cosine(clue.vector, rows[at] as number) }))
    .filter(({ facet }) => vocabulary.isGivable(facet) && !word.bases.includes(facet))
    .sort((a, b) => b.cosine - a.cosine);
  return nearest && nearest.cosine > Math.max(MIN_LINK_COSINE, dot(clue.vector, word.vector))
    ? nearest.facet
    : undefined;
}
