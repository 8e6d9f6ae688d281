import type { GameEvent } from '../../core/engine/index.js';
import type { GameSummary } from '../../core/progress/index.js';
import type { FinishedGame } from '../../core/table/index.js';
import {
  type Commit,
  type CommitResult,
  type LastChange,
  latestCredibleDue,
  type StoredTable,
  StoreFailure,
  type TableStatus,
  type Work,
} from '../../host/store.js';
import { overviewQuery, type ServerStore, statusCode, type TableOverview } from '../server-store.js';
import { commitStatement } from './commit-statement.js';
import { inSession } from './connection.js';
import { Database, type Query } from './database.js';
import { MIGRATIONS } from './migrations.js';
import { PostgresPeers } from './peers.js';
import { migrate } from './schema.js';

interface GameRow {
  readonly summary: string;
  readonly events: string;
}

const LAST_COMMIT = 'SELECT version, at FROM duet.commits WHERE table_id = id ORDER BY version DESC LIMIT 1';

/** The store for any number of nodes on one database. */
export class PostgresStore implements ServerStore {
  readonly peers: PostgresPeers;
  private readonly database: Database;

  private constructor(url: string) {
    this.database = new Database(url);
    this.peers = new PostgresPeers(url, this.database);
  }

  static async open(url: string, migrations: readonly string[] = MIGRATIONS): Promise<PostgresStore> {
    await inSession(url, (client) => migrate(client, migrations));
    const store = new PostgresStore(url);
    try {
      await store.peers.start();
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  async versions(tables: readonly string[]): Promise<ReadonlyMap<string, number>> {
    const sql = `SELECT id, version FROM unnest($1::text[]) AS id, LATERAL (${LAST_COMMIT}) AS latest`;
    const rows = await this.database.rows<{ id: string; version: number }>(sql, tables);
    return new Map(rows.map(({ id, version }) => [id, version]));
  }

  async load(table: string): Promise<StoredTable | undefined> {
    // One statement, so that the table and its events are of the same moment.
    const [row] = await this.database.rows<{ state: string; version: number | null; events: string[] | null }>(
      `SELECT state, version, events FROM duet.tables, LATERAL (
         SELECT max(version) AS version, array_agg(coalesce(events, '[]') ORDER BY version) AS events
         FROM duet.commits WHERE table_id = $1 AND version >= first_version
       ) AS game WHERE id = $1`,
      table,
    );
    if (!row) return undefined;
    const events = (row.events ?? []).flatMap((text) => parsed<GameEvent[]>(text));
    return { table: parsed(row.state), version: row.version ?? 0, events };
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const statement = commitStatement(commit);
    const write = (rows: Query): Promise<{ stored: boolean; repeated: boolean }[]> => rows(...statement);
    const importsGames = (commit.change.finished?.length ?? 0) > 1;
    const [row] = await (importsGames ? this.database.longTransaction(write) : write(this.database.rows));
    if (!row?.stored) return row?.repeated ? 'repeated' : 'conflict';
    this.peers.tell({ type: 'changed', table: commit.table, version: commit.version });
    return 'stored';
  }

  async hasCommand(table: string, command: string): Promise<boolean> {
    const sql = 'SELECT FROM duet.commits WHERE table_id = $1 AND command = $2';
    return (await this.database.rows(sql, table, command)).length > 0;
  }

  async readShelf(table: string, name: string): Promise<readonly string[] | undefined> {
    const sql = 'SELECT words FROM duet.shelf WHERE table_id = $1 AND name = $2';
    const [row] = await this.database.rows<{ words: string }>(sql, table, name);
    return row && parsed<string[]>(row.words);
  }

  async summaries(table: string, before: number, limit: number): Promise<GameSummary[]> {
    const sql = 'SELECT summary FROM duet.games WHERE table_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3';
    return (await this.database.rows<GameRow>(sql, table, before, limit)).map((row) => parsed(row.summary));
  }

  async finishedGame(table: string, game: string): Promise<FinishedGame | undefined> {
    const sql = 'SELECT summary, events FROM duet.games WHERE table_id = $1 AND id = $2';
    return (await this.database.rows<GameRow>(sql, table, game)).map(gameFrom)[0];
  }

  async finishedGames(table: string, after: number, limit: number): Promise<FinishedGame[]> {
    const sql = 'SELECT summary, events FROM duet.games WHERE table_id = $1 AND number > $2 ORDER BY number LIMIT $3';
    return (await this.database.rows<GameRow>(sql, table, after, limit)).map(gameFrom);
  }

  tablesOf(browser: string, limit: number): Promise<string[]> {
    const sql = `SELECT id FROM (SELECT table_id AS id FROM duet.browsers WHERE browser = $1) AS seated,
      LATERAL (${LAST_COMMIT}) AS latest ORDER BY at DESC LIMIT $2`;
    return ids(this.database.rows(sql, browser, limit));
  }

  async tableWithPairing(hash: string): Promise<string | undefined> {
    return (await ids(this.database.rows('SELECT id FROM duet.tables WHERE pairing = $1', hash)))[0];
  }

  async deleteTable(table: string): Promise<void> {
    await this.database.longTransaction((rows) => rows('DELETE FROM duet.tables WHERE id = $1', table));
    this.peers.tell({ type: 'changed', table, version: 0 });
  }

  lastChanges(status: TableStatus, from: number, to: number): Promise<LastChange[]> {
    // An ordinary move leaves the table's row alone, so `written_at` only finds the candidates.
    const sql = `SELECT id AS "table", version, at::float8 FROM duet.tables, LATERAL (${LAST_COMMIT}) AS latest
      WHERE status = $1 AND written_at >= $2 AND written_at < $3 AND at < $3`;
    return this.database.longTransaction((rows) => rows(sql, statusCode(status), from, to));
  }

  claimWork(now: number, leaseUntil: number, limit: number): Promise<Work[]> {
    return this.database.rows<Work>(
      `WITH due AS (SELECT table_id, kind FROM duet.work WHERE due_at <= $1 OR due_at > $4
         ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED)
       UPDATE duet.work SET due_at = $2 FROM due WHERE (work.table_id, work.kind) = (due.table_id, due.kind)
       RETURNING work.table_id AS "table", work.kind, version`,
      now,
      leaseUntil,
      limit,
      latestCredibleDue(now, leaseUntil),
    );
  }

  async finishWork({ table, kind, version }: Work): Promise<void> {
    const sql = 'DELETE FROM duet.work WHERE table_id = $1 AND kind = $2 AND version = $3';
    await this.database.rows(sql, table, kind, version);
  }

  async serverValue(name: string, offer: string): Promise<string> {
    const kept = await this.readServerValue(name);
    if (kept !== undefined) return kept;
    // The update changes nothing. It is there because DO NOTHING would return no row.
    const [row] = await this.database.rows<{ value: string }>(
      'INSERT INTO duet.server_values VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET name = $1 RETURNING value',
      name,
      offer,
    );
    return row?.value ?? offer;
  }

  async readServerValue(name: string): Promise<string | undefined> {
    const sql = 'SELECT value FROM duet.server_values WHERE name = $1';
    return (await this.database.rows<{ value: string }>(sql, name))[0]?.value;
  }

  async setServerValue(name: string, value: string): Promise<void> {
    const sql = 'INSERT INTO duet.server_values VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2';
    await this.database.rows(sql, name, value);
  }

  async dataBytes(): Promise<number> {
    const [row] = await this.database.rows<{ bytes: number }>(
      `SELECT sum(pg_total_relation_size(name::regclass))::float8 AS bytes
       FROM unnest(ARRAY['duet.tables', 'duet.commits', 'duet.games', 'duet.shelf', 'duet.browsers']) AS name`,
    );
    return row?.bytes ?? 0;
  }

  overview(after: string, limit: number): Promise<TableOverview[]> {
    return this.database.longTransaction((rows) => rows(overviewQuery('duet.', '$1', '$2'), after, limit));
  }

  async close(): Promise<void> {
    await this.peers.close();
    await this.database.close();
  }
}

async function ids(rows: Promise<{ id: string }[]>): Promise<string[]> {
  return (await rows).map(({ id }) => id);
}

function parsed<Value>(json: string): Value {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw StoreFailure.from(error);
  }
}

function gameFrom({ summary, events }: GameRow): FinishedGame {
  return { summary: parsed(summary), events: parsed(events) };
}
