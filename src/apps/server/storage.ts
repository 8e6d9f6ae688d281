import type { ServerStore } from '../../stores/server-store.js';
import { databaseFile, makeFolder } from '../files/data-folder.js';
import type { ServerOptions } from './options.js';

export interface Storage {
  readonly store: ServerStore;
  /** Where the games are, for the host to read. It holds no password. */
  readonly location: string;
  close(): Promise<void>;
}

/** Loads only the driver that is used. */
export function openStorage({ data, databaseUrl }: ServerOptions): Promise<Storage> {
  return databaseUrl ? openPostgres(databaseUrl) : openFolder(data);
}

async function openFolder(data: string): Promise<Storage> {
  const { lockFolder } = await import('../../stores/sqlite/folder-lock.js');
  const { SqliteStore } = await import('../../stores/sqlite/sqlite-store.js');
  const { removeAbandonedDrafts } = await import('../../stores/sqlite/draft.js');
  let unlock: (() => void) | undefined;
  try {
    makeFolder(data);
    unlock = lockFolder(data);
    if (!unlock) throw new Error('another Duet server is using it');
    removeAbandonedDrafts(databaseFile(data));
    const store = new SqliteStore(databaseFile(data));
    return { store, location: data, close: () => store.close().finally(unlock) };
  } catch (error) {
    unlock?.();
    throw new Error(`Cannot keep games in ${data}: ${(error as Error).message}. Choose another folder with --data.`);
  }
}

async function openPostgres(url: string): Promise<Storage> {
  const { describeDatabase } = await import('../../stores/postgres/connection.js');
  const { PostgresStore } = await import('../../stores/postgres/postgres-store.js');
  const location = describeDatabase(url);
  try {
    const store = await PostgresStore.open(url);
    return { store, location, close: () => store.close() };
  } catch (error) {
    throw new Error(`Cannot keep games in ${location}: ${(error as Error).message}.`);
  }
}
