import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { networkOf } from '../../src/apps/server/addresses.js';
import { MAX_SOCKETS, MAX_TRANSFERS, QUOTAS } from '../../src/apps/server/quotas.js';
import { Lobby } from '../../src/client/index.js';
import { embeddedServer } from '../support/embedded-server.js';
import { must, type Player, seatPair } from '../support/players.js';
import { serve } from '../support/server-process.js';
import { call, openSocket, outcome, overNetwork, type Reply, socketOutcome, trySocket } from '../support/wire.js';

const LIMITED = '429 rate-limited';
const from = (address: string) => ({ 'x-forwarded-for': address });

/** Does something `count` times, a few at once. */
async function times<Value>(count: number, action: () => Promise<Value>) {
  const results: Value[] = [];
  while (results.length < count) {
    results.push(...(await Promise.all(Array.from({ length: Math.min(20, count - results.length) }, action))));
  }
  return results;
}

/** The quotas' time stands still until the test moves it. */
function stopTime() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

const limitedAmong = (replies: Reply[]) => replies.filter(({ status }) => status === 429).length;

/** An upload that has been let in, and sends nothing. */
async function stalledImport(origin: string, headers: Record<string, string>) {
  const upload = request(`${origin}/api/import`, { method: 'POST', headers: { ...headers, expect: '100-continue' } });
  onTestFinished(() => void upload.destroy());
  await once(
    upload.on('error', () => {}),
    'continue',
  );
  return upload;
}

test.each([
  ['requests', 'GET', '/api/tables'],
  ['tables', 'POST', '/api/tables'],
  ['joins', 'POST', '/api/join'],
  ['transfers', 'POST', '/api/import'],
  ['suggestions', 'GET', '/api/tables/zzzzzzzzzzzz/games/zzzzzzzzzzzz/suggestion'],
] as const)(
  'an address has its burst of %s, is told the cause and the wait, and then has more',
  async (name, method, path) => {
    const { origin } = await embeddedServer({ trustProxy: true });
    stopTime();
    const send = (address: string) => call(origin, method, path, { headers: from(address) });
    for (let sent = 0; sent < QUOTAS[name].burst; sent++) expect((await send('203.0.113.7')).status).not.toBe(429);

    const { body, headers } = await send('198.51.100.1, 203.0.113.7');
    expect(body).toMatchObject({ code: 'rate-limited', message: expect.stringContaining(`too many ${name}`) });
    expect((await send('203.0.113.8')).status).not.toBe(429);
    const wait = Number(headers['retry-after']);
    expect(wait).toBe(Math.ceil(1 / QUOTAS[name].perSecond));
    vi.advanceTimersByTime(wait * 1000);
    const later = await times(wait * QUOTAS[name].perSecond + 1, () => send('203.0.113.7'));
    expect(limitedAmong(later)).toBe(1);
  },
);

test('without --trust-proxy, a forged address earns nothing', async () => {
  const { origin } = await embeddedServer();
  const send = (index: number) => call(origin, 'POST', '/api/import', { headers: from(`203.0.113.${index}`) });
  for (let index = 0; index < QUOTAS.transfers.burst; index++) await send(index);
  expect(outcome(await send(255))).toBe(LIMITED);
});

test.each([
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::9', '2001:db8:1:3::9'],
  ['2001:db8::1', '2001:db8:0:0:1::', '2001:db8:0:1::1'],
  ['203.0.113.7', '::ffff:203.0.113.7', '::ffff:203.0.113.8'],
])('%s is counted with %s and not with %s', (address, same, other) => {
  expect(networkOf(same)).toBe(networkOf(address));
  expect(networkOf(other)).not.toBe(networkOf(address));
});

test('a device’s commands are counted over HTTP and sockets together, and do not hold up its partner', async () => {
  const { origin, transport } = await embeddedServer();
  const { a, b } = await seatPair(transport);
  const socket = await openSocket(origin, a);
  stopTime();
  const rename = { id: '1', type: 'rename', name: 'North' } as const;
  await times(QUOTAS.commands.burst - 1, () => must(a.command(rename)));
  expect(await socket.ask(rename)).toMatchObject({ ack: '1' });

  expect(await socket.ask(rename)).toMatchObject({ id: '1', code: 'rate-limited', detail: 'too many commands' });
  expect(await a.command(rename)).toMatchObject({ code: 'rate-limited' });
  await must(b.command(rename));
  vi.advanceTimersByTime(1000);
  await must(a.command(rename));
});

test('a socket may have only so many commands unanswered, and each of the rest is refused by its id', async () => {
  const { origin, transport } = await embeddedServer();
  const { a } = await seatPair(transport);
  const socket = await openSocket(origin, a);
  for (let id = 0; id < 150; id++)
    socket.socket.send(JSON.stringify({ id: `${id}`, type: 'say', to: 'side', text: 'x' }));
  await expect.poll(() => socket.frames.length).toBe(151);
  const refused = socket.frames.filter((frame) => frame.type === 'refused');
  expect(refused[0]).toMatchObject({ code: 'rate-limited', id: expect.any(String) });
  expect(refused.length).toBeLessThanOrEqual(150 - 64);
  expect((await a.look()).sideChat?.at(-1)?.number).toBe(150 - refused.length);
});

test('sockets are limited by device, spectators’ link and address, and a closed one makes room', async () => {
  const { origin, transport } = await embeddedServer({ trustProxy: true });
  const [one, two] = [await seatPair(transport), await seatPair(transport)];
  const watching = async ({ table, a }: typeof one) => ({
    table,
    token: (await must(a.ticket({ kind: 'watch' }))).ticket,
  });
  const [firstLink, secondLink] = [await watching(one), await watching(two)];
  const cause = async ({ table, token }: { table: string; token?: string }) =>
    ((await trySocket(origin, table, { token })) as Reply).body.message;

  const tabs = await times(MAX_SOCKETS.perDevice, () => openSocket(origin, one.a));
  expect(await cause(one.a)).toContain('more than 20 sockets');
  await times(MAX_SOCKETS.perSpectatorLink, () => openSocket(origin, firstLink));
  expect(await cause(firstLink)).toContain('more than 500 sockets');
  const left = MAX_SOCKETS.perAddress - MAX_SOCKETS.perDevice - MAX_SOCKETS.perSpectatorLink;
  await times(left, () => openSocket(origin, secondLink));
  expect(await cause(two.b)).toContain('more than 1000 sockets');
  expect(await socketOutcome(origin, two.table, { token: two.b.token, headers: from('203.0.113.7') })).toBe('open');

  tabs[0].socket.close();
  await expect.poll(() => socketOutcome(origin, one.table, { token: one.a.token })).toBe('open');
});

test('only a few table files are in transit at once, by address and in all', async () => {
  const { origin } = await embeddedServer({ trustProxy: true });
  const send = async (address: string) =>
    outcome(await call(origin, 'POST', '/api/import', { headers: from(address) }));
  const uploads = await times(MAX_TRANSFERS.perAddress, () => stalledImport(origin, from('203.0.113.1')));
  expect([await send('203.0.113.1'), await send('203.0.113.2')]).toEqual([LIMITED, '400 bad-request']);
  await times(MAX_TRANSFERS.inAll - uploads.length, () => stalledImport(origin, from('203.0.113.2')));
  expect(await send('203.0.113.3')).toBe(LIMITED);

  uploads[0].destroy();
  await expect.poll(() => send('203.0.113.3'), { interval: 500 }).toBe('400 bad-request');
});

test('a transfer that is pipelined behind another, and then dropped, holds no place', async () => {
  const { origin } = await embeddedServer();
  const head = 'POST /api/import HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n';
  for (let dropped = 0; dropped < MAX_TRANSFERS.perAddress; dropped++) {
    const line = connect(Number(new URL(origin).port), '127.0.0.1');
    await once(line, 'connect');
    line.write(`GET /nothing HTTP/1.1\r\nHost: x\r\n\r\n${head}`, () => line.resetAndDestroy());
    await once(line, 'close');
  }
  await expect.poll(async () => (await call(origin, 'POST', '/api/import')).status, { interval: 1000 }).toBe(400);
});

test('a crowd of spectators arrives without a view for each pair of them, and all learn their number', async () => {
  const { origin, transport } = await embeddedServer();
  const { table, a } = await seatPair(transport);
  const { ticket: token } = await must(a.ticket({ kind: 'watch' }));
  const crowd = await times(100, () => openSocket(origin, { table, token }));
  await expect.poll(() => crowd.every(({ views }) => views.at(-1)?.spectators === 100)).toBe(true);
  expect(crowd[0].views.length).toBeLessThan(50);
});

test('a classroom of 40 on one address meets no limit, all in the same instant', async () => {
  const { origin, transport } = await embeddedServer();
  const pairs = await times(20, () => seatPair(transport));
  const seats = pairs.flatMap(({ a, b }) => [a, b]);
  await Promise.all(seats.map((seat) => openSocket(origin, seat)));
  const commands = ({ table, token }: Player) =>
    times(10, () =>
      call(origin, 'POST', `/api/tables/${table}/commands`, { token, body: { id: '1', type: 'quiet', on: true } }),
    );
  for (const seat of seats) expect((await commands(seat)).map(outcome)).toEqual(Array(10).fill('200 ok'));
});

test('--no-rate-limit lifts the limits on tables, commands, sockets and transfers', async () => {
  const server = await serve(['--no-rate-limit']);
  const { origin } = server;
  const { a } = await seatPair(overNetwork(server));
  const lobby = new Lobby(a.transport);
  await times(QUOTAS.tables.burst + 50, () => must(lobby.create()));
  await times(3 * QUOTAS.commands.burst, () => must(a.command({ id: '1', type: 'stop-watchers' })));
  await times(2 * MAX_SOCKETS.perDevice, () => openSocket(origin, a));
  await times(MAX_TRANSFERS.inAll, () => stalledImport(origin, {}));
  expect(limitedAmong(await times(2 * QUOTAS.transfers.burst, () => call(origin, 'POST', '/api/import')))).toBe(0);
});
