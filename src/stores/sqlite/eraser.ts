import type { DatabaseSyncInstance } from '@photostructure/sqlite';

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

  constructor(private readonly connection: DatabaseSyncInstance) {}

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
      // A backup that is under way holds the log.
      const { busy } = this.connection.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get();
      if (!busy && !this.owesRewrite) return;
    } catch {
      // The deletion stands, and a disk that is full or failing will show at the next commit.
    }
    this.retry = setTimeout(() => this.sweep(), RETRY_MS).unref();
  }

  private rewrite(): void {
    this.rewrittenAt = performance.now();
    const used = '(page_count - freelist_count) * page_size AS bytes';
    const { bytes } = this.connection
      .prepare(`SELECT ${used} FROM pragma_page_count, pragma_freelist_count, pragma_page_size`)
      .get();
    if (bytes <= MAX_REWRITE_BYTES) this.connection.exec('VACUUM');
    this.owesRewrite = false;
  }
}
