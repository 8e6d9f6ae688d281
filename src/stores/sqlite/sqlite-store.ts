import type { GameEvent } from '../../core/engine/index.js';
import type { GameSummary } from '../../core/progress/index.js';
import type { FinishedGame } from '../../core/table/index.js';
import {
  type Commit,
  type CommitResult,
  type LastChange,
  latestCredibleDue,
  type StoredTable,
  StoreFailure,
  type TableStatus,
  type Work,
} from '../../host/store.js';
import { overviewQuery, type ServerStore, statusCode, type TableOverview } from '../server-store.js';
import { CommitWriter, hasCommand } from './commit-writer.js';
import { Database } from './database.js';
import { deleteInSteps } from './delete-in-steps.js';

interface GameRow {
  readonly summary: string;
  readonly events: string;
}

function latest(column: 'version' | 'at', table: string): string {
  return `(SELECT ${column} FROM commits WHERE commits.table_id = ${table} ORDER BY version DESC LIMIT 1)`;
}

/** The default store: one file, written by one server and now and then by `duet tables`. */
export class SqliteStore implements ServerStore {
  private readonly database: Database;
  private readonly writer: CommitWriter;
  private dataVersion: number | undefined;

  constructor(file: string) {
    this.database = new Database(file);
    this.writer = new CommitWriter(this.database);
  }

  versions(tables: readonly string[]): Promise<ReadonlyMap<string, number>> {
    const sql = `SELECT id, ${latest('version', 'id')} AS version FROM tables WHERE id = ? AND first_version > 0`;
    return this.use((database) => {
      const rows = tables.flatMap((table) => database.rows<{ id: string; version: number }>(sql, table));
      return new Map(rows.map(({ id, version }) => [id, version]));
    });
  }

  changedElsewhere(): Promise<boolean> {
    return this.use((database) => {
      const before = this.dataVersion;
      this.dataVersion = database.pragma('data_version');
      return this.dataVersion !== before;
    });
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

  commit(commit: Commit): Promise<CommitResult> {
    return this.writer.write(commit);
  }

  hasCommand(table: string, command: string): Promise<boolean> {
    return this.use((database) => hasCommand(database, table, command));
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
      `SELECT table_id AS id FROM browsers WHERE browser = ? ORDER BY ${latest('at', 'browsers.table_id')} DESC LIMIT ?`,
      browser,
      limit,
    );
  }

  async tableWithPairing(hash: string): Promise<string | undefined> {
    return (await this.ids('SELECT id FROM tables WHERE pairing = ?', hash))[0];
  }

  deleteTable(table: string): Promise<void> {
    return this.use((database) => deleteInSteps(database, table));
  }

  lastChanges(status: TableStatus, from: number, to: number): Promise<LastChange[]> {
    // An ordinary move leaves the table's row alone, so `written_at` only finds the candidates.
    const sql = `SELECT id AS "table", ${latest('version', 'id')} AS version, ${latest('at', 'id')} AS at
      FROM tables WHERE status = ?1 AND written_at >= ?2 AND written_at < ?3 AND at < ?3`;
    return this.use((database) =>
      database.rows<LastChange>(sql, statusCode(status), from, to).map((row) => ({ ...row })),
    );
  }

  claimWork(now: number, leaseUntil: number, limit: number): Promise<Work[]> {
    const some = 'SELECT table_id AS "table", kind, version FROM work WHERE';
    const sql = `${some} due_at <= ? UNION ALL ${some} due_at > ? LIMIT ?`;
    const lease = 'UPDATE work SET due_at = ? WHERE table_id = ? AND kind = ?';
    return this.use((database) => {
      const due = database.rows<Work>(sql, now, latestCredibleDue(now, leaseUntil), limit);
      // An idle server never takes the write lock.
      if (due.length === 0) return [];
      database.transaction(() => due.map(({ table, kind }) => database.run(lease, leaseUntil, table, kind)));
      return due.map((row) => ({ ...row }));
    });
  }

  finishWork({ table, kind, version }: Work): Promise<void> {
    return this.change('DELETE FROM work WHERE table_id = ? AND kind = ? AND version = ?', table, kind, version);
  }

  async serverValue(name: string, offer: string): Promise<string> {
    if ((await this.readServerValue(name)) === undefined) {
      await this.change('INSERT INTO server_values VALUES (?, ?) ON CONFLICT DO NOTHING', name, offer);
    }
    return (await this.readServerValue(name)) ?? offer;
  }

  readServerValue(name: string): Promise<string | undefined> {
    const sql = 'SELECT value FROM server_values WHERE name = ?';
    return this.use((database) => database.rows<{ value: string }>(sql, name)[0]?.value);
  }

  setServerValue(name: string, value: string): Promise<void> {
    return this.change('REPLACE INTO server_values VALUES (?, ?)', name, value);
  }

  dataBytes(): Promise<number> {
    return this.use((database) => database.usedBytes());
  }

  overview(after: string, limit: number): Promise<TableOverview[]> {
    return this.use((database) => database.rows(overviewQuery('', '?1', '?2'), after, limit));
  }

  async close(): Promise<void> {
    this.writer.flush();
    this.database.close();
  }

  private async change(sql: string, ...values: (string | number)[]): Promise<void> {
    await this.use((database) => database.transaction(() => database.run(sql, ...values)));
  }

  private ids(sql: string, ...values: (string | number)[]): Promise<string[]> {
    return this.use((database) => database.rows<{ id: string }>(sql, ...values).map(({ id }) => id));
  }

  private async use<Result>(query: (database: Database) => Result | Promise<Result>): Promise<Result> {
    try {
      return await query(this.database);
    } catch (error) {
      throw StoreFailure.from(error);
    }
  }
}

function gameFrom({ summary, events }: GameRow): FinishedGame {
  return { summary: JSON.parse(summary), events: JSON.parse(events) };
}
