import { cachePer } from '../cache.js';
import { strengthAt } from '../knowledge/associations.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { Bag, WordId } from '../knowledge/vocabulary.js';

/** What the lists, the dictionary and the vectors say about a clue or a board word. */
export interface Concept {
  /** The known words that it was read as, and their base forms. Empty if it is unknown. */
  readonly words: readonly WordId[];
  readonly bases: readonly WordId[];
  readonly hasList: boolean;
  readonly vector: Float32Array;
  /** Itself, its list, the words whose lists have it, and its dictionary terms. A strong link is about 1. */
  readonly links: Bag;
  readonly totalStrength: number;
  /** The strongest links. A clue need only be near one of them, so no sense is averaged away. */
  readonly mainLinks: readonly WordId[];
  /** The mean vector of those. */
  readonly centre: Float32Array;
}

/** Comparing links is slow, so the weaker ones count only when they are the clue itself. */
const MAIN_LINKS = 80;
const TERM_AS_LINK = 0.3;
/** BANANA BREAD has something of a banana. */
const PART_AS_LINK = 0.5;

/** Several tables' boards, with the clues that were weighed for them. */
const remembered = cachePer<Knowledge, Concept>(300);

/** A link that runs both ways counts twice. */
function linksOf(knowledge: Knowledge, words: readonly WordId[]): Bag {
  const { vocabulary, associations, definitions, spelling } = knowledge;
  const links = new Map<WordId, number>();
  const add = (word: WordId, strength: number): void => {
    const base = vocabulary.baseOf(word);
    links.set(base, strength + (links.get(base) ?? 0));
  };
  const addAround = (word: WordId, share: number): void => {
    for (const [rank, clue] of associations.listOf(word).entries()) add(clue, share * strengthAt(rank));
    for (const [other, strength] of associations.listedBy(word)) add(other, share * strength);
    for (const [term, weight] of definitions?.termsOf(vocabulary.baseOf(word)) ?? [])
      add(term, share * TERM_AS_LINK * weight);
  };
  for (const word of words) {
    add(word, 1);
    addAround(word, 1);
    if (!vocabulary.spell(word).includes(' ')) continue;
    for (const part of spelling.mainWords(vocabulary.spell(word)).flatMap((each) => vocabulary.find(each) ?? [])) {
      add(part, PART_AS_LINK);
      if (associations.listOf(word).length === 0) addAround(part, PART_AS_LINK);
    }
  }
  return links;
}

export function conceptOf(knowledge: Knowledge, words: readonly WordId[]): Concept {
  return remembered(knowledge, words.join(), () => {
    const { vocabulary, vectors, associations } = knowledge;
    const bases = words.map((word) => vocabulary.baseOf(word));
    const forms = [...new Set([...words, ...bases])];
    const links = linksOf(knowledge, words);
    const main = [...links].sort((a, b) => b[1] - a[1]).slice(0, MAIN_LINKS);
    const centre = vectors.blend(main);
    return {
      words,
      bases,
      hasList: words.length === 1 && associations.listOf(words[0] as WordId).length > 0,
      vector: forms.some((form) => form < vectors.size) ? vectors.blend(forms.map((form) => [form, 1])) : centre,
      links,
      totalStrength: [...links.values()].reduce((sum, strength) => sum + strength, 0),
      mainLinks: main.map(([word]) => word),
      centre,
    };
  });
}
