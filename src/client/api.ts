import type { GameRecord } from '../core/replay/index.js';
import type {
  Command,
  ListInfo,
  Refusal,
  TableDetails,
  TableFile,
  TableView,
  TicketRequest,
  WordList,
} from '../core/table/index.js';
import type {
  Created,
  HistoryPage,
  Joined,
  NewTable,
  ServerInfo,
  Suggestion,
  TableListing,
} from '../protocol/replies.js';
import type { Transport, TransportRequest } from './transport.js';

/** The host's refusal, or `offline` when no answer came. */
export interface Failure extends Omit<Refusal, 'code'> {
  readonly code: Refusal['code'] | 'offline';
  readonly message: string;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & Failure);

export const OFFLINE = { ok: false, code: 'offline', message: 'The server did not answer.' } as const;

async function ask<Value>(transport: Transport, request: TransportRequest): Promise<Result<Value>> {
  try {
    const { status, body } = await transport.request(request);
    if (status === 200) return { ok: true, value: body as Value };
    // Anything without a code is a proxy's answer, not the host's.
    return typeof (body as Failure).code === 'string' ? { ...(body as Failure), ok: false } : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

/** The calls that need no seat. None of them throws. */
export class Lobby {
  constructor(readonly transport: Transport) {}

  info(): Promise<Result<ServerInfo>> {
    return ask(this.transport, { method: 'GET', path: '/api/server' });
  }

  tables(): Promise<Result<{ tables: TableListing[] }>> {
    return ask(this.transport, { method: 'GET', path: '/api/tables' });
  }

  create(table: NewTable = {}): Promise<Result<Created>> {
    return ask(this.transport, { method: 'POST', path: '/api/tables', body: JSON.stringify(table) });
  }

  /** `invite` is an invite, a recovery ticket, a link that holds either, or a pairing code. */
  join(invite: string, name?: string): Promise<Result<Joined>> {
    return ask(this.transport, { method: 'POST', path: '/api/join', body: JSON.stringify({ invite, name }) });
  }

  /** `file` is the text of an exported table. */
  importTable(file: string): Promise<Result<Created>> {
    return ask(this.transport, { method: 'POST', path: '/api/import', body: file, slow: true });
  }
}

/** The calls of one seat at one table. A browser has a cookie and needs no token. None of them throws. */
export class TableApi {
  constructor(
    readonly transport: Transport,
    readonly table: string,
    readonly token?: string,
  ) {}

  view(present?: 'looking' | 'away'): Promise<Result<TableView>> {
    return this.call('GET', present ? `?present=${present}` : '');
  }

  command(command: Command): Promise<Result<TableView>> {
    return this.call('POST', '/commands', command);
  }

  details(): Promise<Result<TableDetails>> {
    return this.call('GET', '/details');
  }

  ticket(request: TicketRequest): Promise<Result<{ ticket: string }>> {
    return this.call('POST', '/tickets', request);
  }

  saveList(list: WordList): Promise<Result<ListInfo>> {
    return this.call('POST', '/lists', list, true);
  }

  history(before?: number): Promise<Result<HistoryPage>> {
    return this.call('GET', before ? `/games?before=${before}` : '/games');
  }

  record(game: string): Promise<Result<GameRecord>> {
    return this.call('GET', `/games/${encodeURIComponent(game)}/record`);
  }

  suggestion(game: string, turn: number): Promise<Result<{ clue: Suggestion | null }>> {
    return this.call('GET', `/games/${encodeURIComponent(game)}/suggestion?turn=${turn}`, undefined, true);
  }

  exportTable(): Promise<Result<TableFile>> {
    return this.call('GET', '/export', undefined, true);
  }

  deleteTable(): Promise<Result<object>> {
    return this.call('DELETE', '');
  }

  private call<Value>(
    method: TransportRequest['method'],
    path: string,
    body?: object,
    slow?: boolean,
  ): Promise<Result<Value>> {
    const address = `/api/tables/${encodeURIComponent(this.table)}${path}`;
    return ask(this.transport, { method, path: address, body: body && JSON.stringify(body), token: this.token, slow });
  }
}
