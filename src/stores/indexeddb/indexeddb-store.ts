import type { StoreNames } from 'idb';
import type { GameSummary } from '../../core/progress/index.js';
import type { FinishedGame } from '../../core/table/index.js';
import {
  type Commit,
  type CommitResult,
  type LastChange,
  latestCredibleDue,
  type Peers,
  type Store,
  type StoredTable,
  StoreFailure,
  type TableStatus,
  tableStatus,
  type Work,
} from '../../host/store.js';
import { type Database, keysOf, openDatabase, PARTS_OF_A_TABLE, type Schema, type Writing } from './schema.js';

const ALL_OF_A_TABLE: StoreNames<Schema>[] = ['tables', ...PARTS_OF_A_TABLE];

/** The store for offline play. Each tab may run its own host over the same database. */
export class IndexedDbStore implements Store {
  readonly peers: Peers = {
    tell: (note) => {
      if (!this.closed) this.channel.postMessage(note);
    },
    listen: (hear) => this.channel.addEventListener('message', ({ data }) => hear(data)),
  };
  private readonly channel: BroadcastChannel;
  private connection: Promise<Database> | undefined;
  private closed = false;

  private constructor(private readonly name: string) {
    this.channel = new BroadcastChannel(`store:${name}`);
  }

  static async open(name: string): Promise<IndexedDbStore> {
    const store = new IndexedDbStore(name);
    try {
      return await store.read(async () => store);
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  versions(tables: readonly string[]): Promise<ReadonlyMap<string, number>> {
    return this.read(async (database) => {
      const { store } = database.transaction('tables');
      const rows = await Promise.all(tables.map((table) => store.get(table)));
      return new Map(rows.flatMap((row) => (row ? [[row.table.id, row.version]] : [])));
    });
  }

  load(table: string): Promise<StoredTable | undefined> {
    return this.read(async (database) => {
      const transaction = database.transaction(['tables', 'commits']);
      const row = await transaction.objectStore('tables').get(table);
      if (!row) return undefined;
      const currentGame = IDBKeyRange.bound([table, row.table.game.firstVersion], [table, []]);
      const commits = await transaction.objectStore('commits').getAll(currentGame);
      return { table: row.table, version: row.version, events: commits.flatMap(({ events }) => events) };
    });
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const result = await this.write(ALL_OF_A_TABLE, (transaction) => append(transaction, commit));
    if (result === 'stored') this.peers.tell({ type: 'changed', table: commit.table, version: commit.version });
    return result;
  }

  hasCommand(table: string, command: string): Promise<boolean> {
    return this.read(async (database) => (await database.countFromIndex('commits', 'command', [table, command])) > 0);
  }

  readShelf(table: string, name: string): Promise<readonly string[] | undefined> {
    return this.read((database) => database.get('shelf', [table, name]));
  }

  summaries(table: string, before: number, limit: number): Promise<GameSummary[]> {
    return this.read(async (database) => {
      const summaries: GameSummary[] = [];
      const earlier = IDBKeyRange.bound([table], [table, before], false, true);
      let cursor = await database.transaction('games').store.openCursor(earlier, 'prev');
      for (; cursor && summaries.length < limit; cursor = await cursor.continue()) summaries.push(cursor.value.summary);
      return summaries;
    });
  }

  finishedGame(table: string, game: string): Promise<FinishedGame | undefined> {
    return this.read(async (database) => {
      const row = await database.getFromIndex('games', 'id', [table, game]);
      return row && gameFrom(row);
    });
  }

  finishedGames(table: string, after: number, limit: number): Promise<FinishedGame[]> {
    return this.read(async (database) => {
      const later = IDBKeyRange.bound([table, after], [table, []], true);
      return (await database.getAll('games', later, limit)).map(gameFrom);
    });
  }

  tablesOf(browser: string, limit: number): Promise<string[]> {
    return this.read(async (database) => {
      const keys = await database.getAllKeysFromIndex('browsers', 'latest', keysOf(browser));
      const seatedAt = new Set(keys.map(([table]) => table));
      const oldestFirst = await database.getAllKeysFromIndex('tables', 'changedAt');
      return oldestFirst
        .filter((table) => seatedAt.has(table))
        .reverse()
        .slice(0, limit);
    });
  }

  tableWithPairing(hash: string): Promise<string | undefined> {
    return this.read((database) => database.getKeyFromIndex('tables', 'pairing', hash));
  }

  async deleteTable(table: string): Promise<void> {
    await this.write(ALL_OF_A_TABLE, async (transaction) => {
      await transaction.objectStore('tables').delete(table);
      for (const part of PARTS_OF_A_TABLE) await transaction.objectStore(part).delete(keysOf(table));
    });
    this.peers.tell({ type: 'changed', table, version: 0 });
  }

  async lastChanges(status: TableStatus, from: number, to: number): Promise<LastChange[]> {
    if (from >= to) return [];
    const rows = await this.read((database) =>
      database.getAllFromIndex('tables', 'changedAt', IDBKeyRange.bound(from, to, false, true)),
    );
    return rows
      .filter(({ table }) => tableStatus(table) === status)
      .map(({ table, version, changedAt }) => ({ table: table.id, version, at: changedAt }));
  }

  async claimWork(now: number, leaseUntil: number, limit: number): Promise<Work[]> {
    const isDue = ({ dueAt }: { dueAt: number }): boolean => dueAt <= now || dueAt > latestCredibleDue(now, leaseUntil);
    // Looking first means that an idle tab never waits for the disk.
    if (!(await this.read((database) => database.getAll('work'))).some(isDue)) return [];
    return this.write(['work'], async (transaction) => {
      const work = transaction.objectStore('work');
      const rows = (await work.index('dueAt').getAll()).filter(isDue).slice(0, limit);
      await Promise.all(rows.map((row) => work.put({ ...row, dueAt: leaseUntil })));
      return rows.map(({ table, kind, version }) => ({ table, kind, version }));
    });
  }

  finishWork({ table, kind, version }: Work): Promise<void> {
    return this.write(['work'], async (transaction) => {
      const work = transaction.objectStore('work');
      if ((await work.get([table, kind]))?.version === version) await work.delete([table, kind]);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.channel.close();
    (await this.connection?.catch(() => undefined))?.close();
  }

  private write<Result>(
    stores: StoreNames<Schema>[],
    change: (transaction: Writing) => Promise<Result>,
  ): Promise<Result> {
    return this.read(async (database) => {
      const transaction = database.transaction(stores, 'readwrite', { durability: 'strict' });
      const changing = change(transaction).catch((error: unknown) => {
        // A failed request aborts the transaction by itself. An exception does not, and would leave half a change.
        try {
          transaction.abort();
        } catch {}
        throw error;
      });
      const [result, done] = await Promise.allSettled([changing, transaction.done]);
      if (result.status === 'rejected') throw transaction.error ?? result.reason;
      if (done.status === 'rejected') throw done.reason;
      return result.value;
    });
  }

  /** Browsers drop the connections of a page in the background, so after any failure the next call opens a new one. */
  private async read<Result>(query: (database: Database) => Promise<Result>): Promise<Result> {
    if (this.closed) throw StoreFailure.from(new Error('The store is closed'));
    const forget = (): void => {
      if (this.connection === connection) this.connection = undefined;
    };
    const connection: Promise<Database> = this.connection ?? openDatabase(this.name, forget);
    this.connection = connection;
    let database: Database | undefined;
    try {
      database = await connection;
      return await query(database);
    } catch (error) {
      forget();
      database?.close();
      throw StoreFailure.from(error);
    }
  }
}

async function append(transaction: Writing, commit: Commit): Promise<CommitResult> {
  const { table: id, version, at, command, change, browser, work = [] } = commit;
  const tables = transaction.objectStore('tables');
  const commits = transaction.objectStore('commits');
  if (command !== null && (await commits.index('command').count([id, command])) > 0) return 'repeated';
  const row = await tables.get(id);
  const table = change.table ?? row?.table;
  if (!table || (row?.version ?? 0) !== version - 1) return 'conflict';

  await tables.put({ table, version, changedAt: at });
  await commits.add({ table: id, version, command: command ?? undefined, events: change.events ?? [] });
  for (const game of change.finished ?? []) await transaction.objectStore('games').add({ table: id, ...game });
  for (const [name, words] of Object.entries(change.shelf ?? {})) {
    if (words) await transaction.objectStore('shelf').put(words, [id, name]);
    else await transaction.objectStore('shelf').delete([id, name]);
  }
  if (browser) await transaction.objectStore('browsers').put({ table: id, browser, since: at });
  for (const kind of work) await transaction.objectStore('work').put({ table: id, kind, version, dueAt: at });
  return 'stored';
}

function gameFrom({ summary, events }: FinishedGame): FinishedGame {
  return { summary, events };
}
