import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { httpTransport } from '../../src/client/index.js';
import { CLUE, lose, must, Player, seatPair } from '../support/players.js';
import { duet, scratchFolder, serve } from '../support/server-process.js';
import { connect, openSocket, overNetwork, until } from '../support/wire.js';

/** The environment of a server whose clock is this many days fast. */
function daysOn(days: number) {
  const code = `const { now } = Date; Date.now = () => now() + ${days} * 86_400_000`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}

test('SIGTERM answers the request that is under way, closes sockets and exits with status 0', async () => {
  const server = await serve();
  const { table, a, b } = await seatPair(overNetwork(server));
  const socket = await openSocket(server.origin, b);
  const body = JSON.stringify({ ...CLUE, id: '1', game: (await a.look()).game.id });
  const headers = { authorization: `Bearer ${a.token}`, expect: '100-continue', connection: 'close' };
  const slow = request(`${server.origin}/api/tables/${table}/commands`, { method: 'POST', headers });
  await once(slow, 'continue');

  const exited = server.stop('SIGTERM');
  expect(await socket.closed).toBe(1001);
  const [response] = await once(slow.end(body), 'response');
  expect(await json(response)).toMatchObject({ game: { phase: 'guess' } });
  expect(await exited).toBe(0);
  await server.start();
  expect((await b.look()).game.phase).toBe('guess');
});

test('a second server on the same folder is refused in one line, and the first plays on', async () => {
  const server = await serve();
  const pair = await seatPair(overNetwork(server));
  const second = duet(['serve', '--port', '0', '--data', server.data]);
  expect(second).toMatchObject({ status: 1, stdout: '' });
  expect(second.stderr).toMatch(/^duet: [^\n]*another Duet server is using it[^\n]*\n$/);
  expect((await lose(pair)).phase).toBe('lost');
});

test('played tables outlast any wait unless the host asks, and unplayed ones last 30 days', async () => {
  const server = await serve();
  const played = await seatPair(overNetwork(server));
  const unplayed = await seatPair(overNetwork(server));
  await lose(played);
  await played.a.play({ type: 'new-game' });
  await played.a.play(CLUE);
  const everything = () => Promise.all([played.a.look(), played.b.look(), must(played.a.history())]);
  const before = await everything();
  async function restart(days: number) {
    await server.stop('SIGKILL');
    await server.start(daysOn(days));
  }

  await restart(29.9);
  expect(await unplayed.a.view()).toMatchObject({ ok: true });
  await restart(30);
  await expect.poll(() => unplayed.a.view()).toMatchObject({ code: 'no-seat' });
  expect(await everything()).toEqual(before);

  server.flags.push('--keep-played-days', '365');
  await restart(364);
  expect(await everything()).toEqual(before);
  await restart(366);
  await expect.poll(() => played.a.view()).toMatchObject({ code: 'no-seat' });
});

test('devices follow a server that comes back from an older copy', async () => {
  const server = await serve();
  const { table, a, b } = await seatPair(overNetwork(server));
  await server.stop();
  const copy = scratchFolder();
  cpSync(server.data, copy, { recursive: true });
  await server.start();
  await a.play(CLUE);
  const devices = [await connect(a), await connect(new Player(httpTransport(server.origin, null), table, b.token))];

  await server.stop();
  rmSync(server.data, { recursive: true });
  cpSync(copy, server.data, { recursive: true });
  await server.start();
  await until(() => devices.every(({ view }) => view?.game.phase === 'clue'));
  expect((await must(devices[1].send(CLUE))).game.giver).toBe('b');
});
