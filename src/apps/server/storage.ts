import type { Store } from '../../host/store.js';
import { lockFolder } from '../../stores/sqlite/folder-lock.js';
import { SqliteStore } from '../../stores/sqlite/sqlite-store.js';
import { databaseFile, makeFolder } from '../files/data-folder.js';
import type { ServerOptions } from './options.js';

export interface Storage {
  readonly store: Store;
  /** Where the games are, for the host to read. It holds no password. */
  readonly place: string;
  close(): Promise<void>;
}

export async function openStorage({ data }: ServerOptions): Promise<Storage> {
  let unlock: (() => void) | undefined;
  try {
    makeFolder(data);
    unlock = lockFolder(data);
    if (!unlock) throw new Error('another Duet server is using it');
    const store = new SqliteStore(databaseFile(data));
    return { store, place: data, close: () => store.close().finally(unlock) };
  } catch (error) {
    unlock?.();
    throw new Error(`Cannot keep games in ${data}: ${(error as Error).message}. Choose another folder with --data.`);
  }
}
