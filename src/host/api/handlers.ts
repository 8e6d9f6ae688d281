import { utcDay } from '../../core/progress/index.js';
import {
  isRefusal,
  type Player,
  PROTOCOL_VERSION,
  type Refusal,
  type Table,
  tableDetails,
} from '../../core/table/index.js';
import type { InputOf, ReplyOf, RouteKey } from '../../protocol/routes.js';
import { notePoll } from '../connections/polling.js';
import { admit } from '../connections/session.js';
import type { Host } from '../host.js';
import type { Caller } from '../secrets.js';
import { deleteTable, restore } from './deletion.js';
import { exportTable } from './export-table.js';
import { dailyGames, gameRecord, historyPage, suggestion } from './history.js';
import { importTable } from './import-table.js';
import { keepList, readList } from './lists.js';
import { createTable } from './new-table.js';
import { listTables } from './table-list.js';
import { join, makeTicket, peek } from './tickets.js';

export interface CallRequest {
  readonly caller: Caller;
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: unknown;
  readonly body: string;
  /** The address to put in invites, if the caller's own for this server would not do. */
  readonly address?: string;
}

interface Asked<Input> extends CallRequest {
  readonly input: Input;
  readonly table: string;
  readonly credential: string;
}

type Handler<Input, Reply> = (host: Host, request: Asked<Input>) => Promise<Reply | Refusal>;

function forPlayers<Input, Reply>(
  handle: (host: Host, table: Table, request: Asked<Input> & { player: Player }) => Promise<Reply | Refusal>,
): Handler<Input, Reply> {
  return async (host, request) => {
    const seated = await host.seated(request.table, request.credential);
    return isRefusal(seated) ? seated : handle(host, seated.room.state.table, { ...request, player: seated.player });
  };
}

export const HANDLERS: { readonly [Key in RouteKey]: Handler<InputOf<Key>, ReplyOf<Key>> } = {
  'GET /api/server': async ({ services }, { address }) => ({
    protocol: PROTOCOL_VERSION,
    packs: services.packs,
    address: address ?? null,
    pushKey: services.pusher?.publicKey ?? null,
    computerLanguages: services.partner?.languages ?? [],
  }),
  'GET /api/tables': (host, { caller }) => listTables(host, caller),
  'POST /api/tables': (host, { caller, input }) => createTable(host, caller, input),
  'POST /api/import': (host, { caller, input }) => importTable(host, caller, input),
  'POST /api/peek': (host, { caller, input }) => peek(host, caller, input.invite),
  'POST /api/join': (host, { caller, input }) => join(host, caller, input),
  'GET /api/tables/:table': async (host, { table, credential, input }) => {
    const room = await admit(host, table, credential);
    if (isRefusal(room)) return room;
    if (input.present) notePoll(host, room, credential, input.present === 'looking');
    return room.viewFor(credential, host.services.now()) ?? { code: 'no-seat' };
  },
  'POST /api/tables/:table/commands': async (host, { table, credential, input }) => {
    const room = await host.command(table, credential, input);
    // A caller who has just left the table has no view any more.
    return isRefusal(room) ? room : (room.viewFor(credential, host.services.now()) ?? {});
  },
  'GET /api/tables/:table/details': forPlayers(async ({ services }, table, { player }) =>
    tableDetails(table, player, utcDay(services.now())),
  ),
  'POST /api/tables/:table/tickets': (host, { table, credential, input }) => makeTicket(host, table, credential, input),
  'POST /api/tables/:table/lists': (host, { table, credential, input }) => keepList(host, table, credential, input),
  'GET /api/tables/:table/lists': forPlayers(({ services }, table, { input }) => readList(services, table, input.name)),
  'GET /api/tables/:table/days': forPlayers(({ services }, table, { input }) =>
    dailyGames(services, table, input.month),
  ),
  'GET /api/tables/:table/games': forPlayers(({ services }, table, { input }) =>
    historyPage(services, table, input.before),
  ),
  'GET /api/tables/:table/games/:game/record': forPlayers(({ services }, table, { params }) =>
    gameRecord(services, table, params.game ?? ''),
  ),
  'GET /api/tables/:table/games/:game/suggestion': forPlayers(async ({ services }, table, { params, input }) => {
    const record = await gameRecord(services, table, params.game ?? '');
    return isRefusal(record) ? record : suggestion(services, table, record, input.turn);
  }),
  'GET /api/tables/:table/export': forPlayers(({ services }, table, { player }) =>
    exportTable(services, table, player.seat),
  ),
  'DELETE /api/tables/:table': (host, { table, credential }) => deleteTable(host, table, credential),
  'POST /api/tables/:table/restore': (host, { table, credential }) => restore(host, table, credential),
};
