import type { Card, Side } from '../../../../core/engine/index.js';
import type { GameRecord, RecordedMove } from '../../../../core/replay/index.js';

/** Where the lesson's words lie. Each language has its own 25 words, with these meanings in these places. */
export const LESSON = { fruit: [1, 8], whale: 5, shark: 12, beach: 16, crown: 23 } as const;

// The learner is side a: WHALE is nothing to them, SHARK is their assassin and BEACH their agent.
const KEY = {
  a: 'GG.G..G.G.G.X.X.G.G.X.G..',
  b: 'G.GG.G.G..G.G.X..GX..X.G.',
};

export type LessonClue = 'fruit' | 'ocean' | 'sand' | 'king';

export interface Step {
  readonly name: 'key' | 'clue' | 'guess' | 'assassin' | 'miss' | 'open' | 'skip' | 'last';
  /** The cards to tap before the step can be taken. */
  readonly cards: readonly Card[];
  /** The clue that the learner gives in this step, if they give one. */
  readonly gives?: LessonClue;
  /** The learner's move and all that follows until their next. */
  readonly moves: readonly RecordedMove[];
}

const clue = (by: Side, word: LessonClue | '', count: number): RecordedMove => ({ by, type: 'clue', word, count });
const guesses = (by: Side, ...cards: Card[]): RecordedMove[] => cards.map((card) => ({ by, type: 'guess', card }));
const stop = (by: Side): RecordedMove => ({ by, type: 'stop' });

export const STEPS: readonly Step[] = [
  { name: 'key', cards: [], moves: [] },
  {
    name: 'clue',
    cards: LESSON.fruit,
    gives: 'fruit',
    moves: [clue('a', 'fruit', 2), ...guesses('b', ...LESSON.fruit), stop('b'), clue('b', 'ocean', 2)],
  },
  { name: 'guess', cards: [LESSON.whale], moves: guesses('a', LESSON.whale) },
  { name: 'assassin', cards: [LESSON.shark], moves: guesses('a', LESSON.shark) },
  { name: 'miss', cards: [LESSON.beach], moves: guesses('a', LESSON.beach) },
  {
    name: 'open',
    cards: [LESSON.beach],
    gives: 'sand',
    moves: [clue('a', 'sand', 1), ...guesses('b', LESSON.beach), stop('b')],
  },
  {
    name: 'skip',
    cards: [],
    moves: [
      ...[clue('b', '', 3), ...guesses('a', 0, 2, 3), stop('a')],
      ...[clue('a', '', 2), ...guesses('b', 6, 10), stop('b')],
      ...[clue('b', '', 2), ...guesses('a', 7, 17), stop('a')],
      ...[clue('a', '', 2), ...guesses('b', 18, 22)],
      clue('b', 'king', 1),
    ],
  },
  { name: 'last', cards: [LESSON.crown], moves: guesses('a', LESSON.crown) },
];

export const LESSON_MOVES: readonly RecordedMove[] = STEPS.flatMap((step) => step.moves);

/** The lesson after some of its moves, as an ordinary record, so that the real rules judge it. */
export function lessonRecord(words: readonly string[], moves: number): GameRecord {
  return { format: 'duet-record', version: 1, words, key: KEY, moves: LESSON_MOVES.slice(0, moves) };
}
