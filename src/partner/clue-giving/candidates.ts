import { cachePer } from '../cache.js';
import { strengthAt } from '../knowledge/associations.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { dot } from '../knowledge/vectors.js';
import type { WordId } from '../knowledge/vocabulary.js';
import type { Concept } from '../meaning/concept.js';
import { type BoardWord, clueWord } from '../meaning/table-words.js';
import type { ClueTask } from './clue-task.js';

/** A weaker link helps to read a person's clue, but a person would not see it unprompted. */
const MIN_STRENGTH = 0.18;
/** What a link counts for that is not on the word's own list, which is the best guide to what people think of. */
const OFF_LIST = { withList: 0.3, withoutList: 0.6 };
/** How many of an agent's strongest links are tried for it alone. */
const SINGLES = 25;
/** The search of the vectors looks at the commonest clue words, and first at a part of each vector. */
const SEARCH = { words: 8000, minCosine: 0.35, share: 0.25, slack: 0.15 };
/** Five letters in common are enough to make MAGICAL a repeat of MAGIC. */
const STEM_LENGTH = 5;
/** BURGER says nothing that HAMBURGER did not. */
const TWIN_COSINE = 0.55;

const searched = cachePer<Knowledge, [WordId, number][]>(100);

function cluesNear(knowledge: Knowledge, { bases, vector }: Concept): [WordId, number][] {
  return searched(knowledge, bases.join(), () => {
    const { vocabulary, vectors } = knowledge;
    return [...vocabulary.clueWords]
      .slice(0, SEARCH.words)
      .filter((clue) => vectors.cosine(vector, clue, SEARCH.share) >= SEARCH.minCosine - SEARCH.slack)
      .map((clue): [WordId, number] => [clue, vectors.cosine(vector, clue)])
      .filter(([, cosine]) => cosine >= SEARCH.minCosine)
      .map(([clue, cosine]) => [vocabulary.baseOf(clue), 2 * cosine ** 2]);
  });
}

/** The clues that might bring a word to a person's mind, in their base forms, with a strength of up to 1. */
export function cluesFor(knowledge: Knowledge, word: BoardWord): Map<WordId, number> {
  const { vocabulary, associations } = knowledge;
  const clues = new Map<WordId, number>();
  const add = (clue: WordId, strength: number): void => {
    if (strength >= (clues.get(clue) ?? MIN_STRENGTH)) clues.set(clue, Math.min(1, strength));
  };
  for (const sense of word.senses) {
    const share = sense.hasList ? OFF_LIST.withList : OFF_LIST.withoutList;
    for (const [clue, strength] of sense.links) add(clue, share * strength);
    // The vectors hold links that only a machine would see, so they propose clues only where no list does.
    if (!sense.hasList) for (const [clue, strength] of cluesNear(knowledge, sense)) add(clue, share * strength);
    else {
      const list = associations.listOf(sense.words[0] as WordId);
      for (const [rank, clue] of list.entries()) add(vocabulary.baseOf(clue), strengthAt(rank));
    }
  }
  for (const clue of [...word.taught].flatMap((key) => vocabulary.find(key) ?? [])) add(clue, 1);
  return clues;
}

/** The clues that join two agents or more, and the best for each alone. */
export function candidatesFrom({ vocabulary }: Knowledge, byAgent: readonly ReadonlyMap<WordId, number>[]): WordId[] {
  const candidates = byAgent.flatMap((clues, agent) =>
    [...clues]
      .filter(([clue]) => vocabulary.clueWords.has(clue))
      .sort((a, b) => b[1] - a[1])
      .filter(([clue], place) => place < SINGLES || byAgent.some((others, other) => other > agent && others.has(clue)))
      .map(([clue]) => clue),
  );
  return [...new Set(candidates)];
}

/** Whether a clue may be given now: the referee passes it, and it is no repeat of a clue, nor the twin of a failed one. */
export function freshnessCheck(knowledge: Knowledge, task: ClueTask): (clue: WordId) => boolean {
  const { vocabulary, vectors, referee, language } = knowledge;
  const earlier = task.earlier.map(({ word, unfound }) => ({
    ...clueWord(knowledge, word),
    failed: unfound.length > 0,
  }));
  return (clue) => {
    const [spelt, vector] = [vocabulary.spell(clue), vectors.blend([[clue, 1]])];
    const repeats = earlier.some(
      ({ key, concept, failed }) =>
        key.slice(0, STEM_LENGTH) === spelt.slice(0, STEM_LENGTH) ||
        (failed && (key.includes(spelt) || spelt.includes(key) || dot(concept.vector, vector) >= TWIN_COSINE)),
    );
    return !repeats && referee({ words: task.visible, clue: spelt, language }).verdict === 'ok';
  };
}
