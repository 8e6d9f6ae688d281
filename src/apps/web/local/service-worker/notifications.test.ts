import { afterEach, expect, test, vi } from 'vitest';
import { openTable, renew, show } from './notifications.js';

const SCOPE = 'https://example.org/duet/';
afterEach(() => void vi.unstubAllGlobals());

function workerWith(...urls: string[]) {
  const shown = [];
  const windows = urls.map((url) => ({ url, postMessage: vi.fn(), focus: vi.fn(async () => ({})) }));
  const registration = {
    scope: SCOPE,
    showNotification: async (_title, options) => void shown.push(options),
    getNotifications: async ({ tag }) => shown.filter((each) => each.tag === tag).slice(-1),
    pushManager: {
      subscribe: vi.fn(async () => ({ toJSON: () => ({ endpoint: 'new', keys: {}, expirationTime: null }) })),
    },
  };
  const clients = { matchAll: async () => windows, openWindow: vi.fn() };
  vi.stubGlobal('self', { registration, clients });
  return { shown, windows, clients, registration };
}

test('each message rings, but for a second try of one that is showing', async () => {
  const { shown } = workerWith();
  for (const mayBeRepeat of [true, false, true]) await show({ table: 't', text: 'Your move', mayBeRepeat });
  await show({ table: 't', text: 'A nudge', mayBeRepeat: true });
  expect(shown.map(({ renotify }) => renotify)).toEqual([true, true, false, true]);
});

test.each([
  ['a tab that is elsewhere in the game', ['https://example.org/blog/', `${SCOPE}?ref=chat#/`], 1],
  ['the tab that was opened at that table', [`${SCOPE}#/table/u`, `${SCOPE}#/table/t`], 1],
])('a tap takes %s to the table, and opens no other', async (_name, urls, chosen) => {
  const { windows, clients } = workerWith(...urls);
  await openTable('t');
  expect(windows[chosen].postMessage.mock.calls).toEqual([[{ openTable: 't' }]]);
  expect([...windows.map(({ focus }) => focus), clients.openWindow].map(({ mock }) => mock.calls.length)).toEqual([
    0, 1, 0,
  ]);
});

test('with no tab of the game, a tap opens one', async () => {
  const { clients } = workerWith('https://example.org/blog/');
  await openTable('t');
  expect(clients.openWindow.mock.calls).toEqual([[`${SCOPE}#/table/t`]]);
});

test('a subscription that has lapsed is made anew under the server’s key, and the server is told', async () => {
  const { registration } = workerWith();
  const fetch = vi.fn(async () => Response.json({ pushKey: 'key' }));
  vi.stubGlobal('fetch', fetch);
  await renew({ oldSubscription: null, newSubscription: null });
  expect(registration.pushManager.subscribe).toHaveBeenCalledWith({
    userVisibleOnly: true,
    applicationServerKey: 'key',
  });
  expect(fetch).toHaveBeenLastCalledWith('api/subscription', { method: 'POST', body: '{"endpoint":"new","keys":{}}' });
});
