import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { type Connection, httpTransport } from '../../src/client/index.js';
import { type Random, SIDES, type Side, sample, seededRandom } from '../../src/core/engine/index.js';
import type { Action, PlayerView } from '../../src/core/table/index.js';
import { must, seatPair } from '../support/players.js';
import { Ledger, LONG, randomAction } from '../support/random-play.js';
import { type ServerProcess, serve } from '../support/server-process.js';
import { connect, overNetwork, until } from '../support/wire.js';

const TABLES = 6;

/** A pair who play as fast as they are answered, and note each answer. */
class BusyTable {
  readonly ledger = new Ledger();
  waiting = false;
  stopped = false;

  constructor(
    readonly devices: Record<Side, Connection>,
    private readonly random: Random,
  ) {}

  async play() {
    let revision = 0;
    while (!this.stopped) {
      const [side] = sample(SIDES, this.random, 1);
      const device = this.devices[side];
      const caughtUp = () => (device.view?.revision ?? 0) >= revision;
      if (!caughtUp() && device.status !== 'live') device.probe();
      await until(caughtUp).catch(() => Promise.reject(new Error(`Acknowledged revision ${revision} was lost`)));

      const view = device.view as PlayerView;
      // A message is legal twice, so only its id keeps it from being stored twice.
      const message: Action = { type: 'say', to: 'table', text: 'hello' };
      const action = this.random() % 4 === 0 ? message : randomAction(view, this.random);
      if (!action) continue;
      this.waiting = true;
      ({ revision } = await must(device.send(action)));
      this.waiting = false;
      this.ledger.note(view.game.id, side, action);
    }
  }
}

async function playThrough(server: ServerProcess, stops: number, stop: () => Promise<unknown>) {
  const seed = process.env.DUET_SEED ?? 'crash';
  const tables: BusyTable[] = [];
  for (let index = 0; index < TABLES; index++) {
    const { a, b } = await seatPair(index % 2 ? overNetwork(server) : httpTransport(server.origin, null));
    tables.push(new BusyTable({ a: await connect(a), b: await connect(b) }, seededRandom(`${seed} ${index}`)));
  }
  const playing = Promise.all(tables.map((table) => table.play()));
  const moves = () => tables.reduce((sum, { ledger }) => sum + ledger.moves, 0);
  const random = seededRandom(seed);
  let interrupted = 0;

  for (let round = 0; round < stops; round++) {
    const before = moves();
    await Promise.race([playing, until(() => moves() > before + TABLES)]);
    await sleep(random() % 200);
    interrupted += tables.filter(({ waiting }) => waiting).length;
    await stop();
    await server.start();
    for (const { devices } of tables) for (const side of SIDES) devices[side].probe();
  }
  for (const table of tables) table.stopped = true;
  await playing;

  for (const { ledger, devices } of tables) await ledger.audit(devices.a.api);
  expect(interrupted).toBeGreaterThan(0);
  const games = tables.reduce((sum, { ledger }) => sum + ledger.games.size, 0);
  return `${moves()} moves in ${games} games, ${interrupted} commands in flight at a stop`;
}

const KILLS = LONG ? 200 : 4;

test(`${KILLS} SIGKILLs under play lose no acknowledged move and apply none twice`, {
  timeout: KILLS * 30_000,
}, async () => {
  const server = await serve(['--no-rate-limit']);
  const tally = await playThrough(server, KILLS, () => server.stop('SIGKILL'));
  if (LONG) console.log(tally);
});

test('SIGTERM under play exits with status 0, reports no error and loses nothing', async () => {
  const server = await serve(['--no-rate-limit']);
  await playThrough(server, 1, async () => expect(await server.stop('SIGTERM')).toBe(0));
  expect(server.output).not.toContain('"level"');
});
