import type { Knowledge } from '../knowledge/knowledge.js';
import { dot } from '../knowledge/vectors.js';
import type { WordId } from '../knowledge/vocabulary.js';
import type { Concept } from './concept.js';
import { type Evidence, ROUGH_WEIGHTS, type RoughEvidence, WEIGHTS } from './weights.js';

/** Unrelated words come to about 3.5. At this a person is as likely as not to see a link, once told that there is one. */
export const NOTICEABLE = 6.5;
/** What the first few clues on a word's list come to. */
export const OBVIOUS = 13;

/** How soft the maximum over a word's links is, in units of cosine. */
const SOFTNESS = 0.07;
/** What being one of the links counts as, and what the nearest of many unrelated ones reaches by chance. */
const COSINE = { direct: 0.85, chance: 0.2 };
const MIN_BRIDGE_COSINE = 0.4;

/** How near one concept comes to any single link of the other: a soft maximum of the cosines. */
function nearestLink({ vectors }: Knowledge, from: Concept, to: Concept): number {
  // Of a phrase that was read word by word, one word is only a part.
  const direct = Math.exp(COSINE.direct / from.bases.length ** 0.25 / SOFTNESS);
  let sum = from.bases.reduce((hits, base) => hits + (to.links.get(base) ?? 0) * direct, 0);
  for (const link of to.mainLinks) {
    if (from.bases.includes(link)) continue;
    // Rare words can share a vector, which must not count for more than being on the list.
    const cosine = Math.min(COSINE.direct, vectors.cosine(from.vector, link));
    sum += (to.links.get(link) as number) * Math.exp(cosine / SOFTNESS);
  }
  return sum > 0 ? SOFTNESS * Math.log(sum) : COSINE.chance;
}

/** From 0 to 1: the root of the Bhattacharyya coefficient, under which many weak links count as well as a strong one. */
function sharedLinks(a: Concept, b: Concept): number {
  if (a.links.size > b.links.size) return sharedLinks(b, a);
  let sum = 0;
  a.links.forEach((strength, word) => {
    const other = b.links.get(word);
    if (other) sum += Math.sqrt(strength * other);
  });
  return sum && Math.sqrt(sum / Math.sqrt(a.totalStrength * b.totalStrength));
}

function weigh<Signal extends string>(
  weights: Record<Signal, number>,
  evidence: Readonly<Record<Signal, number>>,
): number {
  let sum = 0;
  for (const signal in weights) sum += weights[signal] * evidence[signal];
  return sum;
}

export function evidenceFor(knowledge: Knowledge, clue: Concept, word: Concept): Evidence {
  return {
    nearWordsLink: nearestLink(knowledge, clue, word),
    nearCluesLink: nearestLink(knowledge, word, clue),
    sharedLinks: sharedLinks(clue, word),
    cosine: dot(clue.vector, word.vector),
    // Less is known of such a word, so it would lose to the others on every other count.
    hasNoList: Number(!word.hasList),
  };
}

/** The log odds, up to a constant, that a person who gives this clue means this word. */
export function relatedness(knowledge: Knowledge, clue: Concept, word: Concept): number {
  return weigh(WEIGHTS, evidenceFor(knowledge, clue, word));
}

export function roughEvidenceFor({ vectors, vocabulary }: Knowledge, clue: WordId, word: Concept): RoughEvidence {
  return {
    linked: Math.min(1, word.links.get(vocabulary.baseOf(clue)) ?? 0) ** 0.25,
    cosine: vectors.cosine(word.vector, clue),
    centre: vectors.cosine(word.centre, clue),
    constant: 1,
  };
}

/** An estimate of `relatedness` at a hundredth of the cost, to sift many clues with. */
export function roughRelatedness(knowledge: Knowledge, clue: WordId, word: Concept): number {
  return weigh(ROUGH_WEIGHTS, roughEvidenceFor(knowledge, clue, word));
}

/** The word that bridges a clue and a board word, when they are not tied directly. */
export function bridgeBetween({ vocabulary, vectors }: Knowledge, clue: Concept, word: Concept): string | undefined {
  if (clue.bases.some((base) => word.links.has(base))) return undefined;
  const [nearest] = word.mainLinks
    .filter((link) => vocabulary.clueWords.has(link) && !word.bases.includes(link))
    .map((link) => ({ link, cosine: vectors.cosine(clue.vector, link) }))
    .sort((a, b) => b.cosine - a.cosine);
  const bridges = nearest && nearest.cosine > Math.max(MIN_BRIDGE_COSINE, dot(clue.vector, word.vector));
  return bridges ? vocabulary.spell(nearest.link) : undefined;
}
