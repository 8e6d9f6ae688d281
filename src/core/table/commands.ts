import type { Card, GuessReason, Side } from '../engine/index.js';
import type { PushSubscription, Setup } from './types.js';

export type MoveAction =
  | {
      readonly type: 'clue';
      readonly word: string;
      readonly count: number;
      readonly intended?: readonly Card[];
      /** Said aloud, so `word` may be empty. */
      readonly spoken?: boolean;
      /** Give it even though the computer partner does not know the word. */
      readonly insist?: boolean;
    }
  | { readonly type: 'guess'; readonly card: Card; readonly reason?: GuessReason }
  | { readonly type: 'stop' }
  | { readonly type: 'penalty' };

/** Actions that are meant for one game, and must name it. */
export type GameAction =
  | MoveAction
  | { readonly type: 'write-clue'; readonly clueTurn: number; readonly word: string }
  | ({ readonly type: 'new-game'; readonly abandon?: boolean } & Setup)
  | ({ readonly type: 'propose' } & Setup)
  | { readonly type: 'decline' }
  | { readonly type: 'swap'; readonly card: Card }
  | { readonly type: 'computer-opens' }
  | { readonly type: 'point'; readonly cards: readonly Card[] };

export type TableAction =
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'say'; readonly to: 'table' | 'side'; readonly text: string }
  | { readonly type: 'quiet'; readonly on: boolean }
  | { readonly type: 'set-timer'; readonly seconds: number | null }
  | { readonly type: 'pause-timer'; readonly paused: boolean }
  | { readonly type: 'mark-city'; readonly city: string; readonly won: boolean }
  | { readonly type: 'delete-list'; readonly name: string }
  | { readonly type: 'move-seat'; readonly seat: string; readonly side: Side }
  | { readonly type: 'remove-seat'; readonly seat: string }
  | { readonly type: 'revoke-device'; readonly device: string }
  | { readonly type: 'stop-watchers' }
  | { readonly type: 'subscribe'; readonly subscription: PushSubscription | null };

export type Action = GameAction | TableAction;

/** What the sender was looking at. A command that arrives after any of these has moved on is refused. */
export interface Aim {
  readonly game?: string;
  readonly turn?: number;
  readonly step?: number;
}

export type Command = Action & Aim & { readonly id: string };
