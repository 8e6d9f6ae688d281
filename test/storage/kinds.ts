import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import type { Store } from '../../src/host/store.js';
import { IndexedDbStore } from '../../src/stores/indexeddb/indexeddb-store.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { PostgresStore } from '../../src/stores/postgres/postgres-store.js';
import { SqliteStore } from '../../src/stores/sqlite/sqlite-store.js';
import { sql, usePostgres } from '../support/postgres.js';
import { scratchFolder } from '../support/server-process.js';

/** The four stores, for `describe.each`. Call it once, at the top of a test file. */
export function useEveryStore() {
  const { cluster, postgresTest } = usePostgres();
  let database: Promise<string> | undefined;

  async function emptiedDatabase() {
    database ??= cluster.newDatabase();
    await sql(await database, 'DROP SCHEMA IF EXISTS duet CASCADE');
    return database;
  }

  return [
    { kind: 'memory', test, place: () => '', connect: () => new MemoryStore() },
    {
      kind: 'sqlite',
      test,
      lasts: true,
      serves: true,
      place: () => join(scratchFolder(), 'duet.sqlite'),
      connect: (file: string) => new SqliteStore(file),
    },
    { kind: 'indexeddb', test, lasts: true, shared: true, place: () => randomUUID(), connect: IndexedDbStore.open },
    {
      kind: 'postgres',
      test: postgresTest,
      lasts: true,
      shared: true,
      serves: true,
      place: emptiedDatabase,
      connect: PostgresStore.open,
    },
  ].map((kind) => ({
    ...kind,
    /** A new store, or another connection to the one that is `at` a place. It is closed when the test ends. */
    async open(at?: string): Promise<Store> {
      const store = await kind.connect(at ?? (await kind.place()));
      onTestFinished(() => store.close());
      return store;
    },
  }));
}
