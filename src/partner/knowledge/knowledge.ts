import type { Referee } from '../../core/table/index.js';
import { Associations } from './associations.js';
import { Definitions } from './definitions.js';
import { Spelling, spellingOf } from './spelling.js';
import { Vectors } from './vectors.js';
import { Vocabulary } from './vocabulary.js';

/** Node and every browser have it, but its type comes only with theirs. */
declare const TextDecoder: new () => { decode(bytes?: Uint8Array): string };

/** All that the partner knows of one language. */
export interface Knowledge {
  readonly language: string;
  /** The host's own, so that no clue of the partner's is refused. */
  readonly referee: Referee;
  readonly spelling: Spelling;
  readonly vocabulary: Vocabulary;
  readonly vectors: Vectors;
  readonly associations: Associations;
  readonly definitions?: Definitions;
}

/**
 * `files` holds a language's data by path, and each is known by its name. Only the words and the vectors are needed, so
 * that the set which a device kept from an earlier release still plays. The binary files are kept, not copied.
 */
export function readKnowledge(language: string, files: Record<string, Uint8Array>, referee: Referee): Knowledge {
  const named = (name: RegExp): Uint8Array[] =>
    Object.entries(files).flatMap(([path, bytes]) => (name.test(path) ? [bytes] : []));
  const text = (name: RegExp): string =>
    named(name)
      .map((bytes) => new TextDecoder().decode(bytes))
      .join('\n');
  const [words, [vectorBytes], [definitionBytes]] = [
    text(/words\.tsv$/),
    named(/vectors\.bin$/),
    named(/definitions\.bin$/),
  ];
  if (!words || !vectorBytes)
    throw new Error(`The computer partner has no words.tsv or no vectors.bin for "${language}"`);

  const spelling = new Spelling(JSON.parse(text(/spelling\.json$/) || '{}'));
  const unfit = text(/^associations\/unfit-/)
    .split('\n')
    .filter((line) => !line.startsWith('#'));
  const vocabulary = new Vocabulary(words, new Set(unfit.map(spellingOf).filter(Boolean)), spelling);
  const vectors = new Vectors(vectorBytes, vocabulary.size);
  const definitions = definitionBytes && new Definitions(definitionBytes, vocabulary.size);
  const associations = new Associations(text(/^associations\/(?!unfit-)/), vocabulary);
  return { language, referee, spelling, vocabulary, vectors, associations, definitions };
}
