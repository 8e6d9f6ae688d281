import type { Database } from './database.js';

/** Rewriting the file holds up the server, so it is done seldom, and only while that is brief. */
const MAX_REWRITE_BYTES = 16 * 1024 * 1024;
const REWRITE_EVERY_MS = 60_000;
const RETRY_MS = 10_000;

/**
 * Removes what a deletion leaves on disk. `secure_delete` zeroes the rows themselves, but their text is still in the
 * write-ahead log, and now and then in the unused part of a page from which a row was once moved.
 */
export class Eraser {
  private owesRewrite = false;
  private rewrittenAt = Number.NEGATIVE_INFINITY;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly database: Database) {}

  afterDeletion(): void {
    this.owesRewrite = true;
    this.sweep();
  }

  /** Also leaves every game in the file itself, with none in the log. */
  finish(): void {
    this.rewrittenAt = Number.NEGATIVE_INFINITY;
    this.sweep();
    clearTimeout(this.retry);
  }

  private sweep(): void {
    clearTimeout(this.retry);
    try {
      if (this.owesRewrite && performance.now() - this.rewrittenAt >= REWRITE_EVERY_MS) this.rewrite();
      if (this.database.emptyLog() && !this.owesRewrite) return;
    } catch {
      // The deletion stands, and a disk that is full or failing will show at the next commit.
    }
    this.retry = setTimeout(() => this.sweep(), RETRY_MS).unref();
  }

  private rewrite(): void {
    this.rewrittenAt = performance.now();
    if (this.database.usedBytes() <= MAX_REWRITE_BYTES) this.database.run('VACUUM');
    this.owesRewrite = false;
  }
}
