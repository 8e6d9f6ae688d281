import type { Bank } from './bank.js';
import type { Card, Identity, Key } from './key.js';
import type { Rules } from './rules.js';
import type { Grade } from './score.js';
import type { BySide, Side } from './side.js';

export type Phase = 'clue' | 'guess' | 'sudden-death' | 'won' | 'lost';
export type LostBy = 'assassin' | 'sudden-death' | 'time' | 'mistakes';
export type TurnEnd = 'stop' | 'mistake' | 'penalty';

/** Why the computer partner picked a word. Kept from everyone until the game ends. */
export interface GuessReason {
  readonly clue: string;
  readonly link?: string;
  readonly confidence: number;
}

export type Move =
  /** `word` is empty for a spoken clue. `intended` is kept from the other side until the game ends. */
  | { readonly type: 'clue'; readonly word: string; readonly count: number; readonly intended?: readonly Card[] }
  | { readonly type: 'guess'; readonly card: Card; readonly reason?: GuessReason }
  | { readonly type: 'stop' }
  | { readonly type: 'penalty' };

export interface Deal {
  readonly words: readonly string[];
  readonly key: Key;
  readonly rules: Rules;
}

export interface Clue {
  readonly giver: Side;
  readonly word: string;
  readonly count: number;
  readonly intended?: readonly Card[];
  /** What it was first given as, if its giver corrected a slip. */
  readonly corrected?: { readonly word: string; readonly count: number };
}

export interface Guess {
  readonly by: Side;
  readonly card: Card;
  /** What the card is on the face of the guesser's partner. */
  readonly identity: Identity;
  readonly reason?: GuessReason;
}

/** Events carry their outcomes, so a stored game folds the same even after a rule is corrected. */
export type GameEvent =
  | { readonly type: 'dealt'; readonly deal: Deal; readonly version?: number }
  | { readonly type: 'clued'; readonly clue: Clue }
  /** A spoken clue is written down or, with `count`, a slip is corrected. */
  | { readonly type: 'clue-written'; readonly turn: number; readonly word: string; readonly count?: number }
  | { readonly type: 'guessed'; readonly guess: Guess }
  | { readonly type: 'stopped'; readonly by: Side }
  | { readonly type: 'penalised'; readonly by: Side; readonly bank: Bank }
  | { readonly type: 'side-finished'; readonly side: Side }
  | { readonly type: 'turn-ended'; readonly end: TurnEnd; readonly bank: Bank; readonly nextGiver: Side | null }
  | { readonly type: 'sudden-death' }
  | { readonly type: 'won'; readonly score: number; readonly grade: Grade }
  | { readonly type: 'lost'; readonly lostBy: LostBy };

export interface Turn {
  /** Null for the guesses of sudden death. */
  readonly clue: Clue | null;
  readonly guesses: readonly Guess[];
  readonly penalty: boolean;
  readonly penaltyBy?: Side;
  /** Null while it is being played, and if it ended the game at no cost. */
  readonly end: TurnEnd | null;
}

/** The fields that `duet replay --json` prints. All of them are public. */
export interface Standing extends Bank {
  readonly phase: Phase;
  readonly lostBy: LostBy | null;
  /** Who must give, or gave, the current clue. Null when either may, in sudden death and at the end. */
  readonly giver: Side | null;
  readonly found: number;
  readonly finished: readonly Side[];
  readonly score: number | null;
  readonly grade: Grade | null;
}

/** The whole truth, both faces included. Only the referee of a game holds one. */
export interface GameState extends Deal, Standing {
  readonly foundCards: readonly Card[];
  /** The bystanders that each side ran into as a guesser. */
  readonly missed: BySide<readonly Card[]>;
  readonly log: readonly Turn[];
  /** How many moves each side has made. A corrected clue counts for both. */
  readonly steps: BySide<number>;
}

export type MoveRefusal =
  | 'game-over'
  | 'not-clue-time'
  | 'not-giving'
  | 'bad-count'
  | 'bad-card'
  | 'not-guessing'
  | 'already-found'
  | 'already-missed'
  | 'no-clue'
  | 'guess-first'
  | 'already-penalised';

export type Decision =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly refusal: MoveRefusal };
