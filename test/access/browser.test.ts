import { expect, test } from 'vitest';
import { ROUTES } from '../../src/protocol/routes.js';
import { embeddedServer } from '../support/embedded-server.js';
import { seatPair } from '../support/players.js';
import { call, outcome, type Reply, socketOutcome } from '../support/wire.js';

const cookieOf = ({ headers }: Reply) => headers['set-cookie']?.[0].split(';')[0] ?? '';
const create = (origin: string, headers: Record<string, string>) => call(origin, 'POST', '/api/tables', { headers });

test('a foreign Origin is refused on every call and socket, even with a seat', async () => {
  const { origin, transport } = await embeddedServer();
  const { table, a } = await seatPair(transport);
  const foreign = ['https://other.example', 'null', '', 'http://127.0.0.1', `${origin}0`, `${origin}.other.example`];
  for (const other of foreign) {
    const extras = { token: a.token, headers: { origin: other, 'x-forwarded-host': 'other.example' } };
    for (const { method, path } of ROUTES) {
      const reply = await call(origin, method, path.replace(':table', table), extras);
      expect(outcome(reply), `${method} ${path} from ${other}`).toBe('403 foreign-origin');
      expect(Object.keys(reply.headers).join()).not.toMatch(/set-cookie|access-control/);
    }
    expect(await socketOutcome(origin, table, extras)).toBe('403 foreign-origin');
  }
  expect(await socketOutcome(origin, table, { token: a.token, headers: { origin } })).toBe('open');
});

test.each([
  ['its own host', {}, { origin: 'http://duet.test:3838', host: 'duet.test:3838' }, false],
  ['--public-url', { publicUrl: 'https://duet.example' }, { origin: 'https://duet.example' }, true],
  ['--trust-proxy', { trustProxy: true }, { origin: 'https://duet.example', 'x-forwarded-host': 'duet.example' }, true],
])('an Origin is known by %s, and the cookie is Secure only over HTTPS', async (_name, options, headers, secure) => {
  const { origin } = await embeddedServer(options);
  const reply = await create(origin, headers);
  expect(reply.status).toBe(200);
  expect(reply.headers['set-cookie']?.[0].includes('; Secure')).toBe(secure);
});

test('every answer carries a strict policy and sends no referrer, and the API is never cached', async () => {
  const { origin } = await embeddedServer();
  for (const path of ['/', '/nothing', '/healthz', '/api/server', '/api/tables/zzzzzzzzzzzz']) {
    const { headers } = await call(origin, 'GET', path);
    const policy = String(headers['content-security-policy']).split(';');
    expect(policy, path).toEqual(
      expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"]),
    );
    expect(policy.join(), path).not.toMatch(/unsafe|\*|https?:|upgrade-insecure/);
    expect(headers, path).toMatchObject({ 'referrer-policy': 'no-referrer', 'x-content-type-options': 'nosniff' });
    if (path.startsWith('/api')) expect(headers['cache-control']).toBe('no-store');
  }
});

test('a browser has one cookie for all its tables, and a token opens only its own', async () => {
  const { origin } = await embeddedServer();
  const first = await create(origin, { origin });
  expect(first.headers['set-cookie']?.[0].split('; ').sort()).toEqual([
    'HttpOnly',
    'Max-Age=34560000',
    'Path=/api',
    'SameSite=Strict',
    expect.stringMatching(/^duet=[0-9a-z]{28}$/),
  ]);
  const headers = { origin, cookie: `other=1; ${cookieOf(first)}` };
  const second = await create(origin, headers);
  expect(cookieOf(second)).toBe(cookieOf(first));

  const tables = [first.body.table, second.body.table];
  for (const table of tables) {
    expect((await call(origin, 'GET', `/api/tables/${table}`, { headers })).body.side).toBe('a');
    expect(await socketOutcome(origin, table, { headers })).toBe('open');
  }
  const listed = (await call(origin, 'GET', '/api/tables', { headers })).body.tables;
  expect(listed.map(({ table }: { table: string }) => table).sort()).toEqual([...tables].sort());
  expect((await call(origin, 'GET', '/api/tables', { token: first.body.token })).body.tables).toEqual([]);
  expect(outcome(await call(origin, 'GET', `/api/tables/${tables[1]}`, { token: first.body.token }))).toBe(
    '401 no-seat',
  );
});

test('a visit renews the cookie, and one that came without it never replaces it', async () => {
  const { origin } = await embeddedServer();
  const cookie = cookieOf(await create(origin, { origin }));
  expect(cookieOf(await call(origin, 'GET', '/api/server', { headers: { cookie } }))).toBe(cookie);
  // A link from another site is followed without the cookie. A new one would cost the browser all its seats.
  for (const path of ['/', '/api/server', '/api/tables']) {
    expect(cookieOf(await call(origin, 'GET', path, { headers: { 'sec-fetch-site': 'cross-site' } }))).toBe('');
  }
});

test('a browser cannot take both sides, and trying does not use the invite up; a program with a cookie jar can', async () => {
  const { origin } = await embeddedServer();
  const created = await create(origin, { origin });
  const join = (headers: Record<string, string>) =>
    call(origin, 'POST', '/api/join', { headers, body: { invite: created.body.invite } });
  expect(outcome(await join({ origin, cookie: cookieOf(created) }))).toBe('409 already-seated');
  const { token } = (await join({ cookie: cookieOf(created) })).body;
  expect((await call(origin, 'GET', `/api/tables/${created.body.table}`, { token })).body.side).toBe('b');
});
