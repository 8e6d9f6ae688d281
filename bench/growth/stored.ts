import { statSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { databaseFile } from '../../src/apps/files/data-folder.js';
import { newTable, sitAt, type Table } from '../clients/duet.js';
import { GAMES } from '../harness/contenders.js';
import { closeAll, costOf, flatOut, many } from '../harness/load.js';
import { scratchFolder, startDuet, withServer } from '../harness/server.js';
import { figure, median } from '../harness/statistics.js';
import { inTurns, Samples, timed } from './samples.js';

const GAMES_A_TABLE = 5;
const RUNS = 3;

/** Old tables come back to a server that has just started on a large file. */
export async function stored(scale: number): Promise<void> {
  const samples = new Samples();
  const cases = [];
  for (const copies of [10, 100]) {
    const data = scratchFolder();
    const tables = multiply(data, await playGames(data, GAMES * scale), copies);
    const games = tables.length * GAMES_A_TABLE;
    const name = `${figure(games)} stored games`;
    samples.add(name, { 'KiB on disk per game': statSync(databaseFile(data)).size / 1024 / games });
    cases.push({ name, data, tables });
  }

  for (const { name, data, tables } of inTurns(cases, RUNS)) {
    await withServer(startDuet(data), async (server) => {
      const openings = [];
      while (openings.length < GAMES * scale) {
        const [table] = tables.splice(Math.floor(Math.random() * tables.length), 1) as [Table];
        openings.push(await timed(() => sitAt(table, server.port)));
      }
      const matches = openings.map(({ value }) => value);
      const playAgain = async (): Promise<number> => {
        await Promise.all(matches.map((match) => match.dealAgain()));
        return (await costOf([server], () => flatOut(matches))).cpuMicrosPerMove;
      };
      for (let warmUp = 0; warmUp < 2; warmUp++) await playAgain();
      samples.add(name, {
        'ms to start': server.startMs,
        'ms to open a stored table and connect both seats': median(openings.map(({ ms }) => ms)),
        'CPU µs per move, flat out': await playAgain(),
      });
      await closeAll(matches);
    });
  }
  samples.print();
}

function playGames(data: string, count: number): Promise<Table[]> {
  return withServer(startDuet(data), async ({ port }) => {
    const tables = await many(count, () => newTable(port));
    const matches = await many(count, (index) => sitAt(tables[index] as Table, port));
    for (let game = 0; game < GAMES_A_TABLE; game++) {
      if (game > 0) await Promise.all(matches.map((match) => match.dealAgain()));
      await flatOut(matches);
    }
    await closeAll(matches);
    return tables;
  });
}

/** Copies every row of the played tables under new ids, which is much quicker than playing millions of moves. */
function multiply(data: string, played: readonly Table[], copies: number): Table[] {
  const database = new DatabaseSync(databaseFile(data));
  const names = (sql: string): string[] =>
    database
      .prepare(sql)
      .all()
      .map(({ name }) => name);
  const owned = names(
    "SELECT owner.name FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field WHERE field.name = 'table_id'",
  );
  // The server's own ids have no u.
  const suffixes = Array.from({ length: copies - 1 }, (_, copy) => `u${String(copy).padStart(2, '0')}`);

  database.exec('PRAGMA cache_size = -500000; BEGIN');
  for (const table of ['tables', ...owned]) {
    const values = names(`SELECT name FROM pragma_table_info('${table}')`).map((field) => {
      if (field === (table === 'tables' ? 'id' : 'table_id')) return `substr(${field}, 1, 9) || :suffix`;
      return table === 'tables' && field === 'state' ? 'replace(state, id, substr(id, 1, 9) || :suffix)' : field;
    });
    database.exec(`CREATE TEMP TABLE played_${table} AS SELECT * FROM ${table}`);
    const copy = database.prepare(`INSERT INTO ${table} SELECT ${values.join()} FROM played_${table}`);
    for (const suffix of suffixes) copy.run({ ':suffix': suffix });
  }
  database.exec('COMMIT');
  database.close();
  return played.flatMap((table) => [
    table,
    ...suffixes.map((suffix) => ({ ...table, id: table.id.slice(0, 9) + suffix })),
  ]);
}
