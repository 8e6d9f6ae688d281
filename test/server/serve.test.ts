import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { byteSize } from '../../src/apps/cli/settings.js';
import { databaseFile } from '../../src/apps/files/data-folder.js';
import { isLoopback, lanAddress } from '../../src/apps/server/addresses.js';
import { embeddedServer } from '../support/embedded-server.js';
import { CLUE, seatPair } from '../support/players.js';
import { freePort } from '../support/postgres.js';
import { CLI, duet, scratchFolder, serve } from '../support/server-process.js';
import { call, openSocket, outcome, until } from '../support/wire.js';

function expectOneLine(flags: string[], cause: string) {
  const { status, stdout, stderr } = duet(['serve', '--port', '0', '--data', scratchFolder(), ...flags]);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
}

/** `duet serve` with no flags but these. Gives what it printed at the start. */
async function serveWith(env: Record<string, string>, flags: string[] = []) {
  const child = spawn(process.execPath, [CLI, 'serve', ...flags], {
    env: { ...process.env, DUET_PORT: '0', DUET_NO_BACKUPS: '1', ...env },
  });
  onTestFinished(async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (chunk) => (printed[name] += chunk));
  await until(() => printed.stdout || child.exitCode !== null);
  return { printed, origin: /running at (\S+)/.exec(printed.stdout)?.[1] ?? printed.stderr };
}

test('a taken port gets one line', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address() as AddressInfo;
  expectOneLine(['--port', String(port)], `Port ${port} is taken`);
});

// A file in the way stops root too, which permissions would not.
test('a folder that cannot be written, or that holds no database of ours, gets one line', () => {
  const folder = scratchFolder();
  const file = databaseFile(folder);
  writeFileSync(file, 'not a database, though it has the name of one');
  for (const data of [join(file, 'below'), folder]) expectOneLine(['--data', data], `Cannot keep games in ${data}`);
});

test.each([
  [['--port', '65536'], 'from 0 to 65535'],
  [['--public-url', 'https://duet.example/?query'], 'an address such as'],
  [['--push-hosts', 'push.example/path'], 'no path'],
  [['--max-data', 'lots'], 'a size, such as'],
  [['--door-code', ' '], 'from 1 to 200'],
  [['--share', '--public-url', 'https://duet.example'], 'cannot be used with'],
  [['--backups', 'copies', '--database-url', 'postgres://127.0.0.1:1/none'], 'is for a data folder'],
  [['--keep-played-days', '0'], 'from 1 to'],
])('%j gets one line', expectOneLine);

test.runIf(process.platform === 'linux')(
  'by default it keeps games in the user’s data folder, on loopback',
  async () => {
    const home = scratchFolder();
    const { origin, printed } = await serveWith({
      XDG_DATA_HOME: home,
      DUET_DATA: '',
      DUET_HOST: '',
      DUET_LAN: 'false',
    });
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(printed.stdout).toContain('start it with --lan');
    expect(existsSync(databaseFile(join(home, 'duet')))).toBe(true);
    expect((await call(origin, 'GET', '/healthz')).status).toBe(200);
    expect((await call(origin, 'GET', '/api/server')).body.address).toBeNull();
  },
);

test('DUET_ variables set the flags, and a flag beats its variable', async () => {
  const data = scratchFolder();
  const env = {
    DUET_DATA: data,
    DUET_NO_RATE_LIMIT: '1',
    DUET_PUBLIC_URL: 'https://duet.example',
    DUET_METRICS_TOKEN: 'from-variable',
    DUET_LOG_LEVEL: 'info',
  };
  const { origin, printed } = await serveWith(env, ['--metrics-token', 'from-flag']);
  expect(existsSync(databaseFile(data))).toBe(true);
  expect((await call(origin, 'GET', '/api/server')).body.address).toBe('https://duet.example');
  expect((await call(origin, 'GET', '/metrics', { token: 'from-flag' })).status).toBe(200);
  for (let sent = 0; sent < 40; sent++) expect((await call(origin, 'POST', '/api/import')).status).toBe(400);
  await until(() => printed.stderr.includes('/api/import'));
  expect(printed.stderr.split('\n', 2).map((line) => JSON.parse(line))).toMatchObject([
    { msg: 'listening' },
    { method: 'GET', route: '/api/server', status: 200 },
  ]);
});

test('PORT sets the port, unless DUET_PORT does', async () => {
  const [port, ownPort] = [String(await freePort()), String(await freePort())];
  const portWith = async (DUET_PORT: string) =>
    new URL((await serveWith({ DUET_DATA: scratchFolder(), PORT: port, DUET_PORT })).origin).port;
  expect([await portWith(ownPort), await portWith('')]).toEqual([ownPort, port]);
});

test.each([
  ['1000', 1000],
  ['5kB', 5000],
  ['500 MB', 500_000_000],
  ['1.5GiB', 1.5 * 2 ** 30],
  ['10m', 10 * 2 ** 20],
])('--max-data %s is %i bytes', (text, bytes) => {
  expect(byteSize(text)).toBe(bytes);
});

test('--lan on a loopback address says that nobody else can reach it', async () => {
  const server = await serve(['--lan', '--host', '127.0.0.1']);
  await expect.poll(() => server.output).toContain('only this computer can reach it');
});

test.each([
  ['a home address before others', { eth0: '10.0.0.5', wlan0: '192.168.1.5' }, '192.168.1.5'],
  [
    'a real card before a virtual one',
    { docker0: '172.17.0.1', vboxnet0: '192.168.56.1', en0: '10.0.0.5' },
    '10.0.0.5',
  ],
  ['a virtual card before none', { lo: '127.0.0.1', tailscale0: '100.64.0.5' }, '100.64.0.5'],
  ['nothing that a phone cannot use', { lo: '127.0.0.1', eth0: '169.254.3.4', eth1: 'fe80::1' }, undefined],
])('--lan chooses %s', (_name, cards, expected) => {
  const interfaces = Object.entries(cards).map(([name, address]) => [
    name,
    [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: name === 'lo' } as NetworkInterfaceInfo],
  ]);
  expect(lanAddress(Object.fromEntries(interfaces))).toBe(expected);
});

test('loopback is told from names that only look like it', () => {
  const loopback = ['localhost', 'localhost:3838', '127.0.0.1:3838', '::1', '[::1]:3838', '::ffff:127.0.0.1'];
  const others = ['localhost.example', '127.0.0.1.example', '192.168.1.5', '0.0.0.0', '::', ''];
  expect([...loopback, ...others].filter(isLoopback)).toEqual(loopback);
});

test('/metrics counts tables, sockets, frames and requests', async () => {
  const { origin, transport } = await embeddedServer();
  const socket = await openSocket(origin, (await seatPair(transport)).a);
  await socket.ask({ type: 'ping' });
  await call(origin, 'GET', '/metrics');
  const { text, headers } = await call(origin, 'GET', '/metrics');
  expect(headers['content-type']).toContain('text/plain; version=0.0.4');
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'duet_tables_open 1',
      'duet_sockets_open 1',
      'duet_socket_frames_total 1',
      'duet_http_requests_total{route="/api/join",status="200"} 1',
    ]),
  );
});

test('an idle table leaves memory, and comes back as it was', async () => {
  const { origin, transport, clock } = await embeddedServer();
  const [idle, watched] = [await seatPair(transport), await seatPair(transport)];
  const before = await idle.a.play(CLUE);
  await openSocket(origin, watched.a);
  clock.now += 120_000;
  await expect.poll(async () => (await call(origin, 'GET', '/metrics')).text).toContain('\nduet_tables_open 1\n');
  expect(await idle.a.look()).toEqual(before);
});

test('a client that offers to upgrade to HTTP/2, as Java’s does, is served over HTTP/1.1', async () => {
  const { origin } = await embeddedServer();
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const words = Array.from({ length: 20_000 }, (_, index) => `word${index}`);
  const created = await call(origin, 'POST', '/api/tables', { headers, body: { name: 'Nörth', words } });
  expect(outcome(created)).toBe('200 ok');
  const { table, token } = created.body;
  expect((await call(origin, 'GET', `/api/tables/${table}`, { headers, token })).body.seats[0].name).toBe('Nörth');
});
