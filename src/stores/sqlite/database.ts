import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { MIGRATIONS } from './migrations.js';

/** The wait blocks the server, so a locked file is given only long enough for a backup's brief locks. */
const BUSY_TIMEOUT_MS = 250;

type Value = string | number | null;

/** One SQLite file, migrated, with its prepared statements. */
export class Database {
  private readonly connection: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();

  constructor(file: string, migrations: readonly string[] = MIGRATIONS) {
    this.connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      const version = this.rows<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
      if (version > migrations.length) {
        throw new Error(
          `it was written by a newer release of Duet (schema ${version}, this one knows ${migrations.length})`,
        );
      }
      this.connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
      if (version < migrations.length) this.migrate(migrations, version);
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(...values) as Row[];
  }

  /** Gives the number of rows that were changed. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.prepared(sql).run(...values).changes);
  }

  transaction<Result>(work: () => Result): Result {
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      // A full disk may have rolled it back already.
      if (this.connection.isTransaction) this.run('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.connection.close();
  }

  private prepared(sql: string): StatementSyncInstance {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.connection.prepare(sql);
      this.statements.set(sql, statement);
    }
    return statement;
  }

  private migrate(migrations: readonly string[], from: number): void {
    this.transaction(() => {
      for (const step of migrations.slice(from)) this.connection.exec(step);
      this.connection.exec(`PRAGMA user_version = ${migrations.length}`);
    });
  }
}
