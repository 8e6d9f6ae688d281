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

/**
 * What upkeep needs to know of a table without opening it. An `unfinished` one is being imported or erased in steps,
 * and does not exist as far as players can tell. The databases store the position in this list.
 */
export const TABLE_STATUSES = ['unplayed', 'played', 'hidden', 'unfinished'] as const;
export type TableStatus = (typeof TABLE_STATUSES)[number];

export function tableStatus({ game, deleted, played }: Table): TableStatus {
  if (game.firstVersion === 0) return 'unfinished';
  if (deleted) return 'hidden';
  return played ? 'played' : 'unplayed';
}

export interface LastChange {
  readonly table: string;
  readonly version: number;
  readonly at: number;
}

/** Work that is due further off than any lease could put it was stored before the clock stepped back. */
export function latestCredibleDue(now: number, leaseUntil: number): number {
  // One more lease, for nodes whose clocks differ a little.
  return leaseUntil + (leaseUntil - now);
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
}

/** Every method rejects with a `StoreFailure` when storage fails. */
export interface Store {
  /** Present when other nodes may write to the same data. */
  readonly peers?: Peers;
  /** The latest version of each of these tables that exists. Present when anyone else may write to the same data. */
  versions?(tables: readonly string[]): Promise<ReadonlyMap<string, number>>;
  /** Whether anyone else has written since it was last asked. Present when that is cheaper to tell than `versions`. */
  changedElsewhere?(): Promise<boolean>;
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
  /** The tables at which a browser ever gained a seat, the one that changed last first. */
  tablesOf(browser: string, limit: number): Promise<string[]>;
  tableWithPairing(hash: string): Promise<string | undefined>;
  deleteTable(table: string): Promise<void>;
  /** The tables of one status whose row was written from `from` on, and that have not changed since `to`. */
  lastChanges(status: TableStatus, from: number, to: number): Promise<LastChange[]>;
  /** Work that is due at `now`, or past `latestCredibleDue`. Nobody is given it again before `leaseUntil`. */
  claimWork(now: number, leaseUntil: number, limit: number): Promise<Work[]>;
  /** Does nothing if a later commit has asked for the same work again. */
  finishWork(work: Work): Promise<void>;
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
