import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { timeInName } from '../schema-version.js';
import { type Attached, Draft, withFile } from '../sqlite/files.js';
import { lockFolder } from '../sqlite/folder-lock.js';
import type { Checked } from './backup-file.js';
import { EMPTY, IN_USE, type Location, OCCUPIED } from './location.js';

/** The SQLite file of a data folder. */
export class SqliteLocation implements Location {
  readonly name: string;

  constructor(
    private readonly file: string,
    private readonly makeFolder: (folder: string) => void,
  ) {
    this.name = dirname(file);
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
