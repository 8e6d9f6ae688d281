import { type BySide, type GameState, type Grade, isOver, type LostBy, type Side } from '../engine/index.js';
import { agentsFoundIn, type Mode } from '../replay/index.js';

/** How one side's clues went. */
export interface ClueFigures {
  readonly clues: number;
  /** The sum of the clues' numbers. */
  readonly words: number;
  /** The guesses made on those clues, and how many of them were agents. */
  readonly guesses: number;
  readonly agents: number;
}

export interface GameSummary {
  readonly id: string;
  /** Its place in the table's history, from 1. */
  readonly number: number;
  readonly mode: Mode;
  readonly language: string;
  readonly names: BySide<string>;
  readonly endedAt: number;
  readonly outcome: 'won' | 'lost' | 'abandoned';
  readonly lostBy: LostBy | null;
  readonly found: number;
  readonly score: number | null;
  readonly grade: Grade | null;
  readonly turns: number;
  readonly mistakes: number;
  readonly clues: BySide<ClueFigures>;
}

export type GameLabel = Pick<GameSummary, 'id' | 'number' | 'mode' | 'language' | 'names' | 'endedAt'>;

export function summarise(game: GameState, label: GameLabel): GameSummary {
  return {
    ...label,
    outcome: !isOver(game) ? 'abandoned' : game.phase === 'won' ? 'won' : 'lost',
    lostBy: game.lostBy,
    found: game.found,
    score: game.score,
    grade: game.grade,
    turns: game.rules.turns,
    mistakes: game.rules.mistakes,
    clues: { a: clueFigures(game, 'a'), b: clueFigures(game, 'b') },
  };
}

export const NO_CLUES: ClueFigures = { clues: 0, words: 0, guesses: 0, agents: 0 };

export function addClueFigures(one: ClueFigures, other: ClueFigures): ClueFigures {
  return {
    clues: one.clues + other.clues,
    words: one.words + other.words,
    guesses: one.guesses + other.guesses,
    agents: one.agents + other.agents,
  };
}

function clueFigures(game: GameState, side: Side): ClueFigures {
  return game.log
    .flatMap((turn) =>
      turn.clue?.giver === side
        ? { clues: 1, words: turn.clue.count, guesses: turn.guesses.length, agents: agentsFoundIn(turn) }
        : [],
    )
    .reduce(addClueFigures, NO_CLUES);
}
