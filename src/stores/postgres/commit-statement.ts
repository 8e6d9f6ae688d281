import { type Commit, tableStatus } from '../../host/store.js';
import { statusCode } from '../server-store.js';

/**
 * A whole commit as one statement, with only the parts that it needs. Its row in `commits` is the compare-and-swap:
 * every other part hangs on that row having gone in. The answer is one row with `stored` and `repeated`.
 */
export function commitStatement(commit: Commit): [sql: string, ...values: unknown[]] {
  const { change, browser, work = [] } = commit;
  const { table, events, finished = [], shelf = {} } = change;
  const values: unknown[] = [];
  const bind = (value: unknown, type: string): string => `$${values.push(value)}::${type}`;
  const id = bind(commit.table, 'text');
  const version = bind(commit.version, 'integer');
  const at = bind(commit.at, 'bigint');
  const command = bind(commit.command, 'text');
  const row =
    table &&
    [
      bind(JSON.stringify(table), 'text'),
      bind(table.game.firstVersion, 'integer'),
      bind(statusCode(tableStatus(table)), 'integer'),
      bind(table.pairing?.hash ?? null, 'text'),
      at,
    ].join(', ');

  const founds = row && commit.version === 1;
  const target = founds
    ? `INSERT INTO duet.tables VALUES (${id}, ${row}) ON CONFLICT DO NOTHING RETURNING id`
    : `SELECT id FROM duet.tables WHERE id = ${id}
       AND EXISTS (SELECT FROM duet.commits WHERE table_id = ${id} AND version = ${version} - 1) FOR KEY SHARE`;
  const appended = `INSERT INTO duet.commits
    SELECT id, ${version}, ${at}, ${command}, ${bind(events ? JSON.stringify(events) : null, 'text')} FROM target
    ON CONFLICT DO NOTHING RETURNING table_id`;

  const parts: string[] = [];
  if (row && !founds) {
    parts.push(`UPDATE duet.tables SET (state, first_version, status, pairing, written_at) = (${row})
      WHERE id = ${id} AND EXISTS (SELECT FROM appended)`);
  }
  if (finished.length > 0) {
    const games = finished.map(({ summary, events: log }) => ({
      number: summary.number,
      id: summary.id,
      summary: JSON.stringify(summary),
      events: JSON.stringify(log),
    }));
    parts.push(`INSERT INTO duet.games SELECT appended.table_id, number, id, summary, events
      FROM appended, json_populate_recordset(NULL::duet.games, ${bind(JSON.stringify(games), 'json')})`);
  }
  for (const [name, words] of Object.entries(shelf)) {
    parts.push(
      words
        ? `INSERT INTO duet.shelf SELECT table_id, ${bind(name, 'text')}, ${bind(JSON.stringify(words), 'text')}
           FROM appended ON CONFLICT (table_id, name) DO UPDATE SET words = excluded.words`
        : `DELETE FROM duet.shelf WHERE table_id = ${id} AND name = ${bind(name, 'text')}
           AND EXISTS (SELECT FROM appended)`,
    );
  }
  if (browser) {
    parts.push(`INSERT INTO duet.browsers SELECT table_id, ${bind(browser, 'text')}, ${at} FROM appended
      ON CONFLICT (table_id, browser) DO UPDATE SET since = excluded.since`);
  }
  for (const kind of work) {
    parts.push(`INSERT INTO duet.work SELECT table_id, ${bind(kind, 'text')}, ${version}, ${at} FROM appended
      ON CONFLICT (table_id, kind) DO UPDATE SET version = excluded.version, due_at = excluded.due_at`);
  }

  const sql = `WITH target AS (${target}), appended AS (${appended})
    ${parts.map((part, index) => `, part_${index} AS (${part})`).join('')}
    SELECT EXISTS (SELECT FROM appended) AS stored,
      EXISTS (SELECT FROM duet.commits WHERE table_id = ${id} AND command = ${command}) AS repeated`;
  return [sql, ...values];
}
