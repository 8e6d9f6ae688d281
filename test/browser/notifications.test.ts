import { expect, test } from 'vitest';
import { CLUE } from '../support/players.js';
import { mockPushService } from '../support/push-service.js';
import { serve } from '../support/server-process.js';
import { withAda } from './scenes.js';
import { useBrowser } from './stage.js';

const { phoneAt } = useBrowser();

/** Chromium has no push service without the network, so this stands in for the browser's side of one. */
function fakePush(subscriptions: object[]) {
  const held = () => subscriptions[Number(localStorage.subscription)];
  const current = () =>
    held() && { ...held(), toJSON: held, unsubscribe: () => localStorage.removeItem('subscription') };
  const pushManager = {
    getSubscription: async () => current(),
    async subscribe() {
      if (!held()) localStorage.subscription = localStorage.made = Number(localStorage.made ?? -1) + 1;
      return current();
    },
  };
  const registration = Promise.resolve({ pushManager });
  const worker = { ready: registration, register: () => registration, getRegistration: () => registration };
  Object.defineProperty(navigator, 'serviceWorker', { value: Object.assign(new EventTarget(), worker) });
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'granted' });
  Notification.requestPermission = async () => Notification.permission;
}

test('a lapsed subscription is renewed or reported, and a tap on a notification leads to its table', async () => {
  const service = await mockPushService();
  const server = await serve(['--push-hosts', service.origin]);
  async function phone() {
    const opened = await phoneAt(server.origin);
    await opened.page.addInitScript(fakePush, ['first', 'second'].map(service.subscription));
    await opened.page.clock.install();
    return opened;
  }
  const { ada, sam, table } = await withAda({ server, phone });
  const isSubscribed = () =>
    sam.page.evaluate(
      async (path) => (await (await fetch(path)).json()).devices[0].push,
      `api/tables/${table}/details`,
    );
  async function comeBack() {
    await sam.page.goto(`${sam.origin}/#/table/${table}/options`);
    await sam.sees('Notify me of my move');
    await sam.page.clock.fastForward(5000);
  }
  await sam.goTo('options');
  await sam.page.getByLabel('Notify me of my move').click();
  await sam.sees('You will be notified');

  service.statuses.set('first', 410);
  await sam.page.goto(`${sam.origin}/icon.svg`);
  await ada.play(CLUE);
  await expect.poll(isSubscribed).toBe(false);
  await comeBack();
  await expect.poll(isSubscribed).toBe(true);
  await sam.visit();
  await sam.sees('Continue with Ada');
  await ada.play({ type: 'propose' });
  await expect.poll(() => service.deliveries.at(-1)).toMatchObject({ to: 'second', message: { table } });

  await sam.page.evaluate(
    (openTable) => navigator.serviceWorker.dispatchEvent(new MessageEvent('message', { data: { openTable } })),
    table,
  );
  await sam.card(0).waitFor();

  await sam.page.evaluate("localStorage.permission = 'default'; localStorage.removeItem('subscription')");
  await sam.page.goto('about:blank');
  await comeBack();
  await sam.sees('Notifications have stopped on this device');
  expect(await isSubscribed()).toBe(false);
});
