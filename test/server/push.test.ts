import { expect, test } from 'vitest';
import { isPushAddress } from '../../src/apps/server/push.js';
import { Lobby } from '../../src/client/index.js';
import { pause } from '../../src/host/pause.js';
import { embeddedServer } from '../support/embedded-server.js';
import { localHost } from '../support/local-host.js';
import { CLUE, must, Player, seatPair } from '../support/players.js';
import { HANG_UP, mockPushService } from '../support/push-service.js';
import { serve } from '../support/server-process.js';
import { call, openSocket, outcome, overNetwork, until } from '../support/wire.js';

type Service = Awaited<ReturnType<typeof mockPushService>>;

async function subscribedPair(service: Service, server: { origin: string }) {
  const pair = await seatPair(overNetwork(server), { name: 'North' });
  for (const side of ['a', 'b'] as const) {
    await pair[side].play({ type: 'subscribe', subscription: service.subscription(side) });
  }
  return pair;
}

async function scene() {
  const service = await mockPushService();
  const server = await embeddedServer({ pushHosts: [service.origin] });
  /** Who has been notified. A later notification at another table shows that no earlier one is still to come. */
  async function notified() {
    const { a, b, table } = await seatPair(server.transport);
    await b.play({ type: 'subscribe', subscription: service.subscription(`marker-${table}`) });
    await a.play(CLUE);
    await until(() => service.deliveries.some(({ to }) => to === `marker-${table}`));
    return service.deliveries.map(({ to }) => to).filter((to) => !to.startsWith('marker'));
  }
  return { ...(await subscribedPair(service, server)), service, server, notified };
}

const isSubscribed = async (player: Player) => (await must(player.details())).devices[0].push;

test('a clue sends the partner one signed message with no secret in it, under keys that outlast a restart', async () => {
  const service = await mockPushService();
  const server = await serve(['--push-hosts', service.origin]);
  const { table, a, b } = await subscribedPair(service, server);
  const pushKey = async () => (await must(new Lobby(a.transport).info())).pushKey;
  const signedBy = await pushKey();
  expect(signedBy).toMatch(/^[\w-]{87}$/);
  await a.play(CLUE);
  await until(() => service.deliveries.length > 0);

  await server.stop('SIGKILL');
  await server.start();
  expect(await pushKey()).toBe(signedBy);
  await b.play({ type: 'penalty' });
  await b.play({ type: 'guess', card: (await a.open('assassin'))[0] });
  await until(() => service.deliveries.length > 1);
  const sent = { message: { table, text: 'Your move' }, signedBy, headers: expect.not.stringContaining(table) };
  expect(service.deliveries).toEqual([
    { to: 'b', ...sent },
    { to: 'a', ...sent },
  ]);
});

test('only a change of whose move it is notifies, and never the side that made it', async () => {
  const { a, b, notified } = await scene();
  const clue = { ...CLUE, id: 'clue', game: (await a.look()).game.id };
  await must(a.command(clue));
  await must(a.command(clue));
  await a.play({ type: 'say', to: 'table', text: 'hello' });
  expect(await notified()).toEqual(['b']);

  await b.play({ type: 'guess', card: (await a.open('agent'))[0] });
  await b.play({ type: 'stop' });
  expect(await notified()).toEqual(['b']);
  await b.play(CLUE);
  expect(await notified()).toEqual(['b', 'a']);
});

test('a nudge, a proposal to abandon and a give-back each notify, in their own words', async () => {
  const { a, b, service, server } = await scene();
  const texts = { nudge: 'Still there?', proposal: 'Abandon?', giveBack: 'Your seat' };
  await b.play({ type: 'subscribe', subscription: { ...service.subscription('b'), texts } });
  const { ticket } = await must(a.ticket({ kind: 'reinvite', seat: (await b.look()).seat }));
  const causes = [
    () => a.play(CLUE),
    () => a.play({ type: 'nudge' }),
    () => a.play({ type: 'propose' }),
    () => must(new Lobby(server.transport).join(ticket)),
  ];
  for (const [sent, cause] of causes.entries()) {
    await cause();
    await until(() => service.deliveries.length > sent);
  }
  expect(service.deliveries).toMatchObject(
    ['Your move', ...Object.values(texts)].map((text) => ({ to: 'b', message: { text } })),
  );
});

test.each([
  [true, []],
  [false, ['b']],
])('a partner whose page is open (looking: %s) is sent %j, by socket or by polling', async (looking, expected) => {
  const bySocket = await scene();
  const socket = await openSocket(bySocket.server.origin, bySocket.b);
  socket.socket.send(JSON.stringify({ type: 'attention', looking }));
  await socket.ask({ type: 'ping' });
  await bySocket.a.play(CLUE);
  expect(await bySocket.notified()).toEqual(expected);

  const byPolling = await scene();
  await byPolling.b.view(looking ? 'looking' : 'away');
  await byPolling.a.play(CLUE);
  expect(await byPolling.notified()).toEqual(expected);
});

test.each([404, 410])('a subscription that is answered %i is dropped', async (status) => {
  const { a, b, service } = await scene();
  service.statuses.set('b', status);
  await a.play(CLUE);
  await expect.poll(() => isSubscribed(b)).toBe(false);
  expect(await isSubscribed(a)).toBe(true);
});

test('a subscription made while the old one was being answered 410 is kept', async () => {
  let answer: ((outcome: 'gone') => void) | undefined;
  const send = () => new Promise<'gone'>((resolve) => (answer = resolve));
  const { a, b } = await seatPair(localHost({ pusher: { publicKey: '', accepts: () => true, send } }).transport);
  const { subscription } = await mockPushService();
  await b.play({ type: 'subscribe', subscription: subscription('old') });
  await a.play(CLUE);
  await until(() => answer);
  await b.play({ type: 'subscribe', subscription: subscription('new') });
  answer?.('gone');
  await pause(0);
  expect(await isSubscribed(b)).toBe(true);
});

test.each([
  ['an error', 500],
  ['a redirect', 307],
])('after %s, the subscription is kept and the message is not sent again', async (_name, status) => {
  const { a, b, service, server, notified } = await scene();
  service.statuses.set('b', status);
  await a.play(CLUE);
  expect(await notified()).toEqual(['b']);
  server.clock.now += 60_000;
  expect(await notified()).toEqual(['b']);
  expect(await isSubscribed(b)).toBe(true);
});

test('messages are urgent, and share one token', async () => {
  const { a, b, service, notified } = await scene();
  await a.play(CLUE);
  await notified();
  await b.play({ type: 'guess', card: (await a.open('assassin'))[0] });
  expect(await notified()).toEqual(['b', 'a']);
  const headers = service.deliveries.map((delivery) => JSON.parse(delivery.headers));
  expect(new Set(headers.map(({ urgency }) => urgency))).toEqual(new Set(['high']));
  expect(new Set(headers.map(({ authorization }) => authorization)).size).toBe(1);
});

test.each([
  ['503', 503, undefined],
  ['429', 429, undefined],
  ['a broken connection', HANG_UP, true],
])('after %s a message is tried again until it is taken, once', async (_name, status, mayBeRepeat) => {
  const { a, table, service, notified } = await scene();
  service.setbacks.set('b', [status]);
  await a.play(CLUE);
  await until(() => service.deliveries.length === 2);
  expect(await notified()).toEqual(['b', 'b']);
  const [first, second] = service.deliveries;
  expect(second.message).toEqual({ table, text: 'Your move', mayBeRepeat });
  expect(JSON.parse(second.headers).topic).toBe(JSON.parse(first.headers).topic.match(/^[\w-]{32}$/)[0]);
});

test('a service that stays busy is tried four times, and the subscription is kept', async () => {
  const { a, b, service, notified } = await scene();
  service.statuses.set('b', 503);
  await a.play(CLUE);
  await until(() => service.deliveries.length === 4);
  expect(await notified()).toHaveLength(4);
  expect(await isSubscribed(b)).toBe(true);
});

test.each([
  ['has come to look', (pair) => pair.b.view('looking')],
  ['has moved', async (pair) => pair.b.play({ type: 'guess', card: (await pair.a.open('assassin'))[0] })],
])('a message is not tried again for a player who %s', async (_name, meanwhile) => {
  const answers = [];
  const send = () => new Promise((resolve) => answers.push(resolve));
  const pair = await seatPair(localHost({ pusher: { publicKey: '', accepts: () => true, send } }).transport);
  await pair.b.play({ type: 'subscribe', subscription: (await mockPushService()).subscription('b') });
  await pair.a.play(CLUE);
  await until(() => answers.length === 1);
  await meanwhile(pair);
  answers[0]({ cause: 'busy', retryAfterMs: 0, mayHaveArrived: false });
  await pause(20);
  expect(answers).toHaveLength(1);
});

test('a browser’s new push address takes the place of the old at the tables where it had subscribed', async () => {
  const service = await mockPushService();
  const { origin, transport } = await embeddedServer({ pushHosts: [service.origin] });
  const headers = { origin, cookie: `duet=${'7'.repeat(28)}` };
  const post = (path: string, body: object) => call(origin, 'POST', `/api/${path}`, { headers, body });
  const partners = [];
  for (const subscription of [null, { ...service.subscription('old'), text: 'Du bist dran' }]) {
    const { table, invite } = (await post('tables', {})).body;
    await post(`tables/${table}/commands`, { id: '1', type: 'subscribe', subscription });
    partners.push(new Player(transport, table, (await must(new Lobby(transport).join(invite))).token));
  }
  const { endpoint, keys } = service.subscription('new');
  const unlisted = (await mockPushService()).subscription('new').endpoint;
  expect(outcome(await post('subscription', { endpoint: unlisted, keys }))).toBe('422 push-refused');
  expect(outcome(await post('subscription', { endpoint, keys }))).toBe('200 ok');
  for (const partner of partners) await partner.play(CLUE);
  await until(() => service.deliveries.length > 0);
  expect(service.deliveries).toMatchObject([
    { to: 'new', message: { table: partners[1].table, text: 'Du bist dran' } },
  ]);
});

test('a subscription can be withdrawn, and one with unusable keys or an unlisted address is refused', async () => {
  const { a, b, service, notified } = await scene();
  await b.play({ type: 'subscribe', subscription: null });
  const subscription = service.subscription('b');
  const offTheCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const spoilt of [{ p256dh: 'short' }, { p256dh: offTheCurve }, { auth: 'short' }]) {
    const keys = { ...subscription.keys, ...spoilt };
    expect(await b.act({ type: 'subscribe', subscription: { ...subscription, keys } })).toMatchObject({
      code: 'push-refused',
    });
  }
  const unlisted = (await mockPushService()).subscription('b');
  expect(await b.act({ type: 'subscribe', subscription: unlisted })).toMatchObject({ code: 'push-refused' });
  await a.play(CLUE);
  expect(await notified()).toEqual([]);
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/x', true],
  ['https://jmt17.google.com/fcm/send/x', true],
  ['https://other.google.com/x', false],
  ['https://FCM.googleapis.com:443/x', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/x', true],
  ['https://web.push.apple.com/x', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=x', true],
  ['https://push.example/x', true],
  ['http://push.example/x', false],
  ['https://push.example:8443/x', false],
  ['https://sub.push.example/x', false],
  ['http://fcm.googleapis.com/x', false],
  ['https://fcm.googleapis.com:8443/x', false],
  ['https://fcm.googleapis.com.other.example/x', false],
  ['https://fcm.googleapis.com@other.example/x', false],
  ['https://user@fcm.googleapis.com/x', false],
  ['https://other.example\\@fcm.googleapis.com/x', false],
  ['https://other.example/#.push.apple.com', false],
  ['https://notpush.apple.com/x', false],
  ['https://localhost/x', false],
  ['https://127.0.0.1/x', false],
  ['https://[::1]/x', false],
  ['https://192.168.1.1/x', false],
  ['blob:https://push.example/x', false],
  ['file:///x', false],
  ['fcm.googleapis.com', false],
])('the address guard, with https://push.example listed, judges %s: %s', (endpoint, allowed) => {
  expect(isPushAddress(endpoint, ['https://push.example'])).toBe(allowed);
});
