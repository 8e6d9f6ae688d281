import { readdirSync } from 'node:fs';
import pg from 'pg';
import { expect, onTestFinished, vi } from 'vitest';
import type { ServerOptions } from '../../src/apps/server/options.js';
import { openStorage } from '../../src/apps/server/storage.js';
import type { Connection, Transport } from '../../src/client/index.js';
import { PostgresStore } from '../../src/stores/postgres/postgres-store.js';
import { localHost } from '../support/local-host.js';
import { CLUE, lose, must, Player, seatPair, win } from '../support/players.js';
import { freePort, sql, usePostgres } from '../support/postgres.js';
import { duet, scratchFolder, serve } from '../support/server-process.js';
import { call, connect, outcome, overNetwork } from '../support/wire.js';

const { cluster, postgresTest: test } = usePostgres();
const LISTENERS = `SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'
  AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

const through = (transport: Transport, { table, token }: Player) => new Player(transport, table, token);
const online = (connection: Connection) => connection.view?.seats.map((seat) => seat.online);

/** Two real servers that start together on an empty database, with one partner on each. */
async function twoServers() {
  const url = await cluster.newDatabase();
  const [one, two] = await Promise.all([1, 2].map(() => serve(['--database-url', url, '--no-rate-limit'])));
  const pair = await seatPair(overNetwork(one));
  return { url, one, two, pair: { ...pair, b: through(overNetwork(two), pair.b) } };
}

/** Two hosts in this process. Their timers never fire, so news comes by a note or when the test asks for a poll. */
async function twoHosts() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const url = await cluster.newDatabase();
  const clock = { now: Date.now() };
  const node = async () => {
    const store = await PostgresStore.open(url);
    onTestFinished(() => store.close());
    const started = localHost({ store, now: () => clock.now });
    // The upkeep that a host starts with must not run into the test.
    await started.host.tick();
    return { ...started, store };
  };
  const [one, two] = [await node(), await node()];
  const pair = await seatPair(one.transport);
  return { url, clock, one, two, pair: { ...pair, b: through(two.transport, pair.b) } };
}

test('partners on different nodes play, see each other come and go, and nothing is written to --data', async () => {
  const { one, two, pair } = await twoServers();
  const a = await connect(pair.a);
  expect(online(a)).toEqual([true, false]);
  const b = await connect(pair.b);
  await expect.poll(() => [online(a), online(b)].flat()).toEqual([true, true, true, true]);
  await win(pair);
  await expect.poll(() => [a.view?.game.phase, b.view?.game.phase]).toEqual(['won', 'won']);

  const [infoOne, infoTwo] = await Promise.all([one, two].map(({ origin }) => call(origin, 'GET', '/api/server')));
  expect(infoOne.body.pushKey).toBe(infoTwo.body.pushKey);
  expect(await two.stop()).toBe(0);
  await expect.poll(() => online(a)).toEqual([true, false]);
  expect([readdirSync(one.data), readdirSync(two.data)]).toEqual([[], []]);
  expect(one.output).toContain(`the PostgreSQL database games_1 at 127.0.0.1:${cluster.port}`);
  expect(one.output + two.output).not.toContain(cluster.password);
});

test('a node is killed in mid-game, and no move is lost or made twice', async () => {
  const { one, two, pair } = await twoServers();
  const b = await connect(pair.b);
  const { game } = await pair.a.play(CLUE);
  await expect.poll(() => b.view?.game.phase).toBe('guess');
  const [first, second] = await pair.a.open('agent');
  await pair.b.play({ type: 'guess', card: first });

  // The node dies with a move on its way, which may or may not have been stored. It is sent again to the other.
  const move = { type: 'guess', card: second, id: 'in-doubt', game: game.id } as const;
  await Promise.all([pair.b.command(move), two.stop('SIGKILL')]);
  const moved = { ...pair, b: through(overNetwork(one), pair.b) };
  expect((await must(moved.b.command(move))).game.foundCards.toSorted()).toEqual([first, second].toSorted());
  await moved.b.play({ type: 'stop' });
  await win(moved);

  await two.start();
  await expect.poll(() => b.view?.game.phase).toBe('won');
  const { moves } = await must(pair.b.record(game.id));
  expect(moves.filter(({ type }) => type === 'guess')).toHaveLength(15);
});

test('while PostgreSQL is down moves are refused, and after its restart play goes on', async () => {
  const { url, one, two, pair } = await twoServers();
  const b = await connect(pair.b);
  const { game } = await pair.a.play(CLUE);
  const [card] = await pair.a.open('agent');
  const move = { type: 'guess', card, id: 'again', game: game.id } as const;

  await cluster.crash();
  try {
    expect(await pair.b.command(move)).toMatchObject({ code: 'storage-unavailable' });
    expect(outcome(await call(one.origin, 'GET', '/healthz'))).toBe('503 storage-unavailable');
  } finally {
    await cluster.start();
  }
  await expect.poll(async () => (await pair.b.command(move)).ok).toBe(true);
  await expect.poll(async () => (await call(one.origin, 'GET', '/healthz')).status).toBe(200);
  await pair.b.play({ type: 'stop' });
  await win(pair);
  await expect.poll(() => b.view?.game.phase).toBe('won');
  await expect.poll(() => sql(url, LISTENERS)).toHaveLength(2);
  expect(two.output).toContain('"level":50');
  expect(one.output + two.output).not.toContain(cluster.password);
});

test('a database that stops answering gives refusals, also to calls that wait in line', async () => {
  const { pair } = await twoHosts();
  const { game } = await pair.a.look();
  await cluster.frozen(async () => {
    // If each waited for its own timeout, this would outlast the test.
    const results = await Promise.all(Array.from({ length: 50 }, () => pair.a.view()));
    expect(results).toEqual(Array(50).fill(expect.objectContaining({ code: 'storage-unavailable' })));
  });
  await expect.poll(async () => (await pair.a.command({ ...CLUE, id: 'c', game: game.id })).ok).toBe(true);
});

test('a move that is refused because the database is locked is not stored later', async () => {
  const { url, pair } = await twoHosts();
  const { game } = await pair.a.look();
  const locker = new pg.Client(url);
  await locker.connect();
  await locker.query('BEGIN; LOCK duet.commits IN EXCLUSIVE MODE');
  expect(await pair.a.command({ ...CLUE, id: 'c', game: game.id })).toMatchObject({ code: 'storage-unavailable' });
  await locker.end();
  expect((await pair.b.look()).game.log).toEqual([]);
});

test('with the listening connection lost a poll finds the move, and notes come again once it is back', async () => {
  const { url, one, two, pair } = await twoHosts();
  const b = await connect(pair.b);
  // A note that is never sent is as lost as one that is sent while nobody listens.
  const tell = vi.spyOn(one.store.peers, 'tell').mockImplementation(() => {});
  const lost = (await sql(url, LISTENERS)).map(({ pid }) => pid);
  await sql(url, 'SELECT pg_terminate_backend(pid) FROM unnest($1::int[]) AS pid', lost);
  await pair.a.play(CLUE);
  expect(b.view?.game.phase).toBe('clue');
  await two.host.otherNodes.catchUp();
  await expect.poll(() => b.view?.game.phase).toBe('guess');

  tell.mockRestore();
  await expect.poll(() => sql(url, `${LISTENERS} AND pid <> ALL ($1)`, lost)).toHaveLength(2);
  await sql(url, "NOTIFY duet, 'not a note'");
  await expect
    .poll(async () => {
      const shown = b.view?.game.phase;
      await pair.a.play({ type: 'new-game', abandon: true });
      return shown;
    })
    .toBe('clue');
  expect(two.reported).toEqual([]);
});

test('both sides act at once on different nodes, and one of them is first', async () => {
  const { pair } = await twoHosts();
  for (let round = 0; round < 10; round++) {
    const { game } = await pair.a.play({ type: 'new-game', abandon: true });
    const results = await Promise.all(
      [pair.a, pair.b].map((seat) => seat.command({ ...CLUE, id: `clue-${round}`, game: game.id })),
    );
    expect(results.filter(({ ok }) => ok)).toHaveLength(1);
    expect((await pair.b.look()).game.log).toEqual((await pair.a.look()).game.log);
  }
});

test('one command sent to two nodes at once is carried out once', async () => {
  const { two, pair } = await twoHosts();
  const say = { type: 'say', to: 'table', text: 'once', id: 'twice' } as const;
  await Promise.all([pair.a, through(two.transport, pair.a)].map((seat) => must(seat.command(say))));
  expect((await pair.b.look()).tableChat).toHaveLength(1);
});

test('an ordinary move is one statement, beside the notes', async () => {
  const { one, pair } = await twoHosts();
  const { game } = await pair.a.play(CLUE);
  const [card] = await pair.a.open('agent');
  const guesser = through(one.transport, pair.b);
  const query = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => query.mockRestore());
  await must(guesser.command({ type: 'guess', card, id: 'g', game: game.id }));
  const statements = query.mock.calls.map(([text]) => String(text)).filter((text) => !text.includes('pg_notify'));
  expect(statements).toEqual([expect.stringContaining('INSERT INTO duet.commits')]);
});

test('presence and attention pass between nodes, and those of a silent node lapse', async () => {
  const { clock, one, two, pair } = await twoHosts();
  const [a, b] = [await connect(pair.a), await connect(pair.b)];
  const { seat } = await pair.b.look();
  const looking = () => one.host.rooms.open.get(pair.table)?.isLooking(seat);
  await expect.poll(() => [online(a), online(b), looking()].flat()).toEqual(Array(5).fill(true));
  b.setLooking(false);
  await expect.poll(looking).toBe(false);

  clock.now += 60_000;
  await one.host.otherNodes.catchUp();
  expect(online(a)).toEqual([true, false]);
  await two.host.otherNodes.catchUp();
  await expect.poll(() => online(a)).toEqual([true, true]);
});

test('a table that is deleted on one node is closed on the other', async () => {
  const { pair } = await twoHosts();
  const b = await connect(pair.b);
  await must(pair.a.deleteTable());
  await expect.poll(() => [b.status, b.failure?.code]).toEqual(['closed', 'no-seat']);
});

test('a node follows a database that has gone back in time', async () => {
  const { url, one, pair } = await twoHosts();
  await pair.a.play(CLUE);
  await connect(pair.a);
  await sql(url, 'DELETE FROM duet.commits WHERE version = (SELECT max(version) FROM duet.commits)');
  await one.host.otherNodes.catchUp();
  await expect.poll(() => one.host.rooms.open.get(pair.table)?.state.game.phase).toBe('clue');
  expect((await lose(pair)).log).toHaveLength(1);
});

test('a damaged table is refused by itself', async () => {
  const { url, one, two, pair } = await twoHosts();
  const other = await seatPair(one.transport);
  await sql(url, "UPDATE duet.tables SET state = '{' WHERE id = $1", other.table);
  expect(await through(two.transport, other.a).view()).toMatchObject({ code: 'table-unreadable' });
  expect((await lose(pair)).phase).toBe('lost');
});

test('a server that cannot use its database says why, without the password', async () => {
  const url = await cluster.newDatabase();
  const refusals = {
    [url.replace(cluster.password, 'hunter2')]: 'password authentication failed',
    [`${url}_missing`]: 'does not exist',
    [`postgres://duet:hunter2@localhost:${await freePort()}/duet`]: 'ECONNREFUSED',
    'postgres://duet:12/hunter2@127.0.0.1/duet': 'percent-encoded',
    'postgres://duet:hunter2': 'must look like',
    'password=hunter2': 'must look like',
    [await cluster.newDatabase("ENCODING 'LATIN1' TEMPLATE template0")]: 'must be UTF8',
  };
  for (const [address, cause] of Object.entries(refusals)) {
    const starting = openStorage({ databaseUrl: address } as ServerOptions);
    await expect(starting).rejects.toThrow(cause);
    await expect(starting).rejects.not.toThrow(new RegExp(`hunter2|${cluster.password}`));
  }
  const { status, stderr } = duet(['serve', '--port=0', '--data', scratchFolder(), '--database-url', `${url}_missing`]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^duet: Cannot keep games in the PostgreSQL .*\.\n$/)]);
});
