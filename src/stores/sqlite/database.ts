import { existsSync } from 'node:fs';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { refuseNewer } from '../schema-version.js';
import { Attached } from './attached.js';
import { Draft } from './draft.js';
import { Eraser } from './eraser.js';
import { MIGRATIONS } from './migrations.js';
import { RESERVE_STEP_BYTES, Reserve } from './reserve.js';

/** The wait blocks the server, so a locked file is given only long enough for a backup's brief locks. */
const BUSY_TIMEOUT_MS = 250;
/** A page that many moves touch is copied to the main file once a checkpoint, so fewer checkpoints copy less. */
const CHECKPOINT_PAGES = 4000;
const SQLITE_IOERR = 10;
const SQLITE_CORRUPT = 11;
const SQLITE_FULL = 13;
const SQLITE_CONSTRAINT = 19;

type Value = string | number | null;

/** One SQLite file, migrated, with its prepared statements. */
export class Database {
  readonly eraser: Eraser;
  private readonly connection: DatabaseSyncInstance;
  private readonly reserve: Reserve;
  private readonly statements = new Map<string, StatementSyncInstance>();

  constructor(file: string, migrations: readonly string[] = MIGRATIONS) {
    this.reserve = new Reserve(file);
    // Opening needs a little room too.
    this.reserve.release();
    const version = existsSync(file) ? prepareForOpening(file, migrations) : 0;
    this.connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
    this.eraser = new Eraser(this);
    try {
      this.connection.exec(
        'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON',
      );
      // On macOS a plain fsync leaves the data in the drive's cache, where a power cut loses it.
      this.connection.exec(`PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
      if (version < migrations.length) this.migrate(migrations, version);
      this.reserve.keepUp();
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

  /**
   * On a full disk it makes what room it can and tries once more. The reserve is lent only to a deletion, or to a write
   * that fits into pages which a deletion has freed: either gives it back at the next checkpoint.
   */
  transaction<Result>(work: () => Result, { deletes = false } = {}): Result {
    try {
      return this.atomically(work);
    } catch (error) {
      if (!mayBeFullDisk(error)) throw error;
      this.reserve.release();
      this.emptyLog();
      const borrows = !deletes && this.pragma('freelist_count') * this.pragma('page_size') >= RESERVE_STEP_BYTES;
      if (!deletes && !borrows) this.reserve.keepUp();
      const pages = this.pragma('page_count');
      return this.atomically(() => {
        const result = work();
        if (borrows && this.pragma('page_count') > pages) throw error;
        return result;
      });
    } finally {
      this.reserve.keepUp();
    }
  }

  /** Moves the write-ahead log into the file. False if a backup is reading it, which is not waited for. */
  emptyLog(): boolean {
    this.connection.exec('PRAGMA busy_timeout = 0');
    try {
      return !this.connection.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get().busy;
    } finally {
      this.connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  usedBytes(): number {
    return (this.pragma('page_count') - this.pragma('freelist_count')) * this.pragma('page_size');
  }

  pragma(name: string): number {
    return this.rows<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
  }

  close(): void {
    // The driver may put off closing, and with it the last checkpoint, past the end of the process.
    if (this.connection.isOpen) this.eraser.finish();
    this.connection.close();
  }

  private atomically<Result>(work: () => Result): Result {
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

  private prepared(sql: string): StatementSyncInstance {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.connection.prepare(sql);
      this.statements.set(sql, statement);
    }
    return statement;
  }

  private migrate(migrations: readonly string[], from: number): void {
    this.atomically(() => {
      for (const step of migrations.slice(from)) this.connection.exec(step);
      this.connection.exec(`PRAGMA user_version = ${migrations.length}`);
    });
  }
}

/** Whether the fault lies in the rows that were touched, and not in the disk or a lock. */
export function isDamage(error: unknown): boolean {
  return [SQLITE_CORRUPT, SQLITE_CONSTRAINT].includes(codeOf(error));
}

/** A quota that has run out shows as a plain fault of the disk. */
function mayBeFullDisk(error: unknown): boolean {
  return [SQLITE_FULL, SQLITE_IOERR].includes(codeOf(error));
}

function codeOf(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

/** Gives the file's schema version. A newer one is refused, and an older one is copied before anything is written. */
function prepareForOpening(file: string, migrations: readonly string[]): number {
  const database = new Attached(file);
  let copy: Draft | undefined;
  try {
    const version = database.schemaVersion();
    refuseNewer(version, migrations);
    if (version > 0 && version < migrations.length) {
      copy = new Draft(`${file}.schema-${version}`);
      copy.copy(database);
      copy.publish();
    }
    return version;
  } finally {
    copy?.discard();
    database.close();
  }
}
