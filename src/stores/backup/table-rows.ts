import { type Table, upgraded, withCommonRevision } from '../../core/table/index.js';
import { tableStatus } from '../../host/store.js';
import { statusCode } from '../server-store.js';
import type { Attached, Row } from '../sqlite/attached.js';

const PARTS = ['commits', 'games', 'shelf', 'browsers', 'work'];

/** One table's rows by SQL table, in today's schema. It is told the last version of the table that they replace. */
export type TableRows = (replacedVersion: number) => Iterable<[name: string, rows: Iterable<Row>]>;

/** A table that was hidden when the backup was made comes back in the open. */
export function rowsOfTable(backup: Attached, id: string, replaced: Table | undefined): TableRows {
  const [state] = backup.values<string>('SELECT state FROM tables WHERE id = ? AND first_version > 0', id);
  if (state === undefined) throw new Error('it has no such table');
  const stored = upgraded(JSON.parse(state));
  const revisionOffset = Math.max(stored.revisionOffset ?? 0, replaced?.revisionOffset ?? 0);
  const [lastVersion = 0] = backup.values<number>('SELECT max(version) FROM commits WHERE table_id = ?', id);

  return function* (replacedVersion) {
    // An empty commit past all others tells running servers and open pages of the change, and puts off expiry.
    const version = Math.max(lastVersion, replacedVersion) + 1;
    const at = Date.now();
    const table = withCommonRevision({ ...stored, deleted: undefined, revisionOffset }, version);
    const row = {
      id,
      state: JSON.stringify(table),
      first_version: table.game.firstVersion,
      status: statusCode(tableStatus(table)),
      pairing: table.pairing?.hash ?? null,
      written_at: at,
    };
    yield ['tables', [row]];
    for (const name of PARTS) yield [name, backup.iterate(`SELECT * FROM ${name} WHERE table_id = ?`, id)];
    yield ['commits', [{ table_id: id, version, at }]];
  };
}
