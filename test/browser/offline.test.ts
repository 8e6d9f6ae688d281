import { execFile } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import type { Phone } from '../support/browser.js';
import { scratchFolder } from '../support/server-process.js';
import { faceOn, slipOf } from './board-scenes.js';
import { useBrowser } from './stage.js';

const { stage, phoneAt } = useBrowser();

async function installed(phone: Phone) {
  await phone.visit();
  await expect.poll(() => phone.page.evaluate('navigator.serviceWorker.controller?.state')).toBe('activated');
  return phone;
}

async function playOnOneDevice(phone: Phone) {
  await phone.tap('Share one phone');
  await phone.tap('I am Player 1');
  const face = await faceOn(phone);
  await phone.clue('zzyzx');
  await phone.page.reload();
  await phone.guess(face.indexOf('G'));
  await phone.sees('Agents 1/15');
}

/** Leaves the computer's files as an update finds them: one of them is not the one that the page now wants. */
function ageKnowledge({ page }: Phone) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('duet-knowledge'));
    const writing = database.transaction(['sets', 'files'], 'readwrite');
    const [sets, files] = ['sets', 'files'].map((name) => writing.objectStore(name));
    const [first, ...others] = await answer(sets.get('en'));
    files.put(await answer(files.get(first.hash)), 'older');
    files.delete(first.hash);
    await answer(sets.put([{ ...first, hash: 'older' }, ...others], 'en'));
    database.close();
  });
}

test('the computer, one phone and the box all play with no network, and survive a reload', async () => {
  const { server, phone } = await stage('localhost');
  const ada = await installed(await phone({ serviceWorkers: 'allow' }));
  await ada.tap('Play with the computer');
  await ada.tap(/^Play on this device/);
  await ada.sees('You start, computer');
  await server.stop();
  await ada.page.context().setOffline(true);
  await ageKnowledge(ada);

  await ada.visit('?ref=chat');
  await ada.sees('The server is out of reach');
  await ada.tap('Play with the computer');
  await ada.tap(/^Play on this device/);
  await ada.tap('You start, computer');
  const clue = await slipOf(ada);
  await ada.page.reload();
  expect(await slipOf(ada)).toBe(clue);

  await ada.visit();
  await playOnOneDevice(ada);

  await ada.visit('#/box');
  await ada.tap('This is the first phone');
  await ada.tap('Show my key');
  await ada.tap('Campaign');
  await ada.tap(/^Prague/);
  await ada.tap('Start the mission');
  await ada.tap('Bystander');
  await ada.sees('8 turns left');
  const face = await faceOn(ada);
  await ada.page.reload();
  await ada.sees('Mission: Prague');
  await ada.sees('8 turns left');
  expect(await faceOn(ada)).toBe(face);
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
  await ada.control('Share one phone').waitFor();
  expect(await ada.control(/^Start a table/).count()).toBe(0);
  await ada.tap('Play with the computer');
  await ada.tap(/^Play on this device/);
  await ada.tap('You start, computer');
  await ada.sees('Your turn to guess');

  await ada.page.evaluate('window.samePage = true');
  appendFileSync(join(root, 'games/sw.js'), '\n// The next release.');
  await ada.page.evaluate('navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})');
  const waiting = () => ada.page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))');
  await expect.poll(waiting).toBe(true);
  expect(await ada.page.evaluate('window.samePage')).toBe(true);
  await ada.tap('Menu');
  await Promise.all([ada.page.waitForEvent('load'), ada.tap('Home')]);
  expect(await waiting()).toBe(false);
  await playOnOneDevice(ada);
});
