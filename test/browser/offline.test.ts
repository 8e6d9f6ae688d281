import { execFile } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { isValidKey } from '../../src/core/engine/index.js';
import type { Phone } from '../support/browser.js';
import { scratchFolder } from '../support/server-process.js';
import { useBrowser } from './stage.js';

const { stage, phoneAt } = useBrowser();

async function installed(phone: Phone) {
  await phone.visit();
  await expect.poll(() => phone.page.evaluate('navigator.serviceWorker.controller?.state')).toBe('activated');
  return phone;
}

/** The face on the screen, as 25 letters. */
async function faceOn(phone: Phone) {
  await phone.card(24).waitFor();
  const labels = await phone.page.locator('.board button').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  return labels.map((label) => (/agent on/.test(label) ? 'G' : /assassin on/.test(label) ? 'X' : '.')).join('');
}

async function playOnOneDevice(phone: Phone) {
  await phone.tap('Share one phone');
  await phone.tap('I am Player 1');
  const face = await faceOn(phone);
  await phone.clue('zzyzx');
  await phone.sees('For Player 2 only');
  await phone.page.reload();
  await phone.tap('I am Player 2');
  await phone.guess(face.indexOf('G'));
  await phone.sees('Agents 1/15');
  return face;
}

test('one device, the box and the computer all play with no network, and survive a reload', async () => {
  const { server, phone } = await stage('localhost');
  const ada = await installed(await phone({ serviceWorkers: 'allow' }));
  await ada.tap('Play with the computer');
  await ada.page.getByLabel('On this device').check();
  await ada.tap('Deal');
  await ada.sees('Let the computer start');
  await server.stop();
  await ada.page.context().setOffline(true);

  await ada.page.reload();
  await ada.tap('Let the computer start');
  await ada.sees('Your turn to guess');
  const clue = await ada.page.locator('.slip').innerText();
  await ada.page.reload();
  expect(await ada.page.locator('.slip').innerText()).toBe(clue);

  await ada.visit();
  await ada.sees('The server is out of reach');
  await ada.control(/^Computer On this device/).waitFor();
  await playOnOneDevice(ada);

  await ada.visit();
  await ada.tap('Keys for the real box');
  await ada.tap('This is the first phone');
  await ada.tap('Got it');
  const face = await faceOn(ada);
  await ada.tap('Bystander');
  await ada.sees('8 turns left');
  await ada.tap('Campaign');
  await ada.tap(/^Prague/);
  await ada.tap('Start the mission');
  await ada.sees('Mission: Prague');
  await ada.page.reload();
  await ada.sees('8 turns left');
  expect(await faceOn(ada)).toBe(face);
});

test('on one device a face is out of the page behind the cover, and shown to a guesser only while held', async () => {
  const ada = await (await stage()).phone();
  await ada.visit();
  const first = await playOnOneDevice(ada);
  const hasFace = async () =>
    /on your key|near-(agent|assassin)/.test(await ada.page.locator('.board, .cover').first().innerHTML());
  expect(await hasFace()).toBe(false);
  expect(await ada.control('My key as a list').count()).toBe(0);
  await ada.control('Hold to peek at your key').hover();
  await ada.page.mouse.down();
  await expect.poll(hasFace).toBe(true);
  expect(await faceOn(ada)).not.toBe(first);
  await ada.page.mouse.up();
  await expect.poll(hasFace).toBe(false);

  // The partner was watching the guesses, so the guesser's own face waits behind a cover too.
  await ada.tap('Stop');
  await ada.tap('I am Player 2');
  await ada.tap('My key as a list');
  await ada.setHidden(true);
  await ada.sees('For Player 2 only');
  expect(await ada.page.locator('.board, dialog').count()).toBe(0);
});

test('two phones with the real box get the two faces of one key, and a mistyped code is caught', async () => {
  const { phone } = await stage();
  const [ada, sam] = [await phone(), await phone()];
  for (const each of [ada, sam]) await each.visit('#/box');
  await ada.tap('This is the first phone');
  const code = await ada.page.locator('.code').innerText();
  await ada.tap('Got it');
  await sam.page.getByLabel('Or the code').fill((code[0] === '2' ? '3' : '2') + code.slice(1));
  await sam.tap('This is the second phone');
  await sam.sees('That code is not right');
  await sam.page.getByLabel('Or the code').fill(code);
  await sam.tap('This is the second phone');
  const b = [...(await faceOn(sam))].reverse().join('');
  expect(isValidKey({ a: await faceOn(ada), b })).toBe(true);
});

test('a push message becomes a notification that names its table', async () => {
  const { phone } = await stage('localhost');
  const ada = await phone({ serviceWorkers: 'allow', permissions: ['notifications'] });
  await installed(ada);
  const devTools = await ada.page.context().newCDPSession(ada.page);
  const registered = new Promise<string>((resolve) =>
    devTools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devTools.send('ServiceWorker.enable');
  // Chromium hands a real notification to the desktop, which a test has none of.
  const [worker] = ada.page.context().serviceWorkers();
  await worker.evaluate(
    'void (registration.showNotification = async (title, options) => { self.shown = { title, ...options }; })',
  );
  const data = JSON.stringify({ table: 'abcdefghjkmn', text: 'Du bist dran' });
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: ada.origin,
    registrationId: await registered,
    data,
  });
  await expect
    .poll(() => worker.evaluate('self.shown'))
    .toMatchObject({ title: 'Duet', body: 'Du bist dran', tag: 'abcdefghjkmn' });
});

test('the static build plays from a folder of any file host, and an update waits for the home page', async () => {
  const root = scratchFolder();
  const vite = join(createRequire(import.meta.url).resolve('vite/package.json'), '../bin/vite.js');
  await promisify(execFile)(process.execPath, [vite, 'build', '--mode', 'static', '--outDir', join(root, 'games')], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const files = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root });
  const origin = await files.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => files.close());

  const ada = await installed(await phoneAt(`${origin}/games`, { serviceWorkers: 'allow' }));
  expect(await ada.control('Start a table').count()).toBe(0);
  await ada.tap('Play with the computer');
  await ada.tap('Deal');
  await ada.tap('Let the computer start');
  await ada.sees('Your turn to guess');

  await ada.page.evaluate('window.samePage = true');
  appendFileSync(join(root, 'games/sw.js'), '\n// The next release.');
  await ada.page.evaluate('navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})');
  const waiting = () => ada.page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))');
  await expect.poll(waiting).toBe(true);
  expect(await ada.page.evaluate('window.samePage')).toBe(true);
  await Promise.all([ada.page.waitForEvent('load'), ada.menu('Home')]);
  expect(await waiting()).toBe(false);
  await playOnOneDevice(ada);
});
