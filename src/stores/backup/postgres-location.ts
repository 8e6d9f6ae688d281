import pg from 'pg';
import { describeDatabase, inSession } from '../postgres/connection.js';
import { MIGRATIONS } from '../postgres/migrations.js';
import { PostgresStore } from '../postgres/postgres-store.js';
import { keepNodesOut, lockSchema, migrate, schemaVersion, unusedSchema } from '../postgres/schema.js';
import { refuseNewer } from '../schema-version.js';
import type { ServerStore } from '../server-store.js';
import { type Attached, withFile } from '../sqlite/attached.js';
import type { Draft } from '../sqlite/draft.js';
import { type Checked, createBackup, layoutAt } from './backup-file.js';
import { EMPTY, IN_USE, type Location, OCCUPIED } from './location.js';
import type { TableRows } from './table-rows.js';

/** Rows pass in batches, so that memory does not grow with the database. */
const INSERT_CHARACTERS = 1_000_000;

/** Both databases have the same tables and columns at each schema version, so rows pass as they are. */
export class PostgresLocation implements Location {
  readonly name: string;

  constructor(private readonly url: string) {
    this.name = describeDatabase(url);
  }

  async open(): Promise<ServerStore> {
    if ((await inSession(this.url, schemaVersion)) === 0) throw new Error(EMPTY);
    return PostgresStore.open(this.url);
  }

  copyTo(draft: Draft): Promise<void> {
    return inSession(this.url, async (client) => {
      await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      const version = await schemaVersion(client);
      if (version === 0) throw new Error(EMPTY);
      refuseNewer(version, MIGRATIONS);
      createBackup(draft.path, version);
      await withFile(draft.path, async (backup) => {
        backup.connection.exec('BEGIN');
        for (const { name, columns } of layoutAt(version)) await download(client, backup, name, columns);
        backup.connection.exec('COMMIT');
      });
    });
  }

  fillFrom(backup: Attached, { version, layout }: Checked, force: boolean): Promise<string | undefined> {
    return inSession(this.url, async (client) => {
      const occupied = (await lockSchema(client)) > 0;
      await keepNodesOut(client, IN_USE);
      if (occupied && !force) throw new Error(OCCUPIED);
      const aside = occupied ? await unusedSchema(client, 'duet_replaced') : undefined;
      if (aside) await client.query(`ALTER SCHEMA duet RENAME TO ${aside}`);
      // An older backup keeps its schema, and the first server to start migrates it.
      await migrate(client, MIGRATIONS.slice(0, version));
      for (const { name } of layout) {
        await upload(client, name, backup.iterate(`SELECT * FROM ${name}`));
        await client.query(`ANALYZE duet.${name}`);
      }
      return aside && `the schema ${aside}`;
    });
  }

  replaceTable(table: string, rows: TableRows): Promise<void> {
    return inSession(this.url, async (client) => {
      // The lock keeps moves out, so the version that is read is the last.
      await client.query('SELECT FROM duet.tables WHERE id = $1 FOR UPDATE', [table]);
      const latest = await client.query('SELECT max(version) FROM duet.commits WHERE table_id = $1', [table]);
      await client.query('DELETE FROM duet.tables WHERE id = $1', [table]);
      for (const [name, ofName] of rows(latest.rows[0].max ?? 0)) await upload(client, name, ofName);
    });
  }
}

/** Row by row as they arrive, because a single word list can take megabytes. */
function download(client: pg.Client, backup: Attached, table: string, columns: readonly string[]): Promise<void> {
  const insert = backup.connection.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join()})`);
  return new Promise((resolve, reject) => {
    const query = new pg.Query(`SELECT ${columns.join()} FROM duet.${table}`);
    const copy = (row: Record<string, string | number | null>): void => {
      try {
        insert.run(...Object.values(row));
      } catch (error) {
        reject(error);
      }
    };
    client.query(
      query
        .on('row', copy)
        .on('error', reject)
        .on('end', () => resolve()),
    );
  });
}

async function upload(client: pg.Client, table: string, rows: Iterable<object>): Promise<void> {
  const sql = `INSERT INTO duet.${table} SELECT * FROM json_populate_recordset(NULL::duet.${table}, $1)`;
  let batch = '';
  const send = async (): Promise<void> => {
    await client.query(sql, [`[${batch.slice(1)}]`]);
    batch = '';
  };
  for (const row of rows) {
    batch += `,${JSON.stringify(row)}`;
    if (batch.length >= INSERT_CHARACTERS) await send();
  }
  await send();
}
