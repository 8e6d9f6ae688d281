import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Attached } from './attached.js';

/** The name that a draft is for, the mark that it is Duet's, and its writer. The first release left no mark. */
const DRAFT_NAME = /^(.+)\.(duet-)?(\d+)\.partial(?:-journal)?$/;
/** After this long, a living process of that number is taken to be another. */
const ABANDONED_MS = 86_400_000;

/** A file that is written under another name, so that its own never stands for half of it. */
export class Draft {
  readonly path: string;

  constructor(private readonly file: string) {
    this.path = `${file}.duet-${process.pid}.partial`;
    removeAbandonedDrafts(file);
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

/** Removes what a backup, restore or upgrade that was killed has left beside a file. Nobody else's files are touched. */
export function removeAbandonedDrafts(file: string): void {
  for (const name of readdirSync(dirname(file))) {
    const [, target, mark, writer] = DRAFT_NAME.exec(name) ?? [];
    if (!mark && !target?.startsWith(basename(file))) continue;
    const path = join(dirname(file), name);
    try {
      if (!isRunning(Number(writer)) || Date.now() - statSync(path).mtimeMs > ABANDONED_MS) rmSync(path);
    } catch {
      // It is another user's, or has just been finished.
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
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
