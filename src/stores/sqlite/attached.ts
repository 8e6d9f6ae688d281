import { existsSync } from 'node:fs';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';

const READ_TIMEOUT_MS = 5000;

export type Row = Record<string, string | number | null>;

/**
 * A database file, attached under the name `file` to a connection in memory. The driver keeps a connection's own file
 * open until its statements are garbage-collected, and Windows renames no open file. An attached one is let go at once.
 */
export class Attached {
  readonly connection: DatabaseSyncInstance;
  /** The driver's iterator does not keep its statement from being garbage-collected. */
  private readonly iterated: StatementSyncInstance[] = [];

  constructor(path: string) {
    // On leaving, a writer would fold a log that is there into the file, and a reader would leave a new log behind.
    this.connection = new DatabaseSync(':memory:', { readOnly: existsSync(`${path}-wal`), timeout: READ_TIMEOUT_MS });
    this.connection.prepare('ATTACH ? AS file').run(path);
  }

  /** The first column of each row. */
  values<Value>(sql: string, ...parameters: string[]): Value[] {
    const rows: Record<string, Value>[] = this.connection.prepare(sql).all(...parameters);
    return rows.flatMap((row) => Object.values(row).slice(0, 1));
  }

  iterate(sql: string, ...parameters: string[]): Iterable<Row> {
    const statement = this.connection.prepare(sql);
    this.iterated.push(statement);
    return statement.iterate(...parameters);
  }

  schemaVersion(): number {
    return this.values<number>('PRAGMA file.user_version')[0] ?? 0;
  }

  close(): void {
    if (this.connection.isTransaction) this.connection.exec('ROLLBACK');
    this.connection.exec('DETACH file');
    this.connection.close();
  }
}

/** A server may be using the file. Reading it this way changes no byte of it. */
export async function withFile<Result>(
  path: string,
  use: (file: Attached) => Result | Promise<Result>,
): Promise<Result> {
  const file = new Attached(path);
  try {
    return await use(file);
  } finally {
    file.close();
  }
}
