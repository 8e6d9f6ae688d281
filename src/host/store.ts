import type { GameEvent } from '../core/engine/index.js';
import type { GameSummary } from '../core/progress/index.js';
import type { Change, FinishedGame, Presence, Table } from '../core/table/index.js';

export interface StoredTable {
  readonly table: Table;
  /** The version of its latest commit. */
  readonly version: number;
  /** The events of every commit from `table.game.firstVersion` on. */
  readonly events: readonly GameEvent[];
}

export type WorkKind = 'computer' | 'push-a' | 'push-b';

/** Something that the server owes a table. There is at most one of each kind for a table. */
export interface Work {
  readonly table: string;
  readonly kind: WorkKind;
  /** The commit that asked for it. */
  readonly version: number;
}

export interface Commit {
  readonly table: string;
  /** One more than the version that the change was decided on. Version 1 makes the table. */
  readonly version: number;
  readonly at: number;
  /** Unique within the table for good. Null for a change that is not a command. */
  readonly command: string | null;
  readonly change: Change;
  /** The hash of a browser's secret, when that browser gained a seat. */
  readonly browser?: string;
  /** Work that is due from `at` on. */
  readonly work?: readonly WorkKind[];
}

/** `conflict`: that version is taken or the table is gone. `repeated`: that command is stored already. */
export type CommitResult = 'stored' | 'conflict' | 'repeated';

export interface Expiry {
  /** Tables that were never played at, and last changed before this time. */
  readonly unplayedBefore: number;
  /** Any table that last changed before this time. */
  readonly playedBefore?: number;
}

export type PeerNote =
  /** A version of 0 says that the table is gone. */
  | { readonly type: 'changed'; readonly table: string; readonly version: number }
  | ({ readonly type: 'presence'; readonly table: string; readonly node: string; readonly ask: boolean } & Presence);

/** The other nodes on a shared database. Notes are hints: any of them may be lost, and a node may hear its own. */
export interface Peers {
  /** The store itself sends `changed` with each commit and deletion. */
  tell(note: PeerNote): void;
  listen(hear: (note: PeerNote) => void): void;
  /** The latest version of each of these tables that exists. */
  versions(tables: readonly string[]): Promise<ReadonlyMap<string, number>>;
}

/** Every method rejects with a `StoreFailure` when storage fails. */
export interface Store {
  /** Present when other nodes may write to the same data. */
  readonly peers?: Peers;
  load(table: string): Promise<StoredTable | undefined>;
  /** All of it or none of it, and durable once the promise resolves. */
  commit(commit: Commit): Promise<CommitResult>;
  hasCommand(table: string, command: string): Promise<boolean>;
  readShelf(table: string, name: string): Promise<readonly string[] | undefined>;
  /** Those numbered below `before`, newest first. */
  summaries(table: string, before: number, limit: number): Promise<GameSummary[]>;
  finishedGame(table: string, game: string): Promise<FinishedGame | undefined>;
  /** Those numbered above `after`, oldest first. */
  finishedGames(table: string, after: number, limit: number): Promise<FinishedGame[]>;
  /** The tables at which a browser ever gained a seat, the latest first. */
  tablesOf(browser: string, limit: number): Promise<string[]>;
  tableWithPairing(hash: string): Promise<string | undefined>;
  deleteTable(table: string): Promise<void>;
  /** Deletes tables, and says which. */
  expire(expiry: Expiry): Promise<string[]>;
  /** Work that is due at `now`. Nobody is given it again before `leaseUntil`. */
  claimWork(now: number, leaseUntil: number, limit: number): Promise<Work[]>;
  /** Does nothing if a later commit has asked for the same work again. */
  finishWork(work: Work): Promise<void>;
  /** A value that all nodes share, such as the push keys. The first one offered is kept. */
  serverValue(name: string, offer: string): Promise<string>;
  close(): Promise<void>;
}

export class StoreFailure extends Error {
  constructor(
    readonly code: 'storage-unavailable' | 'table-unreadable',
    cause: unknown,
  ) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }

  /** A store's rows are JSON, so a syntax error means damage to one of them, not a fault of the database. */
  static from(error: unknown): StoreFailure {
    if (error instanceof StoreFailure) return error;
    return new StoreFailure(error instanceof SyntaxError ? 'table-unreadable' : 'storage-unavailable', error);
  }
}
