import { type Change, emptyTable, type FinishedGame, type ReadShelf } from '../../core/table/index.js';
import type { Services } from '../services.js';
import { type Commit, StoreFailure, tableStatus } from '../store.js';

/** Of the file's text. Storing this much holds up other tables for a few milliseconds. */
const BYTES_A_COMMIT = 512 * 1024;

/**
 * A new table on its way into the store. A small one is a single commit. A long past goes in by steps, under a row
 * that is `unfinished` until the last of them, so that players get all of the table or none of it.
 */
export class TableDraft {
  /** The version of the next commit. */
  version = 1;
  private finished: FinishedGame[] = [];
  private shelf: NonNullable<Change['shelf']> = {};
  private bytes = 0;
  /** Whether the store holds steps of this draft, and no table yet. */
  private isPartStored = false;

  constructor(
    private readonly services: Services,
    readonly id: string,
  ) {}

  readonly readShelf: ReadShelf = async (name) =>
    name in this.shelf || this.version === 1
      ? (this.shelf[name] ?? undefined)
      : this.services.store.readShelf(this.id, name);

  async add({ finished = [], shelf }: Change, bytes = 0): Promise<void> {
    this.finished.push(...finished);
    if (shelf) this.shelf = { ...this.shelf, ...shelf };
    this.bytes += bytes;
    if (this.bytes < BYTES_A_COMMIT) return;
    const stored = await this.commit(this.version === 1 ? { table: emptyTable(this.id, []) } : {});
    this.isPartStored = stored;
    if (!stored) throw new StoreFailure('storage-unavailable', 'Another request is making the same table');
  }

  /** False if there is such a table already. */
  async finish(change: Change, browser: Commit['browser']): Promise<boolean> {
    const stored = await this.commit(change, browser);
    this.isPartStored = false;
    return stored;
  }

  /** Does nothing once it is finished. What a crash leaves behind is erased by upkeep. */
  async discard(): Promise<void> {
    if (this.isPartStored) await this.services.store.deleteTable(this.id).catch(this.services.report);
  }

  private async commit(own: Change, browser?: string): Promise<boolean> {
    const { store, now } = this.services;
    const change = { ...own, finished: this.finished, shelf: { ...this.shelf, ...own.shelf } };
    const commit = { table: this.id, version: this.version, at: now(), command: null, change, browser };
    let result = await store.commit(commit);
    if (result !== 'stored' && this.version === 1 && (await this.isLeftOver())) {
      await store.deleteTable(this.id);
      result = await store.commit(commit);
    }
    this.version++;
    this.finished = [];
    this.shelf = {};
    this.bytes = 0;
    return result === 'stored';
  }

  /** A request that is repeated after a crash finds the steps of its first try. */
  private async isLeftOver(): Promise<boolean> {
    const stored = await this.services.store.load(this.id);
    return stored !== undefined && tableStatus(stored.table) === 'unfinished';
  }
}
