import { once } from 'node:events';
import { expect } from 'vitest';
import { QUOTAS } from '../../src/apps/server/quotas.js';
import { CLUE } from '../support/players.js';
import { freePort } from '../support/postgres.js';
import { serve } from '../support/server-process.js';
import { BareSocket, call, until } from '../support/wire.js';
import { visitorOf } from './behind-proxy.js';
import { DOMAIN, startNginx, nginxTest as test } from './nginx.js';

async function behindNginx(flags: string[] = []) {
  const port = await freePort();
  const origin = `https://${DOMAIN}:${port}`;
  const server = await serve(['--trust-proxy', '--public-url', origin, ...flags]);
  const { certificate } = await startNginx(port, server.port);
  return { origin, server, ...visitorOf(origin, port, certificate) };
}

test('two browsers play by cookie over sockets, and other origins are turned away', async () => {
  const { origin, server, send, socket } = await behindNginx();
  expect((await send('/api/server')).json.address).toBe(origin);
  const created = await send('/api/tables', { origin }, {});
  const { table, invite } = created.json;
  // With no Origin to go by, only the proxy's word makes this cookie secure.
  const joined = await send('/api/join', { 'sec-fetch-site': 'same-origin', host: 'other.example' }, { invite });
  const cookies = [created, joined].map(({ setCookie }) => setCookie.split('; '));
  for (const cookie of cookies) expect(cookie).toEqual(expect.arrayContaining(['HttpOnly', 'Secure']));

  const [a, b] = cookies.map(([cookie]) => new BareSocket(socket(table, { origin, cookie })));
  const { game } = await until(() => b.views[0] && a.views[0]);
  expect(await a.ask({ ...CLUE, id: 'clue', game: game.id })).toMatchObject({ ack: 'clue' });
  await expect.poll(() => b.views.at(-1)).toMatchObject({ side: 'b', game: { phase: 'guess' } });

  const foreign = { origin: 'https://other.example', 'x-forwarded-host': 'other.example', cookie: cookies[1][0] };
  const guess = { type: 'guess', card: 0, id: 'guess', game: game.id };
  expect((await send(`/api/tables/${table}/commands`, foreign, guess)).json.code).toBe('foreign-origin');
  const [error] = await once(socket(table, foreign), 'error');
  expect(error.message).toContain('403');

  expect((await send('/healthz')).status).toBe(200);
  expect((await send('/metrics')).status).toBe(404);
  expect((await send('/metrics', { host: 'localhost', 'x-forwarded-for': '127.0.0.1' })).status).toBe(404);
  expect((await call(server.origin, 'GET', '/metrics')).status).toBe(404);
});

test('a large body reaches the server, and metrics are served for their token', async () => {
  const { send } = await behindNginx(['--metrics-token', 'sesame']);
  const reply = await send('/api/import', {}, { padding: 'x'.repeat(3_000_000) });
  expect([reply.status, reply.json.code]).toEqual([400, 'bad-request']);
  expect((await send('/metrics')).status).toBe(404);
  expect((await send('/metrics', { authorization: 'Bearer sesame' })).status).toBe(200);
});

test('quotas count by the client’s own address, whatever it claims', async ({ skip }) => {
  skip(process.platform !== 'linux', 'only Linux has more loopback addresses without being set up for it');
  const { send } = await behindNginx();
  const codes: string[] = [];
  // The allowance refills slowly, but it does refill while this runs.
  for (let sent = 0; sent < 2 * QUOTAS.transfers.burst && !codes.includes('rate-limited'); sent++) {
    codes.push((await send('/api/import', { 'x-forwarded-for': `192.0.2.${sent}` }, {}, '127.0.0.2')).json.code);
  }
  expect(codes.indexOf('rate-limited')).toBeGreaterThanOrEqual(QUOTAS.transfers.burst);
  expect((await send('/api/import', {}, {}, '127.0.0.3')).json.code).toBe('bad-request');
});
