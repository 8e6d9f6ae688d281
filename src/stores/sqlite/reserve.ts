import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statSync } from 'node:fs';

/** Room for one step of a deletion. The reserve also grows by this much at a time. */
export const RESERVE_STEP_BYTES = 512 * 1024;
/** The log outgrows this only for as long as a backup reads it. */
const MAX_LOG_BYTES = 20 * 1024 * 1024;

/**
 * A file of filler beside the database. SQLite needs free space even to delete: first to move its write-ahead log into
 * the main file, and then to log the deletion. On a full disk, removing this file gives it that space.
 */
export class Reserve {
  private readonly path: string;

  constructor(private readonly database: string) {
    this.path = `${database}-reserve`;
  }

  /** Grows to the size of the log and one step more, as far as the disk has room. */
  keepUp(): void {
    const wanted = Math.min(sizeOf(`${this.database}-wal`), MAX_LOG_BYTES) + RESERVE_STEP_BYTES;
    try {
      // Random, because zeros take no room on a disk that compresses.
      for (let bytes = sizeOf(this.path); bytes < wanted; bytes += RESERVE_STEP_BYTES) {
        appendFileSync(this.path, randomBytes(RESERVE_STEP_BYTES), { mode: 0o600 });
      }
    } catch {
      // The disk is full, and the next write will say so.
    }
  }

  release(): void {
    rmSync(this.path, { force: true });
  }
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
