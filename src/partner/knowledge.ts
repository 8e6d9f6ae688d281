import { type Lexicon, parseLexicon } from '../core/referee/index.js';
import { type AssociationLists, invertAssociations, parseAssociations } from './associations.js';
import { Cache } from './cache.js';
import type { Bag, BoardConcept } from './concept.js';
import { Vocabulary } from './vocabulary.js';

/** Node and every browser have it, but its type comes only with theirs. */
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export interface Knowledge {
  readonly vocabulary: Vocabulary;
  readonly lists: AssociationLists;
  readonly listedBy: ReadonlyMap<string, Bag>;
  readonly lexicon: Lexicon;
  /** Caches: they change how fast an answer comes, never what it is. */
  readonly recentWords: Cache<BoardConcept>;
  readonly hiddenClues: Cache<string>;
}

/** A few games' worth. */
const CACHE_SIZE = 100;
const ASSOCIATION_FILES = [1, 2, 3, 4, 5, 6].map((part) => `associations/en-${part}.txt`);

/** Everything that the partner needs at run time, as paths under data/. */
export const KNOWLEDGE_FILES: readonly string[] = [
  'partner/words.tsv',
  'partner/vectors.bin',
  'partner/definitions.bin',
  'lexicons/en.txt',
  ...ASSOCIATION_FILES,
];

/** The same knowledge with other association lists. With none, every word is treated as a custom one. */
export function withLists(
  { vocabulary, lexicon }: Pick<Knowledge, 'vocabulary' | 'lexicon'>,
  lists: AssociationLists,
): Knowledge {
  const listedBy = invertAssociations(lists, (word) => vocabulary.baseOf(word));
  return {
    vocabulary,
    lexicon,
    lists,
    listedBy,
    recentWords: new Cache(CACHE_SIZE),
    hiddenClues: new Cache(CACHE_SIZE),
  };
}

/** `files` holds the bytes of each of `KNOWLEDGE_FILES`. The binary ones are kept, not copied. */
export function readKnowledge(files: Record<string, Uint8Array>): Knowledge {
  const bytes = (path: string): Uint8Array => {
    const file = files[path];
    if (!file) throw new Error(`The computer partner's data file ${path} is missing`);
    return file;
  };
  const text = (path: string): string => new TextDecoder().decode(bytes(path));
  return withLists(
    {
      vocabulary: new Vocabulary(
        text('partner/words.tsv'),
        bytes('partner/vectors.bin'),
        bytes('partner/definitions.bin'),
      ),
      lexicon: parseLexicon(text('lexicons/en.txt')),
    },
    parseAssociations(ASSOCIATION_FILES.map(text).join('\n')),
  );
}
