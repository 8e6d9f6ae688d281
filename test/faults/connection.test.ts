import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Connection, TableApi, type Transport } from '../../src/client/index.js';
import { localHost } from '../support/local-host.js';
import { CLUE, seatPair } from '../support/players.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Side b's device, on a line whose sockets can be made to go silent. */
async function scene({ sockets = true } = {}) {
  const { transport } = localHost();
  const pair = await seatPair(transport);
  let generation = 0;
  const connect: Transport['connect'] = (table, token, { onFrame, onClose }) => {
    const born = generation;
    const far = transport.connect?.(table, token, { onFrame: (text) => born === generation && onFrame(text), onClose });
    return { send: (text) => born === generation && far?.send(text), close: () => far?.close() };
  };
  const line = { request: transport.request, connect: sockets ? connect : undefined };
  const device = new Connection(new TableApi(line, pair.table, pair.b.token));
  onTestFinished(() => device.close());
  await vi.advanceTimersByTimeAsync(1500);
  return { ...pair, device, silence: () => generation++ };
}

test.each([
  ['ten seconds of a probe', 10_000, (device: Connection) => device.probe()],
  ['ten seconds of a command', 10_000, (device: Connection) => void device.send({ type: 'rename', name: 'South' })],
  ['half a minute with no prompting', 30_000, () => {}],
])('a silent socket is replaced within %s', async (_name, wait, prompt) => {
  const { a, device, silence } = await scene();
  silence();
  await a.play(CLUE);
  prompt(device);
  expect(device.view?.game.phase).toBe('clue');
  await vi.advanceTimersByTimeAsync(wait);
  expect([device.status, device.view?.game.phase]).toEqual(['live', 'guess']);
});

test('a quiet but healthy socket is kept', async () => {
  const { device } = await scene();
  const statuses = new Set();
  device.subscribe(() => statuses.add(device.status));
  await vi.advanceTimersByTimeAsync(600_000);
  expect([...statuses, device.status]).toEqual(['live']);
});

test('a device that stops polling is soon shown as away', async () => {
  const { a, device } = await scene({ sockets: false });
  expect((await a.look()).seats[1].online).toBe(true);
  device.close();
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await a.look()).seats[1].online).toBe(false);
});

test.each([true, false])('leaving the table closes the connection with no-seat (sockets: %s)', async (sockets) => {
  const { b, device } = await scene({ sockets });
  expect(await device.send({ type: 'remove-seat', seat: (await b.look()).seat })).toMatchObject({ code: 'no-seat' });
  expect(device).toMatchObject({ status: 'closed', failure: { code: 'no-seat' } });
  expect(await device.send(CLUE)).toMatchObject({ ok: false, code: 'no-seat' });
});

test.each([true, false])('a deleted table closes the partner’s connection (sockets: %s)', async (sockets) => {
  const { a, device } = await scene({ sockets });
  await a.deleteTable();
  await vi.advanceTimersByTimeAsync(2000);
  expect(device).toMatchObject({ status: 'closed', failure: { code: 'no-seat' } });
});
