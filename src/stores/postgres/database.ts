import pg from 'pg';
import { StoreFailure } from '../../host/store.js';
import { configFor, STATEMENT_TIMEOUT_MS, TIME_LIMITS, withMessage } from './connection.js';

const MAX_CONNECTIONS = 10;
const LONG_TIMEOUT_MS = 120_000;
/** A table's calls wait for one another. After a timeout those in line are refused at once, not each after its own. */
const REST_MS = 100;

export type Query = <Row extends object>(sql: string, ...values: unknown[]) => Promise<Row[]>;

/** A pool of connections on which nothing waits for ever, and every fault is a `StoreFailure`. */
export class Database {
  private readonly pool: pg.Pool;
  private timedOut: { readonly failure: StoreFailure; readonly at: number } | undefined;

  constructor(url: string) {
    this.pool = new pg.Pool({ ...configFor(url), ...TIME_LIMITS, max: MAX_CONNECTIONS });
    // The pool drops an idle connection that breaks, and a busy one fails its query.
    this.pool.on('error', ignore);
    this.pool.on('connect', (client) => client.on('error', ignore));
  }

  /** One statement, in one round trip. */
  readonly rows: Query = (sql, ...values) => this.guarded(async () => (await this.pool.query(sql, values)).rows);

  /** A transaction for work that grows with a table's history. */
  longTransaction<Result>(work: (rows: Query) => Promise<Result>): Promise<Result> {
    return this.guarded(async () => {
      const client = await this.pool.connect();
      const rows: Query = async (text, ...values) => {
        const query = { text, values, query_timeout: LONG_TIMEOUT_MS + 1000 };
        return (await client.query(query)).rows;
      };
      try {
        // The second limit frees the locks of a node that has vanished in the middle.
        await client.query(`BEGIN; SET LOCAL statement_timeout = ${LONG_TIMEOUT_MS};
          SET LOCAL idle_in_transaction_session_timeout = ${LONG_TIMEOUT_MS}`);
        const result = await work(rows);
        await rows('COMMIT');
        client.release();
        return result;
      } catch (error) {
        // Ending the connection rolls back, and needs no answer.
        client.release(true);
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    const startedAt = performance.now();
    if (this.timedOut && startedAt - this.timedOut.at < REST_MS) throw this.timedOut.failure;
    try {
      return await work();
    } catch (error) {
      const failure = StoreFailure.from(withMessage(error));
      const at = performance.now();
      if (at - startedAt > STATEMENT_TIMEOUT_MS / 2) this.timedOut = { failure, at };
      throw failure;
    }
  }
}

function ignore(): void {}
