import type { GameState, Side } from '../engine/index.js';

/** How many of each kind of lesson a table keeps. The oldest go first. */
export const MAX_LESSONS = 300;

/** A clue and the words that it stood for. */
export interface Lesson {
  readonly language: string;
  readonly clue: string;
  readonly words: readonly string[];
}

/** All that the computer partner has learnt at one table. It comes from finished games alone. */
export interface Lessons {
  /** What the person meant by their clues. */
  readonly meant: readonly Lesson[];
  /** The computer's own clues, with the words that the person did not get from them. */
  readonly missed: readonly Lesson[];
  /** Of its recent guesses on the person's clues, how many there were and how many found an agent. */
  readonly guesses: number;
  readonly agents: number;
}

export const NO_LESSONS: Lessons = { meant: [], missed: [], guesses: 0, agents: 0 };

export function lessonsAfter(before: Lessons, game: GameState, computer: Side, language: string): Lessons {
  let { meant, missed, guesses: guessed, agents } = before;
  const add = (lessons: readonly Lesson[], clue: string, cards: readonly number[]): readonly Lesson[] => {
    const lesson = { language, clue: clue.toLowerCase(), words: cards.map((card) => game.words[card] ?? '') };
    return clue && cards.length > 0 ? [...lessons, lesson].slice(-MAX_LESSONS) : lessons;
  };
  for (const { clue, guesses } of game.log) {
    if (!clue?.count) continue;
    const found = guesses.filter(({ identity }) => identity === 'agent').map(({ card }) => card);
    if (clue.giver === computer) {
      missed = add(
        missed,
        clue.word,
        (clue.intended ?? []).filter((card) => !game.foundCards.includes(card)),
      );
    } else {
      meant = add(
        meant,
        clue.word,
        clue.intended?.filter((card) => game.key[clue.giver][card] === 'G') ?? found.slice(0, clue.count),
      );
      guessed += guesses.length;
      agents += found.length;
    }
  }
  return { meant, missed, guesses: guessed, agents };
}
