import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../src/stores/backup/backup.js';
import { layoutAt } from '../../src/stores/backup/backup-file.js';
import { PostgresLocation } from '../../src/stores/backup/postgres-location.js';
import { MIGRATIONS as POSTGRES_STEPS } from '../../src/stores/postgres/migrations.js';
import { PostgresStore } from '../../src/stores/postgres/postgres-store.js';
import { Database } from '../../src/stores/sqlite/database.js';
import { MIGRATIONS as SQLITE_STEPS } from '../../src/stores/sqlite/migrations.js';
import { SqliteStore } from '../../src/stores/sqlite/sqlite-store.js';
import { sql, usePostgres } from '../support/postgres.js';
import { scratchFolder, serve } from '../support/server-process.js';
import { commit, tableRow } from './samples.js';

const { cluster, postgresTest } = usePostgres();
const STORED = { table: tableRow('t'), version: 1, events: [] };

describe('SQLite', () => {
  const LATER = [...SQLITE_STEPS, "ALTER TABLE tables ADD COLUMN colour TEXT; UPDATE tables SET colour = 'green'"];
  const COPY = `duet.sqlite.schema-${SQLITE_STEPS.length}`;

  async function folderWithTable() {
    const folder = scratchFolder();
    const file = join(folder, 'duet.sqlite');
    const store = new SqliteStore(file);
    await store.commit(commit('t', 1));
    await store.close();
    return { folder, file };
  }

  async function tableIn(file: string) {
    const store = new SqliteStore(file);
    return store.load('t').finally(() => store.close());
  }

  test('a migration runs once, after a copy that the earlier release can open', async () => {
    const { folder, file } = await folderWithTable();
    const databases = () => readdirSync(folder).filter((name) => !/-(wal|shm|reserve)$/.test(name));
    expect(databases()).toEqual(['duet.sqlite']);
    new Database(file, LATER).close();
    const database = new Database(file, LATER);
    expect(database.rows('SELECT id, colour FROM tables')).toEqual([{ id: 't', colour: 'green' }]);
    database.close();
    expect(databases().sort()).toEqual(['duet.sqlite', COPY]);
    expect(await tableIn(join(folder, COPY))).toEqual(STORED);
  });

  test('a migration that fails changes nothing', async () => {
    const { file } = await folderWithTable();
    const before = readFileSync(file);
    expect(() => new Database(file, [...LATER, 'DELETE FROM nowhere'])).toThrow('no such table');
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(await tableIn(file)).toEqual(STORED);
  });

  test.each([
    ['that was closed', ['']],
    ['whose server crashed', ['', '-wal']],
  ])('a newer database %s is refused, and not a byte of it changes', async (_, endings) => {
    const { file } = await folderWithTable();
    const newer = new Database(file, LATER);
    if (endings.includes('-wal')) onTestFinished(() => newer.close());
    else newer.close();
    const data = scratchFolder();
    for (const ending of endings) copyFileSync(file + ending, join(data, `duet.sqlite${ending}`));
    const bytes = () => endings.map((ending) => readFileSync(join(data, `duet.sqlite${ending}`), 'base64'));
    const before = bytes();

    await expect(serve([], data)).rejects.toThrow('written by a newer release');
    expect(bytes()).toEqual(before);
  });

  test('each write is flushed past the drive’s cache', async () => {
    const database = new Database((await folderWithTable()).file);
    onTestFinished(() => database.close());
    expect(['synchronous', 'fullfsync'].flatMap((name) => database.rows(`PRAGMA ${name}`))).toEqual([
      { synchronous: 2 },
      { fullfsync: 1 },
    ]);
  });

  test('a file that is no database is refused and left alone', () => {
    const file = join(scratchFolder(), 'duet.sqlite');
    writeFileSync(file, 'some notes '.repeat(100));
    expect(() => new SqliteStore(file)).toThrow('not a database');
    expect(readFileSync(file, 'utf8')).toBe('some notes '.repeat(100));
  });
});

describe('PostgreSQL', () => {
  // It is slow, so that nodes overlap, and it would fail a second time.
  const LATER = [...POSTGRES_STEPS, "SELECT pg_sleep(0.2); ALTER TABLE duet.tables ADD colour text DEFAULT 'green'"];
  const copies = async (url: string) =>
    (await sql(url, "SELECT nspname FROM pg_namespace WHERE nspname LIKE 'duet_schema%'")).map((row) => row.nspname);

  async function databaseWithTable() {
    const url = await cluster.newDatabase();
    const store = await PostgresStore.open(url);
    await store.commit(commit('t', 1));
    await store.close();
    return url;
  }

  async function tableIn(url: string, steps = POSTGRES_STEPS) {
    const store = await PostgresStore.open(url, steps);
    return store.load('t').finally(() => store.close());
  }

  postgresTest('each schema version has the tables and columns of SQLite’s', async () => {
    expect(POSTGRES_STEPS).toHaveLength(SQLITE_STEPS.length);
    const url = await cluster.newDatabase();
    for (let version = 1; version <= SQLITE_STEPS.length; version++) {
      await (await PostgresStore.open(url, POSTGRES_STEPS.slice(0, version))).close();
      const layout = await sql(
        url,
        `SELECT table_name AS name, array_agg(column_name::text ORDER BY ordinal_position) AS columns
         FROM information_schema.columns WHERE table_schema = 'duet' AND table_name <> 'schema_version' GROUP BY 1`,
      );
      expect(new Set(layout)).toEqual(new Set(layoutAt(version)));
    }
  });

  postgresTest('nodes that start at once migrate once, after a copy from which one can go back', async () => {
    const url = await databaseWithTable();
    expect(await Promise.all([1, 2, 3].map(() => tableIn(url, LATER)))).toEqual([STORED, STORED, STORED]);
    expect(await sql(url, 'SELECT colour FROM duet.tables')).toEqual([{ colour: 'green' }]);
    const [copy, ...more] = await copies(url);
    expect(more).toEqual([]);
    await expect(tableIn(url)).rejects.toThrow('written by a newer release');
    expect(await sql(url, 'TABLE duet.schema_version')).toEqual([{ version: LATER.length }]);

    await sql(url, `ALTER SCHEMA duet RENAME TO duet_newer; ALTER SCHEMA ${copy} RENAME TO duet`);
    const file = join(scratchFolder(), 'backup');
    await backUp(new PostgresLocation(url), file);
    await restore(new PostgresLocation(url), file, true);
    expect(await tableIn(url)).toEqual(STORED);
  });

  postgresTest('a migration that fails changes nothing', async () => {
    const url = await databaseWithTable();
    await expect(tableIn(url, [...LATER, 'DELETE FROM nowhere'])).rejects.toThrow('does not exist');
    expect([await tableIn(url), await copies(url)]).toEqual([STORED, []]);
  });

  postgresTest('there is no migration under a running node of the earlier release', async () => {
    const url = await databaseWithTable();
    const running = await PostgresStore.open(url);
    onTestFinished(() => running.close());
    await expect(tableIn(url, LATER)).rejects.toThrow('must be stopped before the upgrade');
    expect(await running.commit(commit('t', 2))).toBe('stored');
  });
});
