import { strengthAt } from '../knowledge/associations.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { type BoardConcept, listOf } from '../meaning/concept.js';

/** Possible clues for a word, with a rough strength from 0 to 1. */
export type Leads = ReadonlyMap<string, number>;

const MIN_COSINE = 0.3;
/** The far end of a list helps to read a person's clue, but a person would not see such a link unprompted. */
const LISTED_LEADS = 70;
const remembered = new WeakMap<BoardConcept, Leads>();

function findLeads(knowledge: Knowledge, word: BoardConcept): Leads {
  const { vocabulary, listedBy } = knowledge;
  const leads = new Map<string, number>();
  const add = (clue: string, strength: number): void => {
    if (strength > (leads.get(clue) ?? 0)) leads.set(clue, strength);
  };
  for (const part of word.parts) {
    for (const [rank, clue] of listOf(knowledge, part).slice(0, LISTED_LEADS).entries()) {
      add(clue, strengthAt(rank));
      add(vocabulary.baseOf(clue), 0.9 * strengthAt(rank));
    }
  }
  for (const [clue, strength] of word.bases.flatMap((base) => [...(listedBy.get(base) ?? [])])) {
    if (strength > strengthAt(LISTED_LEADS)) add(clue, 0.7 * strength);
  }
  // WordNet and the vectors hold links that only a machine would see, so they propose clues only where no list does.
  if (!word.hasList) {
    for (const [term, weight] of word.terms) add(term, Math.min(1, 2 * weight));
    for (const [clue, cosine] of vocabulary.cluesNear(word.vector, MIN_COSINE)) add(clue, cosine ** 2 * 2);
  }
  return leads;
}

export function leadsFor(knowledge: Knowledge, word: BoardConcept): Leads {
  const leads = remembered.get(word) ?? findLeads(knowledge, word);
  remembered.set(word, leads);
  return leads;
}
