import { setTimeout as sleep } from 'node:timers/promises';
import type { Match } from './match.js';
import type { Server } from './server.js';
import { quantile } from './statistics.js';

const OPENED_AT_ONCE = 20;

export interface Cost {
  readonly cpuMicrosPerMove: number;
  readonly bytesPerMove: number;
  readonly movesPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

export async function many<Item>(count: number, make: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) items[index] = await make(index);
  };
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, work));
  return items;
}

export async function closeAll(matches: readonly Match[]): Promise<void> {
  for (const match of matches) match.close();
  // The server's work of saying goodbye must not fall into the next measurement.
  await sleep(300);
}

/** Each game moves as soon as both seats have its last move. Gives each move's time to the partner. */
export async function flatOut(matches: readonly Match[], movesEach = Number.POSITIVE_INFINITY): Promise<number[]> {
  const times: number[] = [];
  const play = async (match: Match): Promise<void> => {
    for (let made = 0; made < movesEach && match.movesLeft > 0; made++) times.push(await match.move());
  };
  await Promise.all(matches.map(play));
  return times;
}

/** Each game makes one move at a random moment of each period, or at once if its last move ran past that moment. */
export async function paced(matches: readonly Match[], perSecond: number, movesEach: number): Promise<number[]> {
  const periodMs = (1000 * matches.length) / perSecond;
  const started = performance.now();
  const times: number[] = [];
  const play = async (match: Match): Promise<void> => {
    for (let made = 0; made < movesEach && match.movesLeft > 0; made++) {
      await sleep(Math.max(0, started + (made + Math.random()) * periodMs - performance.now()));
      times.push(await match.move());
    }
  };
  await Promise.all(matches.map(play));
  return times;
}

export async function usageOf(servers: readonly Server[]): Promise<{ cpu: number; bytes: number }> {
  const readings = await Promise.all(servers.map((server) => server.read()));
  return {
    cpu: readings.reduce((sum, { cpuMicros }) => sum + cpuMicros, 0),
    bytes: readings.reduce((sum, { bytesSent }) => sum + bytesSent, 0),
  };
}

/** What the servers spend, together, while `play` runs. */
export async function costOf(servers: readonly Server[], play: () => Promise<number[]>): Promise<Cost> {
  const before = await usageOf(servers);
  const started = performance.now();
  const times = await play();
  const seconds = (performance.now() - started) / 1000;
  const after = await usageOf(servers);
  return {
    cpuMicrosPerMove: (after.cpu - before.cpu) / times.length,
    bytesPerMove: (after.bytes - before.bytes) / times.length,
    movesPerSecond: times.length / seconds,
    medianMs: quantile(times, 0.5),
    p99Ms: quantile(times, 0.99),
  };
}

/** Opens new games, measures their play alone, and closes them. */
export async function round(
  servers: readonly Server[],
  games: number,
  open: () => Promise<Match>,
  play: (matches: Match[]) => Promise<number[]> = flatOut,
): Promise<Cost> {
  const matches = await many(games, open);
  const cost = await costOf(servers, () => play(matches));
  await closeAll(matches);
  return cost;
}
