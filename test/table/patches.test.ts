import { expect, onTestFinished, test, vi } from 'vitest';
import { frameReader } from '../../src/client/frame-reader.js';
import { Connection, TableApi, type Transport } from '../../src/client/index.js';
import { sample, seededRandom } from '../../src/core/engine/index.js';
import { EVERY_ACTION } from '../support/every-action.js';
import { localHost } from '../support/local-host.js';
import { CLUE, must, seatPair } from '../support/players.js';
import { randomAction } from '../support/random-play.js';

function listen(transport: Transport, { table, token }: TableApi, takesPatches: boolean) {
  const frames: string[] = [];
  transport.connect(table, token, { takesPatches, onFrame: (text) => frames.push(text), onClose() {} });
  return frames;
}

const typesOf = (frames: string[]) => frames.map((text) => JSON.parse(text).type);

test.each([1, 2, 3])('patches give the very views that come whole, whatever is done (seed %i)', async (seed) => {
  const random = seededRandom(`patches ${seed}`);
  let now = 1e12;
  const { transport } = localHost({ random, now: () => now });
  const { a, b } = await seatPair(transport);
  const [whole, patches] = [listen(transport, a, false), listen(transport, a, true)];
  for (let step = 0; step < 250; step++) {
    const player = random() % 2 ? a : b;
    const view = await player.look();
    const action = (random() % 3 ? randomAction(view, random) : undefined) ?? sample(EVERY_ACTION, random, 1)[0];
    now += 1000;
    await player.command({ ...action, id: `#${step}`, game: view.game.id });
  }

  expect(whole.length).toBeGreaterThan(120);
  expect(new Set(typesOf(whole))).toEqual(new Set(['view']));
  expect(typesOf(patches)).toEqual(['view', ...whole.slice(1).map(() => 'patch')]);
  expect(patches.map(frameReader())).toEqual(whole.map((text) => JSON.parse(text)));
  expect(patches.join('').length).toBeLessThan(whole.join('').length / 4);
});

test('after a patch goes missing, the next is not applied and the whole view comes again', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { transport } = localHost();
  const { a, b } = await seatPair(transport);
  const connect: Transport['connect'] = (table, token, listener) =>
    transport.connect(table, token, {
      ...listener,
      onFrame: (text) => /^\{"type":"patch".*Lost/.test(text) || listener.onFrame(text),
    });
  const device = new Connection(new TableApi({ ...transport, connect }, b.table, b.token));
  onTestFinished(() => device.close());
  await vi.advanceTimersByTimeAsync(100);
  const shown = new Set();
  device.subscribe(() => shown.add(`${device.view.seats[0].name === 'Lost'} ${device.view.game.phase}`));

  await a.play({ type: 'rename', name: 'Lost' });
  await a.play(CLUE);
  await vi.advanceTimersByTimeAsync(3000);
  expect([...shown]).toEqual(['false clue', 'true guess']);
  expect([device.status, device.view]).toEqual(['live', await must(b.view())]);
});

test('a table that has gone back to an earlier revision is sent whole', async () => {
  const { host, transport } = localHost();
  const { a } = await seatPair(transport);
  const frames = listen(transport, a, true);
  const room = await host.rooms.read(a.table);
  const { state, version } = room;
  await a.play(CLUE);
  Object.assign(room, { state, version }).tell(0);
  expect(typesOf(frames)).toEqual(['view', 'patch', 'view']);
});
