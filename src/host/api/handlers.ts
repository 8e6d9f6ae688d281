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
import { longJob } from '../pause.js';
import type { Caller } from '../secrets.js';
import { exportTable, type LongReply } from '../transfer/export-table.js';
import { importTable } from '../transfer/import-table.js';
import type { Outline } from '../transfer/json-outline.js';
import { withWords } from '../transfer/long-input.js';
import { deleteTable, restore } from './deletion.js';
import { dailyGames, gameRecord, historyPage, suggestion } from './history.js';
import { keepList, readList } from './lists.js';
import { createTable } from './new-table.js';
import { renewSubscription } from './subscription.js';
import { listTables } from './table-list.js';
import { join, makeTicket, peek } from './tickets.js';

export interface CallRequest {
  readonly caller: Caller;
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: unknown;
  readonly body?: Uint8Array;
  /** The address to put in invites, if the caller's own for this server would not do. */
  readonly address?: string;
  /** Present where making a table needs a door code. It says why this one does not do. */
  door?(code: string | undefined): Promise<Refusal | undefined>;
}

interface Asked<Input> extends CallRequest {
  /** With any long arrays empty. */
  readonly input: Input;
  readonly outline: Outline<Input>;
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

export const HANDLERS: { readonly [Key in RouteKey]: Handler<InputOf<Key>, ReplyOf<Key> | LongReply> } = {
  'GET /api/server': async ({ services }, { address, door }) => ({
    protocol: PROTOCOL_VERSION,
    packs: services.packs,
    address: address ?? null,
    pushKey: services.pusher?.publicKey ?? null,
    computerLanguages: services.partner?.languages ?? [],
    doorCode: door && true,
  }),
  'GET /api/tables': (host, { caller }) => listTables(host, caller),
  'POST /api/tables': async (host, { caller, input, outline, door }) => {
    const request = (await door?.(input.doorCode)) ?? (await withWords(outline, longJob()));
    return isRefusal(request) ? request : createTable(host, caller, request.value);
  },
  'POST /api/import': async (host, { caller, input, outline, door }) =>
    (await door?.(input.doorCode)) ?? importTable(host, caller, outline),
  'POST /api/peek': (host, { caller, input }) => peek(host, caller, input.invite),
  'POST /api/join': (host, { caller, input }) => join(host, caller, input),
  'POST /api/subscription': (host, { caller, input }) => renewSubscription(host, caller, input),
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
  'POST /api/tables/:table/lists': forPlayers(async (host, { id }, { credential, outline }) => {
    const list = await withWords(outline, longJob());
    return isRefusal(list) ? list : keepList(host, id, credential, list.value);
  }),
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
