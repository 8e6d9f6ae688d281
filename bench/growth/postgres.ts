import { setTimeout as sleep } from 'node:timers/promises';
import { openDuet } from '../clients/duet.js';
import { GAMES, PACE } from '../harness/contenders.js';
import { closeAll, flatOut, many, paced, round, usageOf } from '../harness/load.js';
import { type Server, scratchFolder, startDuet } from '../harness/server.js';
import { type Cluster, startCluster } from './cluster.js';
import { Samples } from './samples.js';

const RUNS = 3;
const IDLE_TABLES = 2000;
/** The longest of the nodes' periods: heartbeat, presence and the poll for lost notes. */
const IDLE_SECONDS = 25;

/** With two nodes, the seats of every table are on different ones, which is the worst case. */
export async function postgres(scale: number): Promise<void> {
  const samples = new Samples();
  const cluster = await startCluster();
  for (const [count, name] of [
    [1, 'one node'],
    [2, 'two nodes'],
  ] as const) {
    const nodes = await many(count, () => startDuet(scratchFolder(), '--database-url', cluster.url));
    await measure(cluster, nodes, scale, (figures) => samples.add(name, figures));
    for (const node of nodes) await node.stop();
  }
  await cluster.stop();
  samples.print();
}

async function measure(
  cluster: Cluster,
  nodes: Server[],
  scale: number,
  note: (figures: Record<string, number>) => void,
): Promise<void> {
  const [first, second] = nodes.map(({ port }) => port) as [number, number?];
  const open = () => openDuet(first, second);
  const play = async (how: typeof flatOut) => {
    let databaseMicros = 0;
    const cost = await round(nodes, GAMES * scale, open, async (matches) => {
      const before = cluster.cpuMicros();
      const times = await how(matches);
      databaseMicros = (cluster.cpuMicros() - before) / times.length;
      return times;
    });
    return { ...cost, databaseMicros };
  };

  await play(flatOut);
  for (let run = 0; run < RUNS; run++) {
    const flat = await play(flatOut);
    const steady = await play((matches) => paced(matches, PACE * scale, 10));
    note({
      'moves/s, flat out': flat.movesPerSecond,
      'nodes’ CPU µs per move, flat out': flat.cpuMicrosPerMove,
      'database’s CPU µs per move, flat out': flat.databaseMicros,
      [`nodes’ CPU µs per move at ${PACE} moves/s`]: steady.cpuMicrosPerMove,
      [`database’s CPU µs per move at ${PACE} moves/s`]: steady.databaseMicros,
      'median ms from move to partner': steady.medianMs,
      '99th percentile, ms': steady.p99Ms,
    });
  }

  const idle = await many(IDLE_TABLES * scale, open);
  await sleep(2000);
  const before = { nodes: (await usageOf(nodes)).cpu, database: cluster.cpuMicros() };
  await sleep(IDLE_SECONDS * scale * 1000);
  const each = (micros: number): number => micros / idle.length / (IDLE_SECONDS * scale);
  note({
    'nodes’ CPU µs a second per idle table': each((await usageOf(nodes)).cpu - before.nodes),
    'database’s CPU µs a second per idle table': each(cluster.cpuMicros() - before.database),
  });
  await closeAll(idle);
}
