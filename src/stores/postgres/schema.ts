import type pg from 'pg';
import { refuseNewer, timeInName } from '../schema-version.js';

/** Advisory locks belong to one database. The first key is "Duet" in ASCII. */
const SCHEMA_LOCK = '1148544372, 1';
/** Each running node holds a share of this one. */
export const IN_USE_LOCK = '1148544372, 2';
/** A node that is stopping may hold its share a moment longer. */
const IN_USE_WAIT_MS = 1500;
const LOCK_NOT_AVAILABLE = '55P03';

/** Waits for any other migration or restore, and keeps them out until the transaction ends. Gives the version. */
export async function lockSchema(client: pg.Client): Promise<number> {
  await client.query(`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`);
  return schemaVersion(client);
}

export async function schemaVersion(client: pg.Client): Promise<number> {
  if (!(await tableNames(client)).includes('schema_version')) return 0;
  return (await client.query('SELECT version FROM duet.schema_version')).rows[0].version;
}

/** Throws `refusal` if a node is running on the database. */
export async function keepNodesOut(client: pg.Client, refusal: string): Promise<void> {
  try {
    await client.query(
      `SET LOCAL lock_timeout = ${IN_USE_WAIT_MS}; SELECT pg_advisory_xact_lock(${IN_USE_LOCK}); RESET lock_timeout`,
    );
  } catch (error) {
    throw (error as pg.DatabaseError).code === LOCK_NOT_AVAILABLE ? new Error(refusal) : error;
  }
}

/** Brings the schema up to date, inside the caller's transaction. */
export async function migrate(client: pg.Client, migrations: readonly string[]): Promise<void> {
  const version = await lockSchema(client);
  refuseNewer(version, migrations);
  if (version === migrations.length) return;
  if (version === 0) await refuseNarrowEncoding(client);
  else {
    await keepNodesOut(client, 'servers of an earlier release are using it, and must be stopped before the upgrade');
    await copySchema(client, await unusedSchema(client, `duet_schema_${version}`));
  }
  for (const step of migrations.slice(version)) await client.query(step);
  await client.query('UPDATE duet.schema_version SET version = $1', [migrations.length]);
}

/** A name for a schema that is set aside. */
export async function unusedSchema(client: pg.Client, prefix: string): Promise<string> {
  let name = `${prefix}_${timeInName()}`;
  while ((await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [name])).rowCount) name += '_';
  return name;
}

async function refuseNarrowEncoding(client: pg.Client): Promise<void> {
  const encoding: string = (await client.query('SHOW server_encoding')).rows[0].server_encoding;
  // SQL_ASCII keeps whatever bytes it is given.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

async function copySchema(client: pg.Client, copy: string): Promise<void> {
  await client.query(`CREATE SCHEMA ${copy}`);
  for (const name of await tableNames(client)) {
    const table = client.escapeIdentifier(name);
    await client.query(`CREATE TABLE ${copy}.${table} AS TABLE duet.${table}`);
  }
}

async function tableNames(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query("SELECT tablename FROM pg_tables WHERE schemaname = 'duet'");
  return rows.map(({ tablename }) => tablename);
}
