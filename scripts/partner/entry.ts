import type { Spelling } from '../../src/partner/knowledge/spelling.js';
import type { SpacyVectors } from './spacy.js';

/** A line of words.tsv. */
export interface Entry {
  readonly word: string;
  /** Uses in 51 million words. */
  readonly count: number;
  readonly base: string;
  /** Fit to be given as a clue. */
  readonly givable: boolean;
}

/** What a vocabulary is chosen from. */
export interface Sources {
  readonly spacy: SpacyVectors;
  readonly spelling: Spelling;
  /** The words that have an association list, and those together with all that are on one. */
  readonly headwords: ReadonlySet<string>;
  readonly listed: ReadonlySet<string>;
  readonly maxWords: number;
}

/** Tells NEWS from NEW and EVENING from EVEN. */
export const INFLECTION_MIN_COSINE = 0.5;
