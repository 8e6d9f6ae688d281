import type { ServerStore } from '../server-store.js';
import type { Attached } from '../sqlite/attached.js';
import type { Draft } from '../sqlite/draft.js';
import type { Checked } from './backup-file.js';
import type { TableRows } from './table-rows.js';

export const EMPTY = 'it has no Duet database';
export const IN_USE = 'a Duet server is using it. Stop the server first';
export const OCCUPIED = 'it has a Duet database already. To replace that, add --force';

/** Where a server keeps its games, as the other commands see it. */
export interface Location {
  /** It holds no password. */
  readonly name: string;
  /** The games that are there. Servers may be running. */
  open(): Promise<ServerStore>;
  /** Writes one moment of the games to an empty file. Servers may be running. */
  copyTo(draft: Draft): Promise<void>;
  /** Puts a backup in place of what is there, all or nothing. Says where anything that was there has been put. */
  fillFrom(backup: Attached, checked: Checked, force: boolean): Promise<string | undefined>;
  /** Puts these rows in place of the table's, all or nothing. Servers may be running. */
  replaceTable(table: string, rows: TableRows): Promise<void>;
}
