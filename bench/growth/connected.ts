import { setTimeout as sleep } from 'node:timers/promises';
import { openDuet } from '../clients/duet.js';
import { GAMES } from '../harness/contenders.js';
import { closeAll, flatOut, many, round } from '../harness/load.js';
import { startDuet, withServer } from '../harness/server.js';
import { figure, median } from '../harness/statistics.js';
import { Samples, timed } from './samples.js';

const RUNS = 3;
const OPENINGS = 30;
/** One whole period of the server's heartbeat. */
const IDLE_SECONDS = 25;

/** Many tables sit connected in mid-game while others open and play. */
export async function connected(scale: number): Promise<void> {
  const samples = new Samples();
  for (const size of [500 * scale, 5000 * scale]) {
    const name = `${figure(size)} connected tables`;
    await withServer(startDuet(), async (server) => {
      const open = () => openDuet(server.port);
      const idle = await many(size, open);
      await flatOut(idle, 6);
      for (let done = 0; done < 3; done++) await round([server], GAMES * scale, open);

      for (let run = 0; run < RUNS; run++) {
        const cost = await round([server], GAMES * scale, open);
        const openings = [];
        while (openings.length < OPENINGS) openings.push(await timed(open));
        await closeAll(openings.map(({ value }) => value));
        samples.add(name, {
          'CPU µs per move, flat out': cost.cpuMicrosPerMove,
          'ms to make a table and connect both seats': median(openings.map(({ ms }) => ms)),
        });
      }
      const before = await server.read('memory');
      await sleep(IDLE_SECONDS * scale * 1000);
      const after = await server.read();
      samples.add(name, {
        'idle CPU, ms a second': (after.cpuMicros - before.cpuMicros) / 1000 / (IDLE_SECONDS * scale),
        'resident MiB': before.resident / 2 ** 20,
        'live heap MiB': before.live / 2 ** 20,
      });
      await closeAll(idle);
    });
  }
  samples.print();
}
