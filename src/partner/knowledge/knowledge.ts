import type { Referee } from '../../core/table/index.js';
import type { Bag, BoardConcept } from '../meaning/concept.js';
import { type AssociationLists, invertAssociations, parseAssociations } from './associations.js';
import { Cache } from './cache.js';
import { Vocabulary } from './vocabulary.js';

/** Node and every browser have it, but its type comes only with theirs. */
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export interface Knowledge {
  readonly vocabulary: Vocabulary;
  readonly lists: AssociationLists;
  readonly listedBy: ReadonlyMap<string, Bag>;
  readonly language: string;
  readonly referee: Referee;
  /** Caches: they change how fast an answer comes, never what it is. */
  readonly recentWords: Cache<BoardConcept>;
  readonly hiddenClues: Cache<string>;
}

/** A few games' worth. */
const CACHE_SIZE = 100;

/** The same knowledge with other association lists. With none, every word is treated as a custom one. */
export function withLists(
  { vocabulary, language, referee }: Pick<Knowledge, 'vocabulary' | 'language' | 'referee'>,
  lists: AssociationLists,
): Knowledge {
  const listedBy = invertAssociations(lists, (word) => vocabulary.baseOf(word));
  return {
    vocabulary,
    language,
    referee,
    lists,
    listedBy,
    recentWords: new Cache(CACHE_SIZE),
    hiddenClues: new Cache(CACHE_SIZE),
  };
}

/** `files` holds a language's data by path. The binary files are kept, not copied. */
export function readKnowledge(language: string, files: Record<string, Uint8Array>, referee: Referee): Knowledge {
  const bytes = (name: string): Uint8Array => {
    const file = Object.entries(files).find(([path]) => path.endsWith(name))?.[1];
    if (!file) throw new Error(`The computer partner's data file ${name} is missing`);
    return file;
  };
  const text = (name: string): string => new TextDecoder().decode(bytes(name));
  const vocabulary = new Vocabulary(text('words.tsv'), bytes('vectors.bin'), bytes('definitions.bin'));
  const lists = Object.keys(files).filter((path) => /^associations\/(?!unfit)/.test(path));
  return withLists({ vocabulary, language, referee }, parseAssociations(lists.map(text).join('\n')));
}
