import type { Random } from '../core/engine/index.js';
import type { Partner, PushSubscription, Referee } from '../core/table/index.js';
import type { Pack, PackInfo } from '../core/words/pack.js';
import type { Store } from './store.js';

/** A try that failed for a reason that may pass. */
export interface PushSetback {
  readonly cause: string;
  readonly retryAfterMs?: number;
  /** The service may have taken the message without saying so. */
  readonly mayHaveArrived: boolean;
}

export type PushOutcome = 'sent' | 'gone' | PushSetback;

export interface Pusher {
  readonly publicKey: string;
  accepts(subscription: PushSubscription): boolean;
  send(subscription: PushSubscription, table: string, mayBeRepeat: boolean): Promise<PushOutcome>;
}

/** All that the host needs from the machine it runs on: a server, a browser's worker or a test. */
export interface Services {
  readonly store: Store;
  readonly packs: readonly PackInfo[];
  loadPack(id: string): Promise<Pack | undefined>;
  refereeFor(language: string): Referee | Promise<Referee>;
  now(): number;
  readonly random: Random;
  /** One-way, to 43 or more characters of base64url. Secrets are long and random, so it need not be slow. */
  hash(secret: string): string;
  report(error: unknown): void;
  /** For what is done to a table without anybody asking. */
  log?(news: string, table: string): void;
  readonly partner?: Partner;
  /** How long each move of the computer takes, whatever it had to think about. */
  readonly computerPaceMs?: number;
  readonly pusher?: Pusher;
  /** The host runs in a player's own browser, where the two at a table share the device. */
  readonly onDevice?: boolean;
  /** By default a table that was played at is kept for good. */
  readonly keepPlayedDays?: number;
}
