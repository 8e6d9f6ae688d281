import { BOARD_SIZE, CARDS, type Card } from './key.js';
import { MAX_CLUE_COUNT } from './rules.js';
import { partnerOf, SIDES, type Side } from './side.js';
import type { Move, MoveRefusal, Standing } from './types.js';

/** What lies open on the table. It has no face, so nothing computed from it can betray the key. */
export interface OpenBoard extends Standing {
  readonly words: readonly string[];
  readonly foundCards: readonly Card[];
  readonly missed: Readonly<Record<Side, readonly Card[]>>;
  readonly log: readonly { readonly guesses: readonly unknown[]; readonly penalty: boolean }[];
}

export function isOver({ phase }: Pick<Standing, 'phase'>): boolean {
  return phase === 'won' || phase === 'lost';
}

/** Whether a clue has been given and the game has not ended. */
export function isUnderWay(board: OpenBoard): boolean {
  return board.log.length > 0 && !isOver(board);
}

/** The number of the turn being played or about to be, from 1. Sudden death counts as one turn. */
export function turnNumber(board: OpenBoard): number {
  return board.log.length + Number(board.phase === 'clue');
}

export function isCovered(board: OpenBoard, card: Card): boolean {
  return board.foundCards.includes(card) || (board.missed.a.includes(card) && board.missed.b.includes(card));
}

/** The words that a clue must stay clear of. */
export function visibleWords(board: OpenBoard): string[] {
  return board.words.filter((_, card) => !isCovered(board, card));
}

export function mayGiveClue(board: OpenBoard, side: Side): boolean {
  return board.phase === 'clue' && board.giver !== partnerOf(side);
}

export function mayGuess(board: OpenBoard, side: Side): boolean {
  if (board.phase === 'sudden-death') return !board.finished.includes(partnerOf(side));
  return board.phase === 'guess' && board.giver !== side;
}

/** The sides that the game is waiting for. */
export function sidesToMove(board: OpenBoard): Side[] {
  return SIDES.filter((side) => mayGiveClue(board, side) || mayGuess(board, side));
}

export function guessableCards(board: OpenBoard, side: Side): Card[] {
  return CARDS.filter((card) => !guessRefusal(board, side, card));
}

/** Why a move is illegal, if it is. The page and the computer partner ask this too. */
export function moveRefusal(board: OpenBoard, side: Side, move: Move): MoveRefusal | undefined {
  if (isOver(board)) return 'game-over';
  switch (move.type) {
    case 'clue':
      if (board.phase !== 'clue') return 'not-clue-time';
      if (!mayGiveClue(board, side)) return 'not-giving';
      if (!isWholeBelow(move.count, MAX_CLUE_COUNT + 1)) return 'bad-count';
      return move.intended?.some((card) => !isWholeBelow(card, BOARD_SIZE)) ? 'bad-card' : undefined;
    case 'guess':
      return guessRefusal(board, side, move.card);
    case 'stop':
      if (board.phase !== 'guess') return 'no-clue';
      if (!mayGuess(board, side)) return 'not-guessing';
      return board.log.at(-1)?.guesses.length ? undefined : 'guess-first';
    case 'penalty':
      if (board.phase !== 'guess') return 'no-clue';
      return board.log.at(-1)?.penalty ? 'already-penalised' : undefined;
  }
}

function guessRefusal(board: OpenBoard, side: Side, card: Card): MoveRefusal | undefined {
  if (!mayGuess(board, side)) return 'not-guessing';
  if (!isWholeBelow(card, BOARD_SIZE)) return 'bad-card';
  if (board.foundCards.includes(card)) return 'already-found';
  // A bystander closes the word to one side only: it may still be an agent for the other.
  return board.missed[side].includes(card) ? 'already-missed' : undefined;
}

function isWholeBelow(value: number, bound: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < bound;
}
