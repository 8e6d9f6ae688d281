import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { TABLE_LIMITS } from '../../src/core/table/index.js';
import { embeddedServer } from '../support/embedded-server.js';
import { must, seatPair } from '../support/players.js';
import { LONG } from '../support/random-play.js';
import { call, openSocket } from '../support/wire.js';

/** Several times what the system buffers for one connection. */
const FLOOD_BYTES = 32 * 2 ** 20;

/** Side b's socket has stopped reading, at a table whose chats make each view large. */
async function scene() {
  const { origin, transport } = await embeddedServer({ rateLimit: false });
  const { a, b } = await seatPair(transport);
  const text = '💥'.repeat(TABLE_LIMITS.messageLength);
  for (let said = 0; said < TABLE_LIMITS.messagesKept; said++) {
    for (const to of ['table', 'side'] as const) await must(b.command({ id: to + said, type: 'say', to, text }));
  }
  const deaf = await openSocket(origin, b);
  deaf.socket.pause();
  const viewsInFlood = Math.ceil(FLOOD_BYTES / Buffer.byteLength(JSON.stringify(deaf.views[0])));
  const isOpen = async () => /^duet_sockets_open 1$/m.test((await call(origin, 'GET', '/metrics')).text);
  return { a, deaf, viewsInFlood, isOpen };
}

test('a reader that falls behind is owed one view, and gets the newest when it reads again', async () => {
  const { a, deaf, viewsInFlood, isOpen } = await scene();
  for (let change = 1; change <= viewsInFlood; change++) {
    await must(a.command({ id: `${change}`, type: 'rename', name: `${change}` }));
  }
  expect(await isOpen()).toBe(true);
  deaf.socket.resume();
  await expect.poll(() => deaf.views.at(-1)?.seats[0].name).toBe(`${viewsInFlood}`);
  expect(deaf.views.length).toBeLessThan(viewsInFlood / 2);
});

test('a reader that sends commands and never reads the answers is cut off', async () => {
  const { a, deaf, viewsInFlood, isOpen } = await scene();
  for (let sent = 0; sent < viewsInFlood && (await isOpen()); sent += 10) {
    for (let id = sent; id < sent + 10; id++) deaf.socket.send(JSON.stringify({ id: `${id}`, type: 'stop-watchers' }));
    // This waits its turn behind them.
    await a.look();
  }
  await expect.poll(isOpen).toBe(false);
  expect((await a.look()).seats[1].online).toBe(false);
});

test('a reader that sends WebSocket pings and never reads the pongs is cut off', async () => {
  const { deaf, isOpen } = await scene();
  const payload = Buffer.alloc(125);
  for (let bytes = 0; bytes < FLOOD_BYTES && (await isOpen()); bytes += 2000 * payload.length) {
    for (let count = 0; count < 2000; count++) deaf.socket.ping(payload);
  }
  await expect.poll(isOpen).toBe(false);
});

test.runIf(LONG)(
  'a stalled upload and a dead socket are dropped, and a quiet socket is not',
  { timeout: 300_000 },
  async () => {
    const { origin, transport } = await embeddedServer();
    const { a, b } = await seatPair(transport);
    const [quiet, dead] = [await openSocket(origin, a), await openSocket(origin, b)];
    dead.socket.pause();
    const upload = connect(Number(new URL(origin).port), '127.0.0.1');
    upload.resume().write('POST /api/import HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{');
    await once(upload, 'close');
    expect(await quiet.ask({ type: 'ping' })).toEqual({ type: 'pong' });
    expect(quiet.views.at(-1)?.seats).toMatchObject([{ online: true }, { online: false }]);
  },
);
