import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { makeFolder } from '../../src/apps/files/data-folder.js';
import { backUp, restore } from '../../src/stores/backup/backup.js';
import { PostgresLocation } from '../../src/stores/backup/postgres-location.js';
import { SqliteLocation } from '../../src/stores/backup/sqlite-location.js';
import { SqliteStore } from '../../src/stores/sqlite/sqlite-store.js';
import { CLUE, must, type Pair, Player, seatPair, win } from '../support/players.js';
import { sql, usePostgres } from '../support/postgres.js';
import { CLI, duet, type ServerProcess, scratchFolder, serve } from '../support/server-process.js';
import { overNetwork } from '../support/wire.js';
import { AWKWARD, commit, finishedGame } from './samples.js';

const { cluster, postgresTest } = usePostgres();
const newFile = () => join(scratchFolder(), 'games.backup');
const locationOf = (folder: string) => new SqliteLocation(join(folder, 'duet.sqlite'), makeFolder);
const refusal = (cause: string) => ({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });

function movedTo(server: ServerProcess, { table, a, b }: Pair): Pair {
  const transport = overNetwork(server);
  return { table, a: new Player(transport, table, a.token), b: new Player(transport, table, b.token) };
}

/** Backs up a server that has a finished game and a running one, while another table keeps writing. */
async function backUpUnderPlay(server: ServerProcess, place: string[]) {
  const pair = await seatPair(overNetwork(server));
  await win(pair);
  await pair.a.play({ type: 'new-game' });
  const view = await pair.a.play(CLUE);
  const busy = await seatPair(overNetwork(server));
  const file = newFile();
  let copying = true;
  const copied = promisify(execFile)(process.execPath, [CLI, 'backup', file, ...place]).finally(() => {
    copying = false;
  });
  while (copying) await busy.a.play({ type: 'new-game', abandon: true });
  expect((await copied).stdout).toContain('Copied 2 tables with 1 finished game');
  return { file, pair, view };
}

async function playOn(server: ServerProcess, { pair, view }: Awaited<ReturnType<typeof backUpUnderPlay>>) {
  const moved = movedTo(server, pair);
  expect(await moved.a.look()).toEqual(view);
  await moved.b.play({ type: 'guess', card: (await moved.a.open('assassin'))[0] });
  expect((await must(moved.b.history())).games.map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
}

/** A stopped server's folder with these tables, and a backup of it. */
async function backupOf(tables: string[], games = 1) {
  const data = scratchFolder();
  const store = new SqliteStore(join(data, 'duet.sqlite'));
  const finished = Array.from({ length: games }, (_, index) => finishedGame(index + 1, AWKWARD.repeat(20)));
  const change = { finished, shelf: { 'list:猫': [AWKWARD] } };
  for (const id of tables) {
    await store.commit(commit(id, 1, { at: Date.now(), command: 'c', change, browser: 'b', work: ['computer'] }));
  }
  await store.serverValue('keys', 'secret');
  await store.close();
  const file = newFile();
  await backUp(locationOf(data), file);
  return { data, file };
}

function inside(file: string, statement: string) {
  const database = new DatabaseSync(file, { enableForeignKeyConstraints: false });
  try {
    return database.prepare(statement).all();
  } finally {
    database.close();
  }
}

test('a running server is backed up, and play goes on from the copy', async () => {
  const server = await serve(['--no-rate-limit']);
  const backup = await backUpUnderPlay(server, ['--data', server.data]);
  expect(readdirSync(join(backup.file, '..'))).toEqual(['games.backup']);
  if (process.platform !== 'win32') expect(statSync(backup.file).mode & 0o777).toBe(0o600);
  expect(duet(['restore', backup.file, '--data', server.data, '--force'])).toEqual(refusal('Stop the server first'));

  const data = join(scratchFolder(), 'new', 'folder');
  expect(duet(['restore', backup.file, '--data', data])).toMatchObject({ status: 0, stderr: '' });
  await playOn(await serve([], data), backup);
});

test('once a server has stopped, its one file holds every game', async () => {
  const server = await serve();
  const { table } = await seatPair(overNetwork(server));
  await server.stop();
  const file = newFile();
  copyFileSync(join(server.data, 'duet.sqlite'), file);
  expect(inside(file, 'SELECT id FROM tables')).toEqual([{ id: table }]);
});

test('restore replaces games only with --force, and sets them aside with their last moves', async () => {
  const { file } = await backupOf(['restored']);
  const crashed = await serve();
  const { table } = await seatPair(overNetwork(crashed));
  await crashed.stop('SIGKILL');
  const bytes = () => ['', '-wal'].map((ending) => readFileSync(join(crashed.data, `duet.sqlite${ending}`), 'base64'));
  const before = bytes();
  expect(duet(['restore', file, '--data', crashed.data])).toEqual(refusal('add --force'));
  expect(bytes()).toEqual(before);

  const { stdout } = duet(['restore', file, '--data', crashed.data, '--force']);
  expect(inside(join(crashed.data, 'duet.sqlite'), 'SELECT id FROM tables')).toEqual([{ id: 'restored' }]);
  expect(inside(/kept in (.*)\n/.exec(stdout)?.[1] ?? '', 'SELECT id FROM tables')).toEqual([{ id: table }]);
});

test.each<[string, string, (file: string) => unknown]>([
  ['is empty', 'not a backup of Duet', (file) => writeFileSync(file, '')],
  ['is text', 'not a backup of Duet', (file) => writeFileSync(file, '{"format":"duet-table"}'.repeat(99))],
  ['is another program’s', 'not a backup of Duet', (file) => inside(file, 'PRAGMA application_id = 7')],
  ['is from a newer release', 'newer release', (file) => inside(file, 'PRAGMA user_version = 999')],
  ['is cut short', 'damaged', (file) => writeFileSync(file, readFileSync(file).subarray(0, -5000))],
  ['has a bad page', 'damaged', (file) => writeFileSync(file, readFileSync(file).fill(255, 8192, 12_288))],
  ['lacks a part', 'damaged', (file) => inside(file, 'DROP TABLE shelf')],
  ['has orphans', 'damaged', (file) => inside(file, 'DELETE FROM tables')],
])('a file that %s is refused before anything is touched', async (_, cause, spoil) => {
  const { data, file } = await backupOf(['t']);
  spoil(file);
  const before = readFileSync(join(data, 'duet.sqlite'));
  await expect(restore(locationOf(data), file, true)).rejects.toThrow(
    new RegExp(`^Cannot restore ${file}: .*${cause}`),
  );
  expect(readFileSync(join(data, 'duet.sqlite')).equals(before)).toBe(true);
  expect(readdirSync(data).filter((name) => !/-(wal|shm|reserve)$/.test(name))).toEqual(['duet.sqlite']);
});

test('one unreadable table is named, and does not hold up the others', async () => {
  const { file } = await backupOf(['sound', 'spoilt']);
  inside(file, "UPDATE games SET events = '[{' WHERE table_id = 'spoilt'");
  expect(duet(['restore', file, '--data', scratchFolder()])).toEqual({
    status: 0,
    stdout: expect.stringContaining('Restored 2 tables'),
    stderr: 'duet: warning: unreadable rows in 1 table: spoilt\n',
  });
});

test('backup and restore refuse a slip of the hand', async () => {
  const { data, file } = await backupOf(['t']);
  const [database, missing] = [join(data, 'duet.sqlite'), join(data, 'missing')];
  expect(duet(['backup', file, '--data', data])).toEqual(refusal('add --force'));
  expect(duet(['backup', database, '--data', data, '--force'])).toEqual(refusal('belongs to the server'));
  expect(duet(['backup', join(missing, 'file'), '--data', data])).toEqual(refusal('there is no folder'));
  expect(duet(['backup', file, '--data', missing, '--force'])).toEqual(refusal('has no Duet database'));
  expect(duet(['restore', missing, '--data', data])).toEqual(refusal('no such file'));
  expect(duet(['restore', database, '--data', data, '--force'])).toEqual(refusal('onto itself'));
  expect([existsSync(missing), inside(file, 'SELECT id FROM tables')]).toEqual([false, [{ id: 't' }]]);
  copyFileSync(CLI, file);
  expect(duet(['backup', file, '--data', data, '--force']).status).toBe(0);
  expect(inside(file, 'SELECT id FROM tables')).toEqual([{ id: 't' }]);
});

postgresTest('games move from SQLite to PostgreSQL and back, and play goes on', async () => {
  const first = await serve(['--no-rate-limit']);
  const backup = await backUpUnderPlay(first, ['--data', first.data]);
  const place = ['--database-url', await cluster.newDatabase()];
  const restored = duet(['restore', backup.file, ...place]);
  expect(restored).toMatchObject({ status: 0, stderr: '' });
  expect(restored.stdout).not.toContain(cluster.password);

  const second = await serve(place);
  const [file, data] = [newFile(), scratchFolder()];
  expect(duet(['backup', file, ...place]).status).toBe(0);
  expect(duet(['restore', file, ...place, '--force'])).toEqual(refusal('Stop the server first'));
  await playOn(second, backup);
  await restore(locationOf(data), file, false);
  await playOn(await serve([], data), backup);
});

postgresTest('every row passes through PostgreSQL unchanged, and what it replaces is set aside', async () => {
  const url = await cluster.newDatabase();
  const place = new PostgresLocation(url);
  await expect(backUp(place, newFile())).rejects.toThrow('has no Duet database');
  await restore(place, (await backupOf(['earlier'])).file, false);
  const { file } = await backupOf(['t', 'u'], 700);
  await expect(restore(place, file, false)).rejects.toThrow('add --force');
  const { setAside = '' } = await restore(place, file, true);
  expect(await sql(url, `SELECT id FROM ${setAside.split(' ').at(-1)}.tables`)).toEqual([{ id: 'earlier' }]);

  const copy = newFile();
  expect(await backUp(place, copy)).toMatchObject({ tables: 2, games: 1400, damaged: [] });
  for (const { name } of inside(file, "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
    const all = `SELECT * FROM ${name} ORDER BY 1, 2`;
    expect(inside(copy, all)).toEqual(inside(file, all));
  }
});

postgresTest('a backup of PostgreSQL needs no more memory for many long lists than for one', async () => {
  const url = await cluster.newDatabase();
  await restore(new PostgresLocation(url), (await backupOf(['t'])).file, false);
  await sql(
    url,
    `INSERT INTO duet.shelf SELECT 't', n, '["' || repeat('猫', 500000) || '"]' FROM generate_series(1, 60) AS n`,
  );
  const backedUp = duet(['backup', newFile(), '--database-url', url], '', { NODE_OPTIONS: '--max-old-space-size=32' });
  expect(backedUp).toMatchObject({ status: 0, stderr: '' });
});
