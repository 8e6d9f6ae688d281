import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Lobby } from '../../src/client/index.js';
import type { Store } from '../../src/host/store.js';
import { restore } from '../../src/stores/backup/backup.js';
import { PostgresLocation } from '../../src/stores/backup/postgres-location.js';
import { PostgresStore } from '../../src/stores/postgres/postgres-store.js';
import { SqliteStore } from '../../src/stores/sqlite/sqlite-store.js';
import { localHost } from '../support/local-host.js';
import { lose, must, Player, win } from '../support/players.js';
import { usePostgres } from '../support/postgres.js';
import { duet, scratchFolder } from '../support/server-process.js';

const { cluster, postgresTest } = usePostgres();
const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/release-1/${name}`, import.meta.url));
const json = (name: string) => JSON.parse(readFileSync(fixture(name), 'utf8'));
const expected = json('expected.json');

function databaseCopy() {
  const file = join(scratchFolder(), 'duet.sqlite');
  copyFileSync(fixture('duet.sqlite'), file);
  return file;
}

/** A later release may add fields, but may change none. */
async function openWholeAndPlayOn(store: Store) {
  onTestFinished(() => store.close());
  const { transport, reported } = localHost({ store });
  const { table, tokens, views, history } = expected;
  const [a, b] = [tokens.a, tokens.b].map((token) => new Player(transport, table, token));
  for (const [player, { protocol, ...view }] of [
    [a, views.a],
    [b, views.b],
  ]) {
    expect(await player.look()).toMatchObject(view);
  }
  expect(await must(a.details())).toMatchObject(expected.details);
  expect(await must(a.history())).toMatchObject(history);
  expect(await must(a.exportTable())).toMatchObject(json('table.json'));
  expect(await must(b.record(history.games.at(-1).id))).toMatchObject(json('record.json'));
  expect((await must(a.command(expected.lastCommand))).game).toMatchObject(views.a.game);

  const { token } = await must(new Lobby(transport).join(expected.recovery));
  const pair = { table, a, b: new Player(transport, table, token) };
  await a.play({ type: 'stop' });
  expect(await win(pair)).toMatchObject({ id: views.a.game.id, found: 15 });
  const { game } = await a.play({ type: 'new-game' });
  expect(json('table.json').lists[0].words).toEqual(expect.arrayContaining([...game.words]));
  await a.play({ type: 'new-game', mode: { kind: 'mission', city: 'London' } });
  await lose(pair);
  const outcomes = (await must(a.history())).games.map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['lost', 'won', 'abandoned', 'lost', 'won']);
  expect(reported).toEqual([]);
}

test('the database opens whole, and play goes on', () => openWholeAndPlayOn(new SqliteStore(databaseCopy())));

postgresTest('so it does as a backup that is restored into PostgreSQL', async () => {
  const url = await cluster.newDatabase();
  await restore(new PostgresLocation(url), databaseCopy(), false);
  await openWholeAndPlayOn(await PostgresStore.open(url));
});

test('the record replays to the same end', () => {
  const { status, stdout } = duet(['replay', fixture('record.json'), '--json']);
  const { score, grade } = expected.history.games.at(-1);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { phase: 'won', found: 15, score, grade }]);
});

test('the exported table is imported whole, and play goes on', async () => {
  const { transport } = localHost();
  const lobby = new Lobby(transport);
  const { table, token, invite = '' } = await must(lobby.importTable(readFileSync(fixture('table.json'), 'utf8')));
  const [a, b] = [token, (await must(lobby.join(invite))).token].map((each) => new Player(transport, table, each));
  const { seenWords, ...file } = json('table.json');
  expect(await must(a.exportTable())).toMatchObject(file);
  // Imported games get new ids.
  const { daily, ...progress } = expected.details.progress;
  expect((await must(a.details())).progress).toMatchObject({ ...progress, daily: { day: daily.day, streak: 1 } });
  await a.play({ type: 'new-game', mode: { kind: 'mission', city: 'London' } });
  expect((await lose({ table, a, b })).phase).toBe('lost');
});
