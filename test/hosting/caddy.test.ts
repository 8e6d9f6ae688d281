import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { findChromium } from '../../scripts/find-chromium.js';
import { freePort } from '../support/postgres.js';
import { scratchFolder, serve } from '../support/server-process.js';
import { visitorOf } from './behind-proxy.js';
import { startCaddy, caddyTest as test } from './caddy.js';

const read = (name: string) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

test('the Caddyfile carries a game, with the settings that compose.yaml gives both programs', async () => {
  const port = await freePort();
  const values = { DUET_DOMAIN: `duet.example.org:${port}`, DUET_DOOR_CODE: 'sesame' };
  const { duet, caddy } = parse(read('compose.yaml').replace(/\$\{(\w+)[^}]*\}/g, (_, name) => values[name])).services;
  const server = await serve([], scratchFolder(), duet.environment);
  const env = {
    ...caddy.environment,
    DUET_UPSTREAM: caddy.environment.DUET_UPSTREAM.replace('duet:3838', `127.0.0.1:${server.port}`),
  };
  const certificate = await startCaddy(read('Caddyfile'), 'duet.example.org', env);

  const { send, playAGame } = visitorOf(`https://${values.DUET_DOMAIN}`, port, certificate);
  await playAGame('sesame');
  expect((await send('/api/tables', {}, {})).json.code).toBe('door-code');
  expect((await send('/metrics')).status).toBe(404);
});

test('under a path, by the settings of the hosting page, the page stays within it and loads offline', async () => {
  const port = await freePort();
  const address = `https://localhost:${port}/duet`;
  const server = await serve(['--trust-proxy', '--public-url', `${address}/`]);
  const site = /```caddyfile\n([^`]+)```/.exec(read('docs/hosting.md'))[1];
  const here = site.replace('example.org', `localhost:${port}`).replace(':3838', `:${server.port}`);
  await visitorOf(address, port, await startCaddy(here, 'localhost')).playAGame();

  const args = ['--ignore-certificate-errors', '--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext({ locale: 'en-US' })).newPage();
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url().replace('wss:', 'https:')));
  await page.goto(address);
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller?.state')).toBe('activated');
  const { table } = await page.evaluate("fetch('api/tables', { method: 'POST' }).then((reply) => reply.json())");
  await page.goto(`${address}/#/table/${table}`);
  await expect.poll(() => asked).toContain(`${address}/api/tables/${table}/socket?patches=1`);
  expect(asked.filter((url) => !url.startsWith(address))).toEqual([]);

  await server.stop();
  await page.goto(`${address}/?ref=chat`);
  await page.locator('#app > *').first().waitFor();
});
