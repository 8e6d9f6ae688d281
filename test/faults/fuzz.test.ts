import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/core/engine/index.js';
import { commandSchema, commandSchemas } from '../../src/protocol/requests.js';
import { ROUTES } from '../../src/protocol/routes.js';
import { EVERY_ACTION } from '../support/every-action.js';
import { localHost } from '../support/local-host.js';
import { mutationsOf } from '../support/mutations.js';
import { CLUE, lose, must, Player, seatPair, win } from '../support/players.js';
import { LONG } from '../support/random-play.js';
import { duet, serve } from '../support/server-process.js';
import { call, openSocket, overNetwork } from '../support/wire.js';

if (LONG) vi.setConfig({ testTimeout: 900_000 });
const runs = (count: number) => ({ seed: 6, numRuns: LONG ? 10 * count : count });
const WORDS = Array.from({ length: 25 }, (_, index) => `word${index}`);
const REFUSAL = { code: expect.any(String), message: expect.any(String) };

async function playedTable() {
  const { transport, reported } = localHost({ random: seededRandom('fuzz'), now: () => 1e12 });
  const pair = await seatPair(transport, { name: 'North' });
  await must(pair.a.saveList({ name: 'Ours', language: 'en', words: WORDS }));
  await lose(pair);
  await pair.a.play({ type: 'new-game', mode: { kind: 'mission', city: 'Prague' } });
  await win(pair);
  const file = { ...(await must(pair.a.exportTable())), seenWords: ['one'] };
  const post = (path: string, body: string, token?: string) => transport.request({ method: 'POST', path, body, token });
  return { ...pair, transport, reported, file, post };
}

test('the samples hold a valid command of every type', () => {
  const types = commandSchemas.map((option) => option.shape.type.value);
  expect(EVERY_ACTION.map(({ type }) => type).sort()).toEqual(types.sort());
  for (const action of EVERY_ACTION) commandSchema.parse({ ...action, id: '1', game: '1' });
});

test('a damaged command is carried out, or refused with a code and no change', async () => {
  const { table, a, b, post, reported } = await playedTable();
  const commands = mutationsOf(EVERY_ACTION.map((action) => ({ ...action, id: '$id', game: '$game' })));
  const statuses = new Set<number>();
  let count = 0;
  const property = fc.asyncProperty(commands, fc.constantFrom(a, b), async (text, player) => {
    const before = await player.look();
    const filled = text.replace('$id', String(count++)).replace('$game', before.game.id);
    const { status, body } = await post(`/api/tables/${table}/commands`, filled, player.token);
    statuses.add(status);
    expect(reported).toEqual([]);
    if (status !== 200) expect([body, await player.look()]).toMatchObject([REFUSAL, before]);
  });
  await fc.assert(property, runs(2000));
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 409]));
});

test('a damaged table file is refused with a code, or gives a table that plays and exports', async () => {
  const { transport, file, post, reported } = await playedTable();
  const short = { ...file, games: file.games.slice(0, 1), lists: [] };
  const statuses = new Set<number>();
  const property = fc.asyncProperty(mutationsOf([file, short, { ...short, games: [] }]), async (text) => {
    const { status, body } = await post('/api/import', text);
    statuses.add(status);
    expect(reported).toEqual([]);
    if (status !== 200) return void expect(body).toMatchObject(REFUSAL);
    const { table, token } = body as { table: string; token: string };
    const player = new Player(transport, table, token);
    await player.play(CLUE);
    await must(player.history());
    expect((await post('/api/import', JSON.stringify(await must(player.exportTable())))).status).toBe(200);
  });
  await fc.assert(property, runs(600));
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
});

test('no body makes any other call fail', async () => {
  const { table, a, post, reported } = await playedTable();
  const paths = ROUTES.filter(({ method }) => method === 'POST').map(({ path }) => path.replace(':table', table));
  const bodies = mutationsOf([
    { name: 'North', rules: { turns: 9, mistakes: 9 }, mode: { kind: 'daily' }, settings: { packs: [], list: null } },
    { name: 'Ours', language: 'en', words: WORDS },
    { invite: `${table}.${'0'.repeat(28)}`, name: 'South' },
    { kind: 'invite', side: 'a' },
    { kind: 'reinvite', seat: 'seat' },
  ]);
  const property = fc.asyncProperty(bodies, async (body) => {
    for (const path of paths) expect((await post(path, body, a.token)).status).toBeLessThan(500);
  });
  await fc.assert(property, runs(400));
  expect(reported).toEqual([]);
});

test('`duet replay` answers each damaged record with a result or a cause', async () => {
  const { file } = await playedTable();
  const records = [JSON.stringify(file.games[0]), ...fc.sample(mutationsOf(file.games), runs(500))];
  const { status, stdout, stderr } = duet(['replay', '-', '--json'], records.join('\n'));
  const [results, causes] = [stdout, stderr].map((text) => text.trimEnd().split('\n'));
  expect(status).toBe(1);
  expect(causes.filter((cause) => !/^line \d+: \S/.test(cause))).toEqual([]);
  // A line whose brackets close too early is read as two records.
  const blamed = new Set(causes.map((cause) => cause.split(':')[0]));
  expect(results.length + blamed.size).toBeGreaterThanOrEqual(records.length);
  expect(duet(['replay', '-'], records.join('\n')).stderr).toBe(stderr);
});

test('the server process outlives garbage in frames, addresses, headers and bare TCP', async () => {
  const server = await serve(['--no-rate-limit']);
  const pair = await seatPair(overNetwork(server));
  const { table, a } = pair;
  const bytes = fc.sample(fc.uint8Array({ minLength: 1, maxLength: 60 }), runs(30)).map((each) => Buffer.from(each));

  const socket = await openSocket(server.origin, a);
  for (const frame of [...bytes, '', 'null', '1', '[]', '"ping"', '{"type":"ping","x":1}', '{"id":{},"type":{}}']) {
    expect(await socket.ask(frame)).toMatchObject({ type: 'refused', code: 'bad-request' });
  }
  for (const body of bytes) {
    const reply = await call(server.origin, 'POST', `/api/tables/${table}/commands`, { token: a.token, body });
    expect(reply).toMatchObject({ status: 400, body: REFUSAL });
  }
  const tails = ['%', '%00', '%ff', '..%2f..%2fpackage.json', '../../package.json', '__proto__', 'x'.repeat(2000)];
  for (const path of tails.flatMap((tail) => ['/', '/api/tables/', `/api/tables/${table}/`].map((at) => at + tail))) {
    const { status, body } = await call(server.origin, 'GET', path, { token: a.token });
    expect([Math.floor(status / 100), body], path).toMatchObject([4, REFUSAL]);
  }
  for (const name of ['cookie', 'authorization', 'content-type', 'user-agent', 'sec-websocket-protocol']) {
    for (const value of ['', ';=;', 'duet=%', 'Bearer', 'bearer.,', 'ÿ']) {
      const reply = await call(server.origin, 'POST', '/api/tables', { headers: { [name]: value }, body: {} });
      expect(reply.status, `${name}: ${value}`).toBeLessThan(500);
    }
  }
  const upgrade = `GET /api/tables/${table}/socket HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${a.token}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n`;
  const handshake = `${upgrade}Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;
  const pipelined = ['h2c', 'websocket'].map(
    (protocol) => `GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n${handshake.replace('websocket', protocol)}`,
  );
  const openings = ['', `${upgrade}\r\n`, handshake, ...pipelined];
  for (const [index, garbage] of bytes.entries()) {
    const line = connectTcp(server.port, '127.0.0.1').on('error', () => {});
    line.resume().end(Buffer.concat([Buffer.from(openings[index % openings.length]), garbage]));
    await once(line, 'close').catch(() => {});
  }

  expect((await lose(pair)).phase).toBe('lost');
  expect(server.output).not.toContain('"level"');
});
