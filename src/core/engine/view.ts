import { isOver, turnNumber } from './board.js';
import type { Card, Face, Key } from './key.js';
import type { Rules } from './rules.js';
import type { BySide, Side } from './side.js';
import type { Clue, GameState, Standing, Turn } from './types.js';

/** `word` is empty for a spoken clue. Under the `hideOldClues` rule, an old clue has a null `word` and `count`. */
export interface ClueView extends Omit<Clue, 'word' | 'count'> {
  readonly word: string | null;
  readonly count: number | null;
}

export interface TurnView extends Omit<Turn, 'clue'> {
  readonly clue: ClueView | null;
}

/** What someone with no face may see. */
export interface BoardView extends Standing {
  readonly words: readonly string[];
  readonly rules: Rules;
  readonly turn: number;
  readonly foundCards: readonly Card[];
  /** The bystanders that each side ran into as a guesser. */
  readonly missed: BySide<readonly Card[]>;
  readonly log: readonly TurnView[];
}

/** What one side may see. */
export interface SeatView extends BoardView {
  readonly side: Side;
  readonly face: Face;
  /** How many moves this side has made. */
  readonly step: number;
  /** Both faces, once the game is over. */
  readonly key: Key | null;
}

/** A view whose fields can be written to, for programs that build their own. */
export type Unfinished<View> = { -readonly [Field in keyof View]: View[Field] };

export function standingOf(state: Standing): Standing {
  const { phase, lostBy, giver, turnsLeft, mistakesLeft, found, finished, score, grade } = state;
  return { phase, lostBy, giver, turnsLeft, mistakesLeft, found, finished, score, grade };
}

/** Views are built field by field, never by copying the state and removing secrets. */
export function boardView(state: GameState, reader: Side | null = null): BoardView {
  return Object.assign(standingOf(state), {
    words: state.words,
    rules: state.rules,
    turn: turnNumber(state),
    foundCards: state.foundCards,
    missed: state.missed,
    log: reader && isOver(state) ? state.log : state.log.map((turn) => turnView(state, turn, reader)),
  });
}

export function viewFor(state: GameState, side: Side): SeatView {
  return Object.assign(boardView(state, side), {
    side,
    face: state.key[side],
    step: state.steps[side],
    key: isOver(state) ? state.key : null,
  });
}

function turnView(state: GameState, turn: Turn, reader: Side | null): TurnView {
  const hidden = state.rules.hideOldClues && turn.end !== null && !isOver(state);
  return {
    clue: turn.clue && clueView(turn.clue, hidden, reader),
    guesses: turn.guesses.map(({ by, card, identity }) => ({ by, card, identity })),
    penalty: turn.penalty,
    ...(turn.penaltyBy && { penaltyBy: turn.penaltyBy }),
    end: turn.end,
  };
}

function clueView({ giver, word, count, intended, corrected }: Clue, hidden: boolean, reader: Side | null): ClueView {
  if (hidden) return { giver, word: null, count: null };
  return { giver, word, count, ...(corrected && { corrected }), ...(intended && reader === giver && { intended }) };
}
