import type { Attached, Draft } from '../sqlite/files.js';
import type { Checked } from './backup-file.js';

export const EMPTY = 'it has no Duet database';
export const IN_USE = 'a Duet server is using it. Stop the server first';
export const OCCUPIED = 'it has a Duet database already. To replace that, add --force';

/** Where a server keeps its games, as `duet backup` and `duet restore` see it. */
export interface Location {
  /** It holds no password. */
  readonly name: string;
  /** Writes one moment of the games to an empty file. Servers may be running. */
  copyTo(draft: Draft): Promise<void>;
  /** Puts a backup in place of what is there, all or nothing. Says where anything that was there has been put. */
  fillFrom(backup: Attached, checked: Checked, force: boolean): Promise<string | undefined>;
}
