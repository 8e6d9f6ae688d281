import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection, TableApi, type Transport } from '../../src/client/index.js';
import { type Random, seededRandom } from '../../src/core/engine/index.js';
import type { Action, PlayerView } from '../../src/core/table/index.js';
import { pause } from '../../src/host/pause.js';
import type { Commit } from '../../src/host/store.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { localHost } from '../support/local-host.js';
import { LossyNetwork } from '../support/lossy-network.js';
import { must, seatPair } from '../support/players.js';
import { Ledger, LONG, randomAction } from '../support/random-play.js';

const STORM_MS = 240_000;
const CALM_MS = 90_000;
/** `DUET_SEED=17` runs one seed again. */
const SEEDS = process.env.DUET_SEED
  ? [process.env.DUET_SEED]
  : Array.from({ length: LONG ? 200 : 15 }, (_, index) => String(index));

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** Commits take a while, so that other things happen in the middle of them. */
class SlowStore extends MemoryStore {
  random: Random | undefined;

  override async commit(commit: Commit) {
    if (this.random) await pause(this.random() % 50);
    return super.commit(commit);
  }
}

async function playAtRandom(device: Connection, ledger: Ledger, random: Random) {
  while (Date.now() < STORM_MS) {
    await pause(random() % 1500);
    const view = device.view as PlayerView | undefined;
    if (!view) continue;
    if (random() % 20 === 0) device.probe();
    if (random() % 20 === 0) device.setLooking(random() % 2 === 0);
    const message: Action = { type: 'say', to: 'table', text: 'hello' };
    const action = random() % 8 === 0 ? message : randomAction(view, random);
    if (!action) continue;
    const taps = Array.from({ length: random() % 10 === 0 ? 2 : 1 }, () => device.send(action));
    for (const result of await Promise.all(taps)) if (result.ok) ledger.note(view.game.id, view.side, action);
  }
}

test.each(SEEDS)('on a bad network all devices end on the host’s view (DUET_SEED=%s)', async (seed) => {
  const random = seededRandom(seed);
  const store = new SlowStore();
  const { transport, reported } = localHost({ store, random: seededRandom(`host ${seed}`) });
  const { table, a, b } = await seatPair(transport);
  const { ticket } = await must(a.ticket({ kind: 'watch' }));
  store.random = random;

  const network = new LossyNetwork(transport as Required<Transport>, random);
  const withoutSockets: Transport = { request: (request) => network.request(request) };
  const apis = [
    new TableApi(network, table, a.token),
    new TableApi(network, table, a.token),
    new TableApi(network, table, b.token),
    new TableApi(withoutSockets, table, b.token),
    new TableApi(network, table, ticket),
  ];
  const devices = apis.map((api) => new Connection(api));
  const setbacks: string[] = [];
  for (const [index, device] of devices.entries()) {
    let newest = 0;
    device.subscribe(() => {
      const revision = device.view?.revision ?? 0;
      if (revision < newest) setbacks.push(`device ${index} went back from ${newest} to ${revision}`);
      newest = revision;
    });
  }

  const ledger = new Ledger();
  let playing = 4;
  for (const device of devices.slice(0, playing)) void playAtRandom(device, ledger, random).then(() => playing--);
  await vi.advanceTimersByTimeAsync(STORM_MS);
  network.calm = true;
  await vi.advanceTimersByTimeAsync(CALM_MS);

  expect(playing, 'players still waiting for an answer').toBe(0);
  expect(devices.map(({ status }) => status)).toEqual(['live', 'live', 'live', 'polling', 'live']);
  store.random = undefined;
  for (const device of devices) {
    expect(device.view).toEqual(await must(new TableApi(transport, table, device.api.token).view()));
  }
  for (const device of devices) device.close();
  expect(setbacks).toEqual([]);
  await ledger.audit(a);
  expect(reported).toEqual([]);
  expect(Math.min(ledger.moves, ...Object.values(network.faults)), 'the run was eventful').toBeGreaterThan(0);
});
