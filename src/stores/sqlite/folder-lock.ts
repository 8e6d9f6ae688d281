import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

/** A server that is stopping may hold the lock a moment longer. */
const WAIT_MS = 1500;

/**
 * Takes a data folder for this process, and gives the way to release it; undefined if another process has it.
 * The lock is the operating system's, on an empty database, so a crash releases it.
 */
export function lockFolder(folder: string): (() => void) | undefined {
  const lock = new DatabaseSync(join(folder, 'server.lock'), { timeout: WAIT_MS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (/locked|busy/i.test(String(error))) return undefined;
    throw error;
  }
}
