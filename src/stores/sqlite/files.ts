import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';

const READ_TIMEOUT_MS = 5000;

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

  iterate(sql: string): Iterable<object> {
    const statement = this.connection.prepare(sql);
    this.iterated.push(statement);
    return statement.iterate();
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

/** A file that is written under another name, so that its own never stands for half of it. */
export class Draft {
  readonly path: string;

  constructor(private readonly file: string) {
    this.path = `${file}.${process.pid}.partial`;
    // It will hold the keys of running games.
    writeFileSync(this.path, '', { mode: 0o600 });
  }

  /** Fills it with one moment of a database. Writers carry on meanwhile. */
  copy(source: Attached): void {
    source.connection.prepare('VACUUM file INTO ?').run(this.path);
  }

  publish(): void {
    flush(this.path, 'r+');
    renameSync(this.path, this.file);
    // Windows cannot open a folder.
    if (process.platform !== 'win32') flush(dirname(this.file), 'r');
  }

  /** Does nothing once it is published. */
  discard(): void {
    for (const ending of ['', '-journal']) rmSync(this.path + ending, { force: true });
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
