import { type Lesson, NO_LESSONS } from '../../core/lessons/lessons.js';
import type { Background } from '../../core/table/computer.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { spellingOf } from '../knowledge/spelling.js';
import { type Concept, conceptOf } from './concept.js';
import { OBVIOUS, relatedness } from './relatedness.js';
import { keyOf, readBoardWord, readClue } from './typed-text.js';

/** What a table has taught the partner, which is all that it remembers. */
export type Memory = Pick<Background, 'lessons' | 'hints'>;

/** A word on the board, as one table understands it. */
export interface BoardWord {
  /** What it means to anybody, and then what it means here. */
  readonly senses: readonly [Concept, ...Concept[]];
  /** The keys of its hints and of the clues that the person has given for it. */
  readonly taught: ReadonlySet<string>;
  /** The keys of the partner's clues from which the person did not get it. */
  readonly missed: ReadonlySet<string>;
}

export interface ClueWord {
  readonly key: string;
  readonly concept: Concept;
}

/** What a person has meant once counts for more than what people in general mean. */
const TAUGHT_BONUS = 2;
/** How many words of hints and earlier clues make up what a word means here. */
const MAX_SENSE_WORDS = 8;

function byWord(
  knowledge: Knowledge,
  pairs: readonly (readonly [word: string, clue: string])[],
): Map<string, string[]> {
  const clues = new Map<string, string[]>();
  for (const [word, clue] of pairs) {
    const key = keyOf(knowledge, word);
    clues.set(key, [...(clues.get(key) ?? []), keyOf(knowledge, clue)]);
  }
  return clues;
}

/** The words of a board, or of a list, with a table's memory of them. */
export class TableWords {
  private readonly hints: ReadonlyMap<string, readonly string[]>;
  private readonly meant: ReadonlyMap<string, readonly string[]>;
  private readonly missed: ReadonlyMap<string, readonly string[]>;

  constructor(
    readonly knowledge: Knowledge,
    readonly memory: Memory = { lessons: NO_LESSONS, hints: [] },
  ) {
    const pairsOf = (lessons: readonly Lesson[]) =>
      lessons
        .filter(({ language }) => language === knowledge.language)
        .flatMap(({ clue, words }) => words.map((word) => [word, clue] as const));
    const hinted = memory.hints.flatMap(({ word, text }) =>
      knowledge.spelling.mainWords(spellingOf(text)).map((part) => [word, part] as const),
    );
    this.hints = byWord(knowledge, hinted);
    this.meant = byWord(knowledge, pairsOf(memory.lessons.meant).reverse());
    this.missed = byWord(knowledge, pairsOf(memory.lessons.missed));
  }

  read(text: string): BoardWord {
    const { knowledge } = this;
    const key = keyOf(knowledge, text);
    const general = conceptOf(knowledge, readBoardWord(knowledge, text).words);
    const [hints = [], meant = []] = [this.hints.get(key), this.meant.get(key)];
    // Old clues say little that is new about a word with a list, but much about one without.
    const own = [...new Set([...hints, ...(general.hasList ? [] : meant)])]
      .flatMap((word) => knowledge.vocabulary.find(word) ?? [])
      .slice(0, MAX_SENSE_WORDS);
    return {
      senses: own.length > 0 ? [general, { ...conceptOf(knowledge, own), hasList: true }] : [general],
      taught: new Set([...hints, ...meant]),
      missed: new Set(this.missed.get(key)),
    };
  }

  /** Whether the table has said what a word means, in words that the partner knows. */
  isExplained(text: string): boolean {
    const key = keyOf(this.knowledge, text);
    const said = [...(this.hints.get(key) ?? []), ...(this.meant.get(key) ?? [])];
    return said.some((word) => this.knowledge.vocabulary.find(word) !== undefined);
  }
}

export function clueWord(knowledge: Knowledge, text: string): ClueWord {
  return { key: keyOf(knowledge, text), concept: conceptOf(knowledge, readClue(knowledge, text).words) };
}

/** The relatedness of a clue to a word's nearest sense, raised if this table has tied the two. */
export function scoreOf(word: BoardWord, clueKey: string, relatednessTo: (sense: Concept) => number): number {
  const score = Math.max(...word.senses.map(relatednessTo));
  return word.taught.has(clueKey) ? Math.max(score, OBVIOUS) + TAUGHT_BONUS : score;
}

/** How well a clue fits each word. One that is unknown fits them all alike, but for those that it was taught for. */
export function scoresFor(knowledge: Knowledge, { key, concept }: ClueWord, words: readonly BoardWord[]): number[] {
  return words.map((word) =>
    scoreOf(word, key, (sense) => (concept.bases.length > 0 ? relatedness(knowledge, concept, sense) : 0)),
  );
}
