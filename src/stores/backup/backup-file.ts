import { DatabaseSync } from '@photostructure/sqlite';
import { refuseNewer } from '../schema-version.js';
import type { Attached } from '../sqlite/attached.js';
import { APPLICATION_ID, MIGRATIONS } from '../sqlite/migrations.js';

const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;
const COLUMNS = 'SELECT name FROM pragma_table_info(?)';
const NOT_A_BACKUP = 'it is not a backup of Duet';

export interface Checked extends Contents {
  readonly version: number;
  readonly layout: Layout;
}

export interface Contents {
  readonly tables: number;
  readonly games: number;
  /** The tables with a row that cannot be read. They are copied as they are, so that the others are not held up. */
  readonly damaged: readonly string[];
}

/** The SQL tables of a schema with their columns, each after those that it refers to. */
export type Layout = readonly { readonly name: string; readonly columns: readonly string[] }[];

/** A backup is a SQLite database, whichever store it came from. This makes an empty one. */
export function createBackup(path: string, version: number): void {
  const database = new DatabaseSync(path);
  try {
    database.exec(`BEGIN; ${stepsTo(version)}; PRAGMA user_version = ${version}; COMMIT`);
  } finally {
    database.close();
  }
}

export function layoutAt(version: number): Layout {
  const model = new DatabaseSync(':memory:');
  model.exec(stepsTo(version));
  const names = (sql: string, ...values: string[]): string[] =>
    model
      .prepare(sql)
      .all(...values)
      .map(({ name }) => name);
  const tables = names("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid");
  const layout = tables.map((name) => ({ name, columns: names(COLUMNS, name) }));
  model.close();
  return layout;
}

/** Reads the whole file. Throws unless it is a sound backup that this release can open. */
export function checkBackup(backup: Attached): Checked {
  const version = backup.schemaVersion();
  if (backup.values('PRAGMA file.application_id')[0] !== APPLICATION_ID || version < 1) throw new Error(NOT_A_BACKUP);
  refuseNewer(version, MIGRATIONS);
  const [verdict] = backup.values<string>('PRAGMA file.integrity_check(1)');
  if (verdict !== 'ok') throw new Error(damage(verdict?.split('\n').at(-1)));
  const layout = layoutAt(version);
  const odd = layout.find(({ name, columns }) => backup.values(COLUMNS, name).join() !== columns.join());
  if (odd) throw new Error(damage(`"${odd.name}" is missing or has other columns`));
  if (backup.values('PRAGMA file.foreign_key_check').length > 0) {
    throw new Error(damage('it has rows of a table that is not there'));
  }
  return { version, layout, ...contentsOf(backup) };
}

/** Why a file could not be used, in a host's words where SQLite's would puzzle. */
export function reasonFor(error: unknown): string {
  const { code, errcode = 0, message } = error as NodeJS.ErrnoException & { errcode?: number };
  if (errcode === SQLITE_NOTADB) return NOT_A_BACKUP;
  if ((errcode & 0xff) === SQLITE_CORRUPT) return damage(message);
  return code === 'EACCES' ? 'this user may not write there' : message;
}

function stepsTo(version: number): string {
  return MIGRATIONS.slice(0, version).join(';');
}

function contentsOf(backup: Attached): Contents {
  const count = (name: string): number => backup.values<number>(`SELECT count(*) FROM ${name}`)[0] ?? 0;
  const damaged = backup.values<string>(
    `SELECT id FROM tables WHERE NOT json_valid(state)
     UNION SELECT table_id FROM commits WHERE events IS NOT NULL AND NOT json_valid(events)
     UNION SELECT table_id FROM games WHERE NOT (json_valid(summary) AND json_valid(events))
     UNION SELECT table_id FROM shelf WHERE NOT json_valid(words)`,
  );
  return { tables: count('tables WHERE first_version > 0'), games: count('games'), damaged };
}

function damage(detail = ''): string {
  return `it is damaged (${detail})`;
}
