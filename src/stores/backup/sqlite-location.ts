import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { timeInName } from '../schema-version.js';
import type { ServerStore } from '../server-store.js';
import { type Attached, withFile } from '../sqlite/attached.js';
import { Database } from '../sqlite/database.js';
import { Draft } from '../sqlite/draft.js';
import { lockFolder } from '../sqlite/folder-lock.js';
import { MIGRATIONS } from '../sqlite/migrations.js';
import { SqliteStore } from '../sqlite/sqlite-store.js';
import type { Checked } from './backup-file.js';
import { EMPTY, IN_USE, type Location, OCCUPIED } from './location.js';
import type { TableRows } from './table-rows.js';

/** The SQLite file of a data folder. */
export class SqliteLocation implements Location {
  readonly name: string;

  constructor(
    private readonly file: string,
    private readonly makeFolder: (folder: string) => void,
  ) {
    this.name = dirname(file);
  }

  async open(): Promise<ServerStore> {
    if (!existsSync(this.file)) throw new Error(EMPTY);
    const isOld = (await withFile(this.file, (database) => database.schemaVersion())) < MIGRATIONS.length;
    // Opening an old database upgrades it, which must not happen under a server.
    const unlock = isOld ? lockFolder(this.name) : () => {};
    if (!unlock) throw new Error('a server of an earlier release is using it. Stop the server first');
    try {
      return new SqliteStore(this.file);
    } finally {
      unlock();
    }
  }

  async copyTo(draft: Draft): Promise<void> {
    if (!existsSync(this.file)) throw new Error(EMPTY);
    await withFile(this.file, (database) => draft.copy(database));
  }

  async fillFrom(backup: Attached, _checked: Checked, force: boolean): Promise<string | undefined> {
    this.makeFolder(this.name);
    const unlock = lockFolder(this.name);
    if (!unlock) throw new Error(IN_USE);
    let draft: Draft | undefined;
    try {
      const occupied = existsSync(this.file);
      if (occupied && !force) throw new Error(OCCUPIED);
      draft = new Draft(this.file);
      draft.copy(backup);
      const aside = this.setAside();
      draft.publish();
      return occupied ? aside : undefined;
    } finally {
      draft?.discard();
      unlock();
    }
  }

  async replaceTable(table: string, rows: TableRows): Promise<void> {
    const database = new Database(this.file);
    try {
      database.transaction(() => {
        const [latest] = database.rows<{ version: number | null }>(
          'SELECT max(version) AS version FROM commits WHERE table_id = ?',
          table,
        );
        database.run('DELETE FROM tables WHERE id = ?', table);
        for (const [name, ofName] of rows(latest?.version ?? 0)) {
          for (const row of ofName) {
            const columns = Object.keys(row);
            database.run(`INSERT INTO ${name} (${columns}) VALUES (${columns.map(() => '?')})`, ...Object.values(row));
          }
        }
      });
    } finally {
      database.close();
    }
  }

  /** A log goes with its database: it may hold the last moves, and it would ruin any other. */
  private setAside(): string {
    let aside = `${this.file}.replaced-${timeInName()}`;
    while (existsSync(aside)) aside += '_';
    for (const ending of ['', '-wal', '-journal']) {
      if (existsSync(this.file + ending)) renameSync(this.file + ending, aside + ending);
    }
    rmSync(`${this.file}-shm`, { force: true });
    return aside;
  }
}
