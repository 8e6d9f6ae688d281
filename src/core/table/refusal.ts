import type { MoveRefusal } from '../engine/index.js';
import type { ClueFault } from '../referee/index.js';

export type RefusalCode =
  | MoveRefusal
  | 'stale-game'
  | 'stale-turn'
  | 'illegal-clue'
  | 'not-spoken'
  | 'game-under-way'
  | 'no-swap'
  | 'unknown-city'
  | 'city-locked'
  | 'daily-played'
  | 'unknown-pack'
  | 'unknown-list'
  | 'too-few-words'
  | 'too-many-words'
  | 'too-many-lists'
  | 'computer-unknown-clue'
  | 'computer-unknown-words'
  | 'computer-language'
  | 'no-computer'
  | 'no-seat'
  | 'not-a-player'
  | 'unknown-seat'
  | 'last-seat'
  | 'side-full'
  | 'too-many-devices'
  | 'bad-invite'
  | 'already-seated'
  | 'chat-closed'
  | 'push-refused'
  | 'link-exists'
  | 'list-exists'
  | 'list-changed'
  | 'no-correction'
  | 'nudged-lately'
  | 'hall-full'
  | 'door-code'
  | 'server-full'
  | 'bad-request'
  | 'too-large'
  | 'not-found'
  | 'foreign-origin'
  | 'rate-limited'
  | 'storage-unavailable'
  | 'table-unreadable'
  | 'server-error';

/** A code with the facts behind it. The wording is left to whoever shows it. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly fault?: ClueFault;
  readonly words?: readonly string[];
  readonly count?: number;
  /** With `no-seat`, for someone who had one: what became of it, and the name of whoever did that. */
  readonly reason?: 'left' | 'removed' | 'revoked' | 'given-back' | 'deleted' | 'expired';
  readonly name?: string;
  /** For input that could not be read: what was wrong with it, in English. */
  readonly detail?: string;
}

export function isRefusal(outcome: object): outcome is Refusal {
  return 'code' in outcome;
}
