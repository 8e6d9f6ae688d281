import type { Card, Move, SeatView } from '../engine/index.js';
import type { Lessons } from '../lessons/lessons.js';
import type { Hint } from './lists.js';

export const COMPUTER_STYLES = ['cautious', 'balanced', 'bold'] as const;
export type ComputerStyle = (typeof COMPUTER_STYLES)[number];

/** A clue that the computer gives or proposes. */
export interface Suggestion {
  readonly word: string;
  readonly count: number;
  readonly intended: readonly Card[];
}

/** What the computer knows at one table beside its view. None of it depends on the person's face. */
export interface Background {
  /** One of `Partner.languages`. */
  readonly language: string;
  readonly lessons: Lessons;
  readonly hints: readonly Hint[];
}

export interface StrangeWords {
  /** It knows nothing of these. */
  readonly unknown: readonly string[];
  /** It can play these, but only by guesswork. */
  readonly unfamiliar: readonly string[];
}

/** The computer partner, wherever it thinks. It gets a seat's view and its background, as data that can cross threads. */
export interface Partner {
  /** The languages that it plays in. The first is taken for words whose language is not known. */
  readonly languages: readonly string[];
  chooseMove(view: SeatView, style: ComputerStyle, seed: number, background: Background): Promise<Move | undefined>;
  /** False when it would only be guessing at this clue among these open words. Unless `mustFit`, any word that it knows will do. */
  knowsClue(clue: string, words: readonly string[], background: Background, mustFit?: boolean): Promise<boolean>;
  strangeWords(words: readonly string[], background: Background): Promise<StrangeWords>;
  suggestClue(view: SeatView, background: Background): Promise<Suggestion | undefined>;
}

/** The language in which the computer plays words of this one, if it can. */
export function computerLanguage(languages: readonly string[], tag = 'und'): string | undefined {
  const [base = ''] = tag.split('-');
  return base === 'und' ? languages[0] : languages.find((language) => language === base);
}
