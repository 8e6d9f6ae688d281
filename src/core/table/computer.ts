import type { Card, Move, SeatView } from '../engine/index.js';

export const COMPUTER_STYLES = ['cautious', 'balanced', 'bold'] as const;
export type ComputerStyle = (typeof COMPUTER_STYLES)[number];

/** A clue that the computer gives or proposes. */
export interface Suggestion {
  readonly word: string;
  readonly count: number;
  readonly intended: readonly Card[];
}

/** The computer partner, wherever it thinks. It gets a seat's view and nothing else, as data that can cross threads. */
export interface Partner {
  chooseMove(view: SeatView, style: ComputerStyle, seed: number): Promise<Move | undefined>;
  knowsClue(clue: string): Promise<boolean>;
  unknownWords(words: readonly string[]): Promise<string[]>;
  suggestClue(view: SeatView): Promise<Suggestion | undefined>;
}
