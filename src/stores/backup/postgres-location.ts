import type pg from 'pg';
import { describeDatabase, inSession } from '../postgres/connection.js';
import { MIGRATIONS } from '../postgres/migrations.js';
import { keepNodesOut, lockSchema, migrate, schemaVersion, unusedSchema } from '../postgres/schema.js';
import { refuseNewer } from '../schema-version.js';
import { type Attached, type Draft, withFile } from '../sqlite/files.js';
import { type Checked, createBackup, layoutAt } from './backup-file.js';
import { EMPTY, IN_USE, type Location, OCCUPIED } from './location.js';

/** Rows pass in batches, so that memory does not grow with the database. */
const FETCH_ROWS = 500;
const INSERT_CHARACTERS = 1_000_000;

/** Both databases have the same tables and columns at each schema version, so rows pass as they are. */
export class PostgresLocation implements Location {
  readonly name: string;

  constructor(private readonly url: string) {
    this.name = describeDatabase(url);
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
      for (const { name } of layout) await upload(client, backup, name);
      return aside && `the schema ${aside}`;
    });
  }
}

async function download(client: pg.Client, backup: Attached, table: string, columns: readonly string[]): Promise<void> {
  const insert = backup.connection.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join()})`);
  await client.query(`DECLARE copying NO SCROLL CURSOR FOR SELECT ${columns.join()} FROM duet.${table}`);
  for (;;) {
    const { rows } = await client.query({ text: `FETCH ${FETCH_ROWS} FROM copying`, rowMode: 'array' });
    for (const row of rows) insert.run(...row);
    if (rows.length < FETCH_ROWS) break;
  }
  await client.query('CLOSE copying');
}

async function upload(client: pg.Client, backup: Attached, table: string): Promise<void> {
  const sql = `INSERT INTO duet.${table} SELECT * FROM json_populate_recordset(NULL::duet.${table}, $1)`;
  let batch = '';
  const send = async (): Promise<void> => {
    await client.query(sql, [`[${batch.slice(1)}]`]);
    batch = '';
  };
  for (const row of backup.iterate(`SELECT * FROM ${table}`)) {
    batch += `,${JSON.stringify(row)}`;
    if (batch.length >= INSERT_CHARACTERS) await send();
  }
  await send();
  await client.query(`ANALYZE duet.${table}`);
}
