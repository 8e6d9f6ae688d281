import { type Commit, type CommitResult, StoreFailure, tableStatus } from '../../host/store.js';
import { statusCode } from '../server-store.js';
import { type Database, isDamage } from './database.js';

interface Waiting {
  readonly commit: Commit;
  resolve(result: CommitResult): void;
  reject(failure: StoreFailure): void;
}

/** Commits that arrive in one turn of the event loop share a transaction, and so one wait for the disk. */
export class CommitWriter {
  private readonly waiting: Waiting[] = [];

  constructor(private readonly database: Database) {}

  write(commit: Commit): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ commit, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    if (this.waiting.length > 0) this.writeTogether(this.waiting.splice(0));
  }

  private writeTogether(batch: readonly Waiting[]): void {
    const { database } = this;
    const deletes = batch.every(isDeletion);
    try {
      const results = database.transaction(() => batch.map(({ commit }) => append(database, commit)), { deletes });
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      // One table's damaged rows must not refuse the moves of the others, nor a full disk a deletion among moves.
      const someMayPass = batch.length > 1 && (isDamage(error) || (!deletes && batch.some(isDeletion)));
      if (someMayPass) for (const waiting of batch) this.writeTogether([waiting]);
      else for (const { reject } of batch) reject(StoreFailure.from(error));
    }
  }
}

export function hasCommand(database: Database, table: string, command: string): boolean {
  return database.rows('SELECT 1 FROM commits WHERE table_id = ? AND command = ?', table, command).length > 0;
}

function isDeletion({ commit: { change } }: Waiting): boolean {
  const onlyClearsShelf = change.shelf !== undefined && Object.values(change.shelf).every((lines) => lines === null);
  return change.table?.deleted !== undefined || onlyClearsShelf;
}

function append(database: Database, commit: Commit): CommitResult {
  const { table: id, version, at, command, change, browser, work = [] } = commit;
  const { table, events, finished = [], shelf = {} } = change;
  if (version === 1) database.run("INSERT INTO tables VALUES (?, '', 1, 0, NULL, 0) ON CONFLICT DO NOTHING", id);
  // The version is null, and the row is ignored, unless it is the table's next. INSERT … SELECT would need a temporary table.
  const appended = database.run(
    `INSERT OR IGNORE INTO commits VALUES
     (?1, (SELECT ?2 WHERE ?2 = 1 + coalesce((SELECT max(version) FROM commits WHERE table_id = ?1), 0)), ?3, ?4, ?5)`,
    id,
    version,
    at,
    command,
    events ? JSON.stringify(events) : null,
  );
  if (!appended) return command !== null && hasCommand(database, id, command) ? 'repeated' : 'conflict';

  if (table) {
    database.run(
      'UPDATE tables SET state = ?, first_version = ?, status = ?, pairing = ?, written_at = ? WHERE id = ?',
      JSON.stringify(table),
      table.game.firstVersion,
      statusCode(tableStatus(table)),
      table.pairing?.hash ?? null,
      at,
      id,
    );
  }
  for (const { summary, events: log } of finished) {
    const row = [id, summary.number, summary.id, JSON.stringify(summary), JSON.stringify(log)];
    database.run('INSERT INTO games VALUES (?, ?, ?, ?, ?)', ...row);
  }
  for (const [name, words] of Object.entries(shelf)) {
    if (words) database.run('REPLACE INTO shelf VALUES (?, ?, ?)', id, name, JSON.stringify(words));
    else database.run('DELETE FROM shelf WHERE table_id = ? AND name = ?', id, name);
  }
  if (browser) database.run('REPLACE INTO browsers VALUES (?, ?, ?)', id, browser, at);
  for (const kind of work) database.run('REPLACE INTO work VALUES (?, ?, ?, ?)', id, kind, version, at);
  return 'stored';
}
