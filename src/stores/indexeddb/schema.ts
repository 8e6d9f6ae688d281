import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { GameEvent } from '../../core/engine/index.js';
import type { FinishedGame, Table } from '../../core/table/index.js';
import type { Work, WorkKind } from '../../host/store.js';

const VERSION = 1;

/** A row that lacks an indexed field is left out of that index. */
export interface Schema extends DBSchema {
  tables: {
    key: string;
    value: { table: Table; version: number; changedAt: number };
    // Only the first release used `unplayedAt`, and `values` below.
    indexes: { changedAt: number; unplayedAt: number; pairing: string };
  };
  commits: {
    key: [string, number];
    value: { table: string; version: number; command?: string; events: readonly GameEvent[] };
    indexes: { command: [string, string] };
  };
  games: { key: [string, number]; value: FinishedGame & { table: string }; indexes: { id: [string, string] } };
  shelf: { key: [string, string]; value: readonly string[] };
  browsers: {
    key: [string, string];
    value: { table: string; browser: string; since: number };
    indexes: { latest: [string, number] };
  };
  work: { key: [string, WorkKind]; value: Work & { dueAt: number }; indexes: { dueAt: number } };
  values: { key: string; value: string };
}

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

/** The object stores whose keys begin with a table's id. */
export const PARTS_OF_A_TABLE = ['commits', 'games', 'shelf', 'browsers', 'work'] as const;

/** `onLost` is called when the connection ends without being asked to. */
export async function openDatabase(name: string, onLost: () => void): Promise<Database> {
  try {
    const database: Database = await openDB<Schema>(name, VERSION, {
      upgrade: createStores,
      terminated: onLost,
      // Another tab wants to upgrade or delete the database, and would wait for this one for ever.
      blocking: () => {
        database.close();
        onLost();
      },
    });
    return database;
  } catch (error) {
    if ((error as Error).name !== 'VersionError') throw error;
    throw new Error('These games were stored by a newer release of Duet. Reload the page.');
  }
}

function createStores(database: Database): void {
  const tables = database.createObjectStore('tables', { keyPath: 'table.id' });
  tables.createIndex('changedAt', 'changedAt');
  tables.createIndex('unplayedAt', 'unplayedAt');
  tables.createIndex('pairing', 'table.pairing.hash');
  database.createObjectStore('commits', { keyPath: ['table', 'version'] }).createIndex('command', ['table', 'command']);
  database
    .createObjectStore('games', { keyPath: ['table', 'summary.number'] })
    .createIndex('id', ['table', 'summary.id']);
  database.createObjectStore('shelf');
  database.createObjectStore('browsers', { keyPath: ['table', 'browser'] }).createIndex('latest', ['browser', 'since']);
  database.createObjectStore('work', { keyPath: ['table', 'kind'] }).createIndex('dueAt', 'dueAt');
  database.createObjectStore('values');
}

/** Every key of two parts with this first part. An array sorts after any number or string. */
export function keysOf(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}
