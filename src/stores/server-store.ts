import { type Store, TABLE_STATUSES, type TableStatus } from '../host/store.js';

/** One table as its host sees it. The row is left unread, so that a damaged one can be listed too. */
export interface TableOverview {
  readonly id: string;
  readonly state: string;
  /** The time of the last move or deal. */
  readonly movedAt: number | null;
  /** Of its games, lists and moves as text. The database adds its indexes to that. */
  readonly bytes: number;
}

/** What a server and its command line need of a store, beyond what the host does. */
export interface ServerStore extends Store {
  versions(tables: readonly string[]): Promise<ReadonlyMap<string, number>>;
  /** A value that all nodes share, such as the push keys. The first one offered is kept. */
  serverValue(name: string, offer: string): Promise<string>;
  readServerValue(name: string): Promise<string | undefined>;
  setServerValue(name: string, value: string): Promise<void>;
  /** The room that all tables take up. */
  dataBytes(): Promise<number>;
  /** The tables whose ids come after `after`, in that order. */
  overview(after: string, limit: number): Promise<TableOverview[]>;
}

export function statusCode(status: TableStatus): number {
  return TABLE_STATUSES.indexOf(status);
}

/** Both databases read it, but for the prefix of their tables and the way that they write a parameter. */
export function overviewQuery(schema: string, after: string, limit: string): string {
  const total = (bytes: string, table: string): string =>
    `coalesce((SELECT sum(${bytes}) FROM ${schema}${table} WHERE table_id = tables.id), 0)`;
  return `SELECT id, state,
      CAST((SELECT at FROM ${schema}commits WHERE table_id = tables.id AND events IS NOT NULL
        ORDER BY version DESC LIMIT 1) AS double precision) AS "movedAt",
      CAST(octet_length(state) + ${total('octet_length(events)', 'commits')} + ${total('octet_length(words)', 'shelf')}
        + ${total('octet_length(summary) + octet_length(events)', 'games')} AS double precision) AS bytes
    FROM ${schema}tables WHERE id > ${after} AND first_version > 0 ORDER BY id LIMIT ${limit}`;
}
