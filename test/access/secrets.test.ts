import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Lobby } from '../../src/client/index.js';
import type { TicketRequest } from '../../src/core/table/index.js';
import { embeddedServer } from '../support/embedded-server.js';
import { lose, must, Player } from '../support/players.js';
import { scratchFolder, serve } from '../support/server-process.js';
import { call, connect, overNetwork, socketOutcome } from '../support/wire.js';

test('no token, cookie, link or code is in the data folder, the log, the metrics, a view or an export', async () => {
  const server = await serve(
    ['--log-level', 'info', '--metrics-token', 'metrics-secret'],
    join(scratchFolder(), 'new'),
  );
  const { origin } = server;
  const transport = overNetwork(server);
  const lobby = new Lobby(transport);
  const created = await call(origin, 'POST', '/api/tables', { headers: { origin }, body: { name: 'Northerly' } });
  const { table, token, invite } = created.body;
  const cookie = /duet=(\w+)/.exec(String(created.headers['set-cookie']))?.[1];
  const a = new Player(transport, table, token);
  const b = new Player(transport, table, (await must(lobby.join(invite))).token);
  await lose({ table, a, b });

  const secrets = [token, invite, cookie, b.token, 'metrics-secret'];
  const { seat } = await b.look();
  const requests: TicketRequest[] = [
    { kind: 'recovery' },
    { kind: 'pairing' },
    { kind: 'watch' },
    { kind: 'invite', side: 'a' },
    { kind: 'reinvite', seat },
  ];
  for (const request of requests) {
    const { ticket } = await must(a.ticket(request));
    const joined = await lobby.join(ticket);
    secrets.push(ticket, ...(joined.ok ? [joined.value.token] : []));
  }
  expect(secrets).toHaveLength(14);

  // Secrets also turn up where they do not belong, and in requests that fail.
  const device = await connect(a);
  await call(origin, 'GET', `/${invite}?token=${token}`, { headers: { cookie: `duet=${cookie}`, referer: invite } });
  await call(origin, 'GET', `/api/tables/${token}/%`, { token });
  await call(origin, 'POST', '/api/join', { body: `{"invite":"${invite}` });
  await socketOutcome(origin, invite, { token });

  const metrics = (await call(origin, 'GET', '/metrics', { token: 'metrics-secret' })).text;
  const served = JSON.stringify([device.view, await must(a.details()), await must(a.exportTable())]);
  await expect.poll(() => server.output).toContain('"route":"/metrics"');
  await server.stop('SIGKILL');
  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), 'latin1'));

  expect(files.join()).toContain('Northerly');
  expect(metrics).toContain('route="/api/join"');
  for (const [place, text] of Object.entries({ files: files.join(), log: server.output, metrics, served })) {
    expect(
      secrets.filter((secret) => text.includes(secret.split('.').at(-1))),
      place,
    ).toEqual([]);
  }
  expect(metrics + server.output).not.toMatch(new RegExp(`${table}|Northerly|[GX.]{25}`));
  expect(served).not.toMatch(/hash/i);
  expect(statSync(server.data).mode & 0o077).toBe(0);
});

test.each([
  [200, 'this machine', {}, {}],
  [404, 'another host name', {}, { host: 'duet.example' }],
  [404, 'a proxy that says so', {}, { 'x-forwarded-for': '203.0.113.7' }],
  [404, 'a proxy that says so in another way', {}, { forwarded: 'for=203.0.113.7' }],
  [404, 'a server with a public address', { publicUrl: 'https://duet.example' }, {}],
  [404, 'a server behind a proxy', { trustProxy: true }, {}],
  [404, 'no token, where one is set', { metricsToken: 'secret' }, {}],
  [404, 'the wrong token', { metricsToken: 'secret' }, { authorization: 'Bearer secrets' }],
  [200, 'the token', { metricsToken: 'secret', trustProxy: true }, { authorization: 'Bearer secret' }],
])('/metrics answers %i for %s', async (status, _name, options, headers) => {
  const { origin } = await embeddedServer(options);
  expect((await call(origin, 'GET', '/metrics', { headers })).status).toBe(status);
});
