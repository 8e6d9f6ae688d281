import type { Command, Refusal, TableView, TicketRequest } from '../core/table/index.js';
import type { NewTable } from '../protocol/replies.js';
import type { InputOf, Method, Received, RouteKey } from '../protocol/routes.js';
import type { Transport, TransportRequest } from './transport.js';

/** The host's refusal, or `offline` when no answer came. */
export interface Failure extends Omit<Refusal, 'code'> {
  readonly code: Refusal['code'] | 'offline';
  readonly message: string;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & Failure);

export const OFFLINE = { ok: false, code: 'offline', message: 'The server did not answer.' } as const;

export type Asking<Key extends RouteKey> = Promise<Result<Received<Key>>>;

interface Question<Key extends RouteKey> extends Pick<TransportRequest, 'body' | 'token' | 'slow'> {
  readonly input?: InputOf<Key>;
  /** What stands for each `:name` in the route. */
  readonly params?: Readonly<Record<string, string>>;
}

async function ask<Key extends RouteKey>(transport: Transport, key: Key, question: Question<Key> = {}): Asking<Key> {
  const { input, params = {}, ...options } = question;
  const [method, pattern] = key.split(' ') as [Method, string];
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const query = Object.entries(method === 'POST' ? {} : (input ?? {})).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(String(value))}`,
  );
  try {
    const { status, body } = await transport.request({
      method,
      path: query.length > 0 ? `${path}?${query.join('&')}` : path,
      body: method === 'POST' ? JSON.stringify(input ?? {}) : undefined,
      ...options,
    });
    if (status === 200) return { ok: true, value: body as Received<Key> };
    // Anything without a code is a proxy's answer, not the host's.
    return typeof (body as Failure).code === 'string' ? { ...(body as Failure), ok: false } : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

/** The calls that need no seat. None of them throws. */
export class Lobby {
  constructor(readonly transport: Transport) {}

  info(): Asking<'GET /api/server'> {
    return ask(this.transport, 'GET /api/server');
  }

  tables(): Asking<'GET /api/tables'> {
    return ask(this.transport, 'GET /api/tables');
  }

  create(table: NewTable = {}): Asking<'POST /api/tables'> {
    return ask(this.transport, 'POST /api/tables', { input: table });
  }

  peek(invite: string): Asking<'POST /api/peek'> {
    return ask(this.transport, 'POST /api/peek', { input: { invite } });
  }

  /**
   * `invite` is an invite, a recovery ticket, a link that holds either, or a pairing code. With a random `id` of 16 to
   * 64 characters, the call is safe to repeat.
   */
  join(invite: string, name?: string, id?: string): Asking<'POST /api/join'> {
    return ask(this.transport, 'POST /api/join', { input: { invite, name, id } });
  }

  /** `file` is the text of an exported table. */
  importTable(file: string): Asking<'POST /api/import'> {
    return ask(this.transport, 'POST /api/import', { body: file, slow: true });
  }
}

/** The calls of one seat at one table. A browser has a cookie and needs no token. None of them throws. */
export class TableApi {
  constructor(
    readonly transport: Transport,
    readonly table: string,
    readonly token?: string,
  ) {}

  view(present?: 'looking' | 'away'): Asking<'GET /api/tables/:table'> {
    return this.call('GET /api/tables/:table', { input: { present } });
  }

  /** The view is empty in one case: the command took the caller's own seat away. */
  command(command: Command): Promise<Result<TableView>> {
    return this.call('POST /api/tables/:table/commands', { input: command }) as Promise<Result<TableView>>;
  }

  details(): Asking<'GET /api/tables/:table/details'> {
    return this.call('GET /api/tables/:table/details');
  }

  ticket(request: TicketRequest): Asking<'POST /api/tables/:table/tickets'> {
    return this.call('POST /api/tables/:table/tickets', { input: request });
  }

  saveList(list: InputOf<'POST /api/tables/:table/lists'>): Asking<'POST /api/tables/:table/lists'> {
    return this.call('POST /api/tables/:table/lists', { input: list, slow: true });
  }

  list(name: string): Asking<'GET /api/tables/:table/lists'> {
    return this.call('GET /api/tables/:table/lists', { input: { name }, slow: true });
  }

  days(month: string): Asking<'GET /api/tables/:table/days'> {
    return this.call('GET /api/tables/:table/days', { input: { month } });
  }

  history(before?: number): Asking<'GET /api/tables/:table/games'> {
    return this.call('GET /api/tables/:table/games', { input: { before: before || undefined } });
  }

  record(game: string): Asking<'GET /api/tables/:table/games/:game/record'> {
    return this.call('GET /api/tables/:table/games/:game/record', { params: { game } });
  }

  suggestion(game: string, turn: number): Asking<'GET /api/tables/:table/games/:game/suggestion'> {
    return this.call('GET /api/tables/:table/games/:game/suggestion', {
      params: { game },
      input: { turn },
      slow: true,
    });
  }

  exportTable(): Asking<'GET /api/tables/:table/export'> {
    return this.call('GET /api/tables/:table/export', { slow: true });
  }

  deleteTable(): Asking<'DELETE /api/tables/:table'> {
    return this.call('DELETE /api/tables/:table');
  }

  restore(): Asking<'POST /api/tables/:table/restore'> {
    return this.call('POST /api/tables/:table/restore');
  }

  private call<Key extends RouteKey>(key: Key, question: Question<Key> = {}): Asking<Key> {
    return ask(this.transport, key, {
      ...question,
      params: { ...question.params, table: this.table },
      token: this.token,
    });
  }
}
