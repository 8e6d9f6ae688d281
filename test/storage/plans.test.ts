import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PostgresStore } from '../../src/stores/postgres/postgres-store.js';
import type { ServerStore } from '../../src/stores/server-store.js';
import { Database } from '../../src/stores/sqlite/database.js';
import { SqliteStore } from '../../src/stores/sqlite/sqlite-store.js';
import { sql, usePostgres } from '../support/postgres.js';
import { scratchFolder } from '../support/server-process.js';
import { commit, finishedGame, tableRow } from './samples.js';

const { cluster, postgresTest } = usePostgres();
const IS_QUERY = /^\s*(SELECT|WITH|INSERT|REPLACE|UPDATE|DELETE)\b/;
const HISTORY = 5000;

/** Every call of a store, on a table that has `HISTORY` commits and games if it exists. */
async function useEverything(store: ServerStore, id: string, latest: number) {
  const change = {
    table: tableRow(id, { played: true }, latest + 1),
    finished: [finishedGame(latest + 1)],
    shelf: { kept: ['a'], dropped: null },
  };
  await store.commit(commit('new', 1));
  await store.commit(commit(id, latest + 1, { at: 9000, command: 'c', change, browser: 'b', work: ['computer'] }));
  await store.commit(commit(id, latest + 2, { at: 9000, command: 'c' }));
  await store.load(id);
  await store.versions([id, 'new']);
  await store.hasCommand(id, 'c');
  await store.readShelf(id, 'kept');
  await store.summaries(id, latest + 2, 20);
  await store.finishedGame(id, 'game-1');
  await store.finishedGames(id, 0, 20);
  await store.tablesOf('b', 100);
  await store.tableWithPairing('code');
  for (const work of await store.claimWork(9000, 9500, 100)) await store.finishWork(work);
  await store.serverValue('keys', 'value');
  await store.lastChanges('played', 0, 2000);
  await store.lastChanges('hidden', 9000, Number.MAX_SAFE_INTEGER);
  await store.deleteTable('new');
}

test('SQLite never scans, and sorts only the tables of one browser', async () => {
  const spies = [vi.spyOn(Database.prototype, 'rows'), vi.spyOn(Database.prototype, 'run')];
  onTestFinished(() => void vi.restoreAllMocks());
  const file = join(scratchFolder(), 'duet.sqlite');
  const store = new SqliteStore(file);
  await useEverything(store, 't', 0);
  await store.close();

  const database = new DatabaseSync(file);
  onTestFinished(() => database.close());
  const calls = spies.flatMap(({ mock }) => mock.calls).filter(([text]) => IS_QUERY.test(text));
  const steps = calls.flatMap(([text, ...values]) => database.prepare(`EXPLAIN QUERY PLAN ${text}`).all(...values));
  const details = steps.map(({ detail }) => detail);
  expect(details.filter((detail) => /SCAN (?!CONSTANT ROW)|TEMP B-TREE|AUTOMATIC/.test(detail))).toEqual([
    'USE TEMP B-TREE FOR ORDER BY',
  ]);
  // A search by the first column alone would still pass over all played tables, or all of one table's past.
  expect(details).toContainEqual(expect.stringContaining('tables_idle (status=? AND written_at>? AND written_at<?)'));
  expect(details).toContainEqual(expect.stringMatching(/commits USING INDEX \w+ \(table_id=\? AND version>\?\)/));
});

postgresTest('PostgreSQL reads a few rows for each call, beside many tables and a long history', async () => {
  const url = await cluster.newDatabase();
  const store = await PostgresStore.open(url);
  onTestFinished(() => store.close());
  const many = `FROM generate_series(1, ${HISTORY}) AS n`;
  await sql(
    url,
    `INSERT INTO duet.tables SELECT 't' || n, '{}', 1, 1, NULL, 5000 ${many};
     INSERT INTO duet.commits SELECT 't' || n, 1, 5000, NULL, '[]' ${many};
     INSERT INTO duet.commits SELECT 't1', n, 5000, 'c' || n, '[]' ${many} WHERE n > 1;
     INSERT INTO duet.games SELECT 't1', n, 'game-' || n, '{}', '[]' ${many};
     INSERT INTO duet.games SELECT 't' || n, 1, 'g' || n, '{}', '[]' ${many} WHERE n > 1;
     INSERT INTO duet.shelf SELECT 't' || n, 'seen', '[]' ${many};
     INSERT INTO duet.browsers SELECT 't' || n, 'b' || n, 0 ${many};
     ANALYZE duet.tables, duet.commits, duet.games, duet.shelf, duet.browsers`,
  );
  const query = vi.spyOn(pg.Client.prototype, 'query');
  await useEverything(store, 't1', HISTORY);
  const calls = query.mock.calls.map(([text, values]) => (typeof text === 'string' ? { text, values } : text));
  query.mockRestore();

  const mostRows = (plan): number =>
    Math.max(
      (plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0)) * plan['Actual Loops'],
      ...(plan.Plans ?? []).map(mostRows),
    );
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  const queries = (calls as pg.QueryConfig[]).filter(({ text }) => IS_QUERY.test(text));
  expect(queries.length).toBeGreaterThan(15);
  for (const { text, values } of queries) {
    const { rows } = await client.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
    expect(mostRows(rows[0]['QUERY PLAN'][0].Plan), text).toBeLessThanOrEqual(20);
  }
});
