import { statfsSync, statSync } from 'node:fs';
import { StoreFailure } from '../../host/store.js';
import type { ServerStore } from '../../stores/server-store.js';
import { databaseFile } from '../files/data-folder.js';
import type { ServerOptions } from './options.js';

/** Anyone may ask, and each write waits for the disk. */
const PASS_LASTS_MS = 1000;
/** With less, the one page of the check might fit where a deal would not. */
const LEAST_FREE_BYTES = 512 * 1024;

/** Tells whether moves can be stored, by storing something. A database that can only be read is not well. */
export class Health {
  private passedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly store: ServerStore,
    private readonly options: ServerOptions,
  ) {}

  /** Throws a `StoreFailure`. */
  async check(): Promise<void> {
    if (!this.options.databaseUrl && (await this.freeBytes()) < LEAST_FREE_BYTES) {
      throw new StoreFailure('storage-unavailable', 'The disk is full');
    }
    if (performance.now() - this.passedAt < PASS_LASTS_MS) return;
    await this.store.setServerValue('health-checked-at', String(Date.now()));
    this.passedAt = performance.now();
  }

  /** Something has failed, so the last pass counts no longer. */
  doubt(): void {
    this.passedAt = Number.NEGATIVE_INFINITY;
  }

  /** On the disk, and inside the database where tables have been erased. */
  private async freeBytes(): Promise<number> {
    const { bavail, bsize } = statfsSync(this.options.data);
    const unused = statSync(databaseFile(this.options.data)).size - (await this.store.dataBytes());
    return bavail * bsize + Math.max(0, unused);
  }
}
