import { emptyTable } from '../../core/table/index.js';
import { pause } from '../../host/pause.js';
import { statusCode } from '../server-store.js';
import type { Database } from './database.js';

/** The rows that grow with a table's past, and how many of each one step deletes. */
const ROWS_A_STEP = { games: 50, shelf: 1, commits: 1000 };
/** Long enough for a server in another process to get the write lock. */
const REST_MS = 3;

/** The table is gone for players after the first step. Upkeep finishes a deletion that a crash has cut short. */
export async function deleteInSteps(database: Database, id: string): Promise<void> {
  const step = (sql: string, ...values: (string | number)[]): number =>
    database.transaction(() => database.run(sql, ...values), { deletes: true });

  const empty = 'UPDATE tables SET state = ?, first_version = 0, status = ?, pairing = NULL WHERE id = ?';
  if (step(empty, JSON.stringify(emptyTable(id, [])), statusCode('unfinished'), id) === 0) return;
  for (const [name, rows] of Object.entries(ROWS_A_STEP)) {
    // The last commit stays to the end, because upkeep finds tables by it.
    const spared = Number(name === 'commits');
    const order = spared ? 'ORDER BY version DESC' : '';
    const some = `SELECT rowid FROM ${name} WHERE table_id = ? ${order} LIMIT ${rows} OFFSET ${spared}`;
    while (step(`DELETE FROM ${name} WHERE rowid IN (${some})`, id) === rows) await pause(REST_MS);
  }
  step('DELETE FROM tables WHERE id = ?', id);
  database.eraser.afterDeletion();
}
