import type { TableFile } from '../../src/core/table/index.js';
import type { Created, HistoryPage } from '../../src/protocol/replies.js';
import { newTable, seatPartner, sitAt, type Table } from '../clients/duet.js';
import { call } from '../clients/http.js';
import { costOf, flatOut } from '../harness/load.js';
import type { Match } from '../harness/match.js';
import { scratchFolder, startDuet, withServer } from '../harness/server.js';
import { figure } from '../harness/statistics.js';
import { inTurns, Samples, timed } from './samples.js';

const RUNS = 5;
const WARM_UP_GAMES = 50;
const MEASURED_GAMES = 20;

/** After each restart, a table with 5,000 finished games is compared with a table that has played one. */
export async function history(scale: number): Promise<void> {
  const data = scratchFolder();
  const games = 5000 * scale;
  const { old, fresh } = await withServer(startDuet(data), async ({ port }) => {
    const fresh: Table[] = [];
    while (fresh.length < RUNS) fresh.push(await tableAfter(1, port));
    return { old: await importedCopy(fresh[0] as Table, games, port), fresh };
  });

  const samples = new Samples();
  for (const [run, young] of fresh.entries()) {
    await withServer(startDuet(data), async (server) => {
      await tableAfter(WARM_UP_GAMES * scale, server.port);
      const cases = [
        { name: '1 finished game', table: young },
        { name: `${figure(games)} finished games`, table: old },
      ];
      for (const { name, table } of inTurns(cases, run + 1).slice(-cases.length)) {
        const opening = await timed(() => sitAt(table, server.port));
        const page = await timed(() =>
          call<HistoryPage>(server.port, `/api/tables/${table.id}/games`, undefined, table.a),
        );
        const cost = await costOf([server], () => playOn(opening.value, MEASURED_GAMES));
        opening.value.close();
        samples.add(name, {
          'ms to open it from disk and connect both seats': opening.ms,
          'ms for the first page of its history': page.ms,
          'median ms from move to partner': cost.medianMs,
          'CPU µs per move, one at a time, deals included': cost.cpuMicrosPerMove,
        });
      }
    });
  }
  samples.print();
}

/** A table whose history is the other's only game, over and over. */
async function importedCopy({ id, a }: Table, games: number, port: number): Promise<Table> {
  const file = await call<TableFile>(port, `/api/tables/${id}/export`, undefined, a);
  const long = { ...file, games: Array(games).fill(file.games[0]) };
  return seatPartner(port, await call<Created>(port, '/api/import', long));
}

async function tableAfter(games: number, port: number): Promise<Table> {
  const table = await newTable(port);
  const match = await sitAt(table, port);
  await playOn(match, games);
  match.close();
  return table;
}

async function playOn(match: Match, games: number): Promise<number[]> {
  const times: number[] = [];
  for (let game = 0; game < games; game++) {
    await match.dealAgain();
    times.push(...(await flatOut([match])));
  }
  return times;
}
