import type { GameEvent } from '../../core/engine/index.js';
import type { GameSummary } from '../../core/progress/index.js';
import type { FinishedGame } from '../../core/table/index.js';
import {
  type Commit,
  type CommitResult,
  type Expiry,
  type Store,
  type StoredTable,
  StoreFailure,
  type Work,
} from '../../host/store.js';
import { Database, isDamage } from './database.js';

interface Waiting {
  readonly commit: Commit;
  resolve(result: CommitResult): void;
  reject(failure: StoreFailure): void;
}

interface GameRow {
  readonly summary: string;
  readonly events: string;
}

/** An ordinary move leaves the table's row alone, so `written_at` only finds the candidates. */
const EXPIRE = `DELETE FROM tables WHERE played = ? AND written_at < ?
  AND (SELECT at FROM commits WHERE table_id = tables.id ORDER BY version DESC LIMIT 1) < ? RETURNING id`;

/** The default store: one file, written by one server. */
export class SqliteStore implements Store {
  private readonly database: Database;
  private readonly waiting: Waiting[] = [];

  constructor(file: string) {
    this.database = new Database(file);
  }

  load(table: string): Promise<StoredTable | undefined> {
    return this.use((database) => {
      const [row] = database.rows<{ state: string; first_version: number }>(
        'SELECT state, first_version FROM tables WHERE id = ?',
        table,
      );
      if (!row) return undefined;
      const commits = database.rows<{ version: number; events: string | null }>(
        'SELECT version, events FROM commits WHERE table_id = ? AND version >= ? ORDER BY version',
        table,
        row.first_version,
      );
      const events = commits.flatMap((commit): GameEvent[] => JSON.parse(commit.events ?? '[]'));
      return { table: JSON.parse(row.state), version: commits.at(-1)?.version ?? 0, events };
    });
  }

  /** Commits that arrive in one turn of the event loop share a transaction, and so one wait for the disk. */
  commit(commit: Commit): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ commit, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  hasCommand(table: string, command: string): Promise<boolean> {
    return this.use(() => this.isStored(table, command));
  }

  readShelf(table: string, name: string): Promise<readonly string[] | undefined> {
    return this.use((database) => {
      const [row] = database.rows<{ words: string }>(
        'SELECT words FROM shelf WHERE table_id = ? AND name = ?',
        table,
        name,
      );
      return row && JSON.parse(row.words);
    });
  }

  summaries(table: string, before: number, limit: number): Promise<GameSummary[]> {
    const sql = 'SELECT summary FROM games WHERE table_id = ? AND number < ? ORDER BY number DESC LIMIT ?';
    return this.use((database) =>
      database.rows<GameRow>(sql, table, before, limit).map((row) => JSON.parse(row.summary)),
    );
  }

  finishedGame(table: string, game: string): Promise<FinishedGame | undefined> {
    const sql = 'SELECT summary, events FROM games WHERE table_id = ? AND id = ?';
    return this.use((database) => database.rows<GameRow>(sql, table, game).map(gameFrom)[0]);
  }

  finishedGames(table: string, after: number, limit: number): Promise<FinishedGame[]> {
    const sql = 'SELECT summary, events FROM games WHERE table_id = ? AND number > ? ORDER BY number LIMIT ?';
    return this.use((database) => database.rows<GameRow>(sql, table, after, limit).map(gameFrom));
  }

  tablesOf(browser: string, limit: number): Promise<string[]> {
    return this.ids(
      'SELECT table_id AS id FROM browsers WHERE browser = ? ORDER BY since DESC LIMIT ?',
      browser,
      limit,
    );
  }

  async tableWithPairing(hash: string): Promise<string | undefined> {
    return (await this.ids('SELECT id FROM tables WHERE pairing = ?', hash))[0];
  }

  deleteTable(table: string): Promise<void> {
    return this.use((database) => {
      if (database.run('DELETE FROM tables WHERE id = ?', table) > 0) database.eraser.afterDeletion();
    });
  }

  expire({ unplayedBefore, playedBefore = 0 }: Expiry): Promise<string[]> {
    return this.use((database) => {
      const idle = (played: number, before: number): string[] =>
        database.rows<{ id: string }>(EXPIRE, played, before, before).map(({ id }) => id);
      const expired = database.transaction(() => [
        ...idle(0, Math.max(unplayedBefore, playedBefore)),
        ...idle(1, playedBefore),
      ]);
      if (expired.length > 0) database.eraser.afterDeletion();
      return expired;
    });
  }

  claimWork(now: number, leaseUntil: number, limit: number): Promise<Work[]> {
    return this.use((database) => {
      // Looking first means that an idle server never takes the write lock.
      if (database.rows('SELECT 1 FROM work WHERE due_at <= ? LIMIT 1', now).length === 0) return [];
      const claimed = database.rows<Work>(
        `UPDATE work SET due_at = ?
         WHERE (table_id, kind) IN (SELECT table_id, kind FROM work WHERE due_at <= ? ORDER BY due_at LIMIT ?)
         RETURNING table_id AS "table", kind, version`,
        leaseUntil,
        now,
        limit,
      );
      return claimed.map(({ table, kind, version }) => ({ table, kind, version }));
    });
  }

  async finishWork({ table, kind, version }: Work): Promise<void> {
    const sql = 'DELETE FROM work WHERE table_id = ? AND kind = ? AND version = ?';
    await this.use((database) => database.run(sql, table, kind, version));
  }

  serverValue(name: string, offer: string): Promise<string> {
    return this.use((database) => {
      const [row] = database.rows<{ value: string }>('SELECT value FROM server_values WHERE name = ?', name);
      if (!row) database.run('INSERT INTO server_values VALUES (?, ?)', name, offer);
      return row?.value ?? offer;
    });
  }

  async close(): Promise<void> {
    this.flush();
    this.database.close();
  }

  private flush(): void {
    if (this.waiting.length > 0) this.writeTogether(this.waiting.splice(0));
  }

  private writeTogether(batch: readonly Waiting[]): void {
    try {
      const results = this.database.transaction(() => batch.map(({ commit }) => this.write(commit)));
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      // One table's damaged rows must not refuse the moves of the others.
      if (batch.length > 1 && isDamage(error)) for (const waiting of batch) this.writeTogether([waiting]);
      else for (const { reject } of batch) reject(StoreFailure.from(error));
    }
  }

  private write({ table: id, version, at, command, change, browser, work = [] }: Commit): CommitResult {
    const { database } = this;
    const { table, events, finished = [], shelf = {} } = change;
    if (version === 1) database.run("INSERT INTO tables VALUES (?, '', 1, 0, NULL, 0) ON CONFLICT DO NOTHING", id);
    const appended = database.run(
      `INSERT INTO commits SELECT id, ?, ?, ?, ? FROM tables
       WHERE id = ? AND coalesce((SELECT max(version) FROM commits WHERE table_id = tables.id), 0) = ?
       ON CONFLICT DO NOTHING`,
      version,
      at,
      command,
      events ? JSON.stringify(events) : null,
      id,
      version - 1,
    );
    if (!appended) return command !== null && this.isStored(id, command) ? 'repeated' : 'conflict';

    if (table) {
      database.run(
        'UPDATE tables SET state = ?, first_version = ?, played = ?, pairing = ?, written_at = ? WHERE id = ?',
        JSON.stringify(table),
        table.game.firstVersion,
        Number(table.played),
        table.pairing?.hash ?? null,
        at,
        id,
      );
    }
    for (const { summary, events: log } of finished) {
      const row = [id, summary.number, summary.id, JSON.stringify(summary), JSON.stringify(log)];
      database.run('INSERT INTO games VALUES (?, ?, ?, ?, ?)', ...row);
    }
    for (const [name, words] of Object.entries(shelf)) {
      if (words) database.run('REPLACE INTO shelf VALUES (?, ?, ?)', id, name, JSON.stringify(words));
      else database.run('DELETE FROM shelf WHERE table_id = ? AND name = ?', id, name);
    }
    if (browser) database.run('REPLACE INTO browsers VALUES (?, ?, ?)', id, browser, at);
    for (const kind of work) database.run('REPLACE INTO work VALUES (?, ?, ?, ?)', id, kind, version, at);
    return 'stored';
  }

  private isStored(table: string, command: string): boolean {
    return this.database.rows('SELECT 1 FROM commits WHERE table_id = ? AND command = ?', table, command).length > 0;
  }

  private ids(sql: string, ...values: (string | number)[]): Promise<string[]> {
    return this.use((database) => database.rows<{ id: string }>(sql, ...values).map(({ id }) => id));
  }

  private async use<Result>(query: (database: Database) => Result): Promise<Result> {
    try {
      return query(this.database);
    } catch (error) {
      throw StoreFailure.from(error);
    }
  }
}

function gameFrom({ summary, events }: GameRow): FinishedGame {
  return { summary: JSON.parse(summary), events: JSON.parse(events) };
}
