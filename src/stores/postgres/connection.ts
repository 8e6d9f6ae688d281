import pg from 'pg';

/** Short enough for a refusal to reach a client, which waits ten seconds. */
export const STATEMENT_TIMEOUT_MS = 3000;
const CONNECT_TIMEOUT_MS = 3000;
const GOODBYE_MS = 1000;

/** The database gives up first, so that a refused move is not stored later. The other limit is for one that is dead. */
export const TIME_LIMITS = { statement_timeout: STATEMENT_TIMEOUT_MS, query_timeout: STATEMENT_TIMEOUT_MS + 1000 };

/** An `@` after the host means that a `/`, `?` or `#` has cut a password in two, and its rest would pass for a name. */
const DATABASE_URL = /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/;

export function configFor(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'duet',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/** Names the database without its password. Throws for an address that cannot be read, without repeating it. */
export function describeDatabase(url: string): string {
  try {
    if (!DATABASE_URL.test(url)) throw new URIError();
    const { database, host, port } = new pg.Client(configFor(url));
    return `the PostgreSQL database ${database} at ${host}:${port}`;
  } catch (error) {
    // The address may name certificate files, and a fault in reading one is clear as it is.
    if (!(error instanceof URIError || error instanceof TypeError)) throw error;
    throw new Error(
      '--database-url must look like postgres://user:password@host:5432/database, ' +
        'with any / ? # or @ in the password percent-encoded.',
    );
  }
}

export async function connect(config: pg.ClientConfig): Promise<pg.Client> {
  const client = new pg.Client(config);
  // The query that is under way, or the next one, fails as well. Unheard, the event would end the process.
  client.on('error', () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    await disconnect(client);
    throw withMessage(error);
  }
}

/** A database that is frozen never answers a goodbye. */
export async function disconnect(client: pg.Client): Promise<void> {
  const cutOff = setTimeout(() => client.connection.stream.destroy(), GOODBYE_MS);
  await client.end();
  clearTimeout(cutOff);
}

/** One transaction on a connection of its own, which may take as long as it needs. */
export async function inSession<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = await connect(configFor(url));
  try {
    await client.query('BEGIN; SET LOCAL statement_timeout = 0');
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    await disconnect(client);
  }
}

/** When a name has several addresses and all fail, Node's error has no message of its own. */
export function withMessage(error: unknown): unknown {
  return error instanceof AggregateError ? error.errors[0] : error;
}
