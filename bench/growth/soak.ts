import { setTimeout as sleep } from 'node:timers/promises';
import { openDuet } from '../clients/duet.js';
import { startDuet, withServer } from '../harness/server.js';
import { figure, printTable } from '../harness/statistics.js';

const MINUTES = 10;
const TABLES_A_SECOND = 10;
const THINKING_MS = 500;

/** Tables arrive at a steady rate, play and leave. Every third one leaves in mid-game. */
export async function soak(scale: number): Promise<void> {
  const rows: string[][] = [];
  await withServer(startDuet(), async (server) => {
    const visit = async (movesUnplayed: number): Promise<void> => {
      const match = await openDuet(server.port);
      while (match.movesLeft > movesUnplayed) await sleep(Math.random() * 2 * THINKING_MS).then(() => match.move());
      match.close();
    };
    const started = performance.now();
    const visits: Promise<void>[] = [];
    for (let minute = 1; minute <= MINUTES; minute++) {
      while (visits.length < minute * 60 * scale * TABLES_A_SECOND) {
        visits.push(visit(visits.length % 3 === 0 ? 10 : 0));
        await sleep(Math.max(0, started + (1000 * visits.length) / TABLES_A_SECOND - performance.now()));
      }
      const { resident, live } = await server.read('memory');
      rows.push([figure(minute * scale), (resident / 2 ** 20).toFixed(0), (live / 2 ** 20).toFixed(1)]);
    }
    await Promise.all(visits);
  });
  const across = (title: string, column: number): string[] => [title, ...rows.map((row) => row[column] ?? '')];
  printTable(across('minute', 0), [across('resident MiB', 1), across('live heap MiB', 2)]);
}
