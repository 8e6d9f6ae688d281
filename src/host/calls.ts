import * as z from 'zod';
import { utcDay } from '../core/progress/index.js';
import { isRefusal, PROTOCOL_VERSION, type Refusal, saveList, type Table, tableDetails } from '../core/table/index.js';
import {
  commandSchema,
  joinSchema,
  newTableSchema,
  ticketRequestSchema,
  wordListSchema,
} from '../protocol/commands.js';
import { tableFileSchema } from '../protocol/files.js';
import { WIRE_LIMITS } from '../protocol/limits.js';
import { readText, readValue } from '../protocol/read.js';
import { statusOf, worded } from '../protocol/refusals.js';
import type { ServerInfo } from '../protocol/replies.js';
import { exportTable, gameRecord, historyPage, importTable, suggestion } from './history.js';
import { type Host, playerAt } from './host.js';
import { createTable, join, listTables, makeTicket } from './lobby.js';
import { notePoll } from './polling.js';
import { decided } from './rooms.js';
import { type Caller, tokenHashOf } from './secrets.js';
import { admit } from './session.js';

export interface CallRequest {
  readonly caller: Caller;
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: unknown;
  readonly body: string;
  /** The address to put in invites, if the caller's own for this server would not do. */
  readonly address?: string;
}

interface Asked<Input> extends CallRequest {
  /** The body of a POST, or the query of a GET. */
  readonly input: Input;
  readonly table: string;
  readonly tokenHash: string;
}

export interface Call<Input = unknown> {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly path: string;
  readonly summary: string;
  readonly input: z.ZodType<Input>;
  readonly maxBytes?: number;
  /** The allowance that it draws on beside the general one. */
  readonly quota?: 'tables' | 'joins' | 'transfers' | 'suggestions' | 'commands';
  /** Whether it gives the caller a seat, so that a browser needs its cookie. */
  readonly seats?: boolean;
  handle(host: Host, request: Asked<Input>): Promise<object>;
}

export interface Answer {
  readonly status: number;
  readonly body: object;
}

function call<Input>(definition: Call<Input>): Call {
  return definition;
}

function forPlayers<Input>(
  handle: (host: Host, table: Table, request: Asked<Input>) => Promise<object>,
): Call<Input>['handle'] {
  return async (host, request) => {
    const place = await host.seated(request.table, request.tokenHash);
    return isRefusal(place) ? place : handle(host, place.room.state.table, request);
  };
}

const nothing = z.object({});
const NO_SEAT: Refusal = { code: 'no-seat' };

/** Every HTTP call. The server, the offline worker and the OpenAPI description are all made from this list. */
export const CALLS: readonly Call[] = [
  call({
    method: 'GET',
    path: '/api/server',
    summary: 'What this server offers',
    input: nothing,
    handle: async ({ services }, { address }): Promise<ServerInfo> => ({
      protocol: PROTOCOL_VERSION,
      packs: services.packs,
      address: address ?? null,
      pushKey: services.pusher?.publicKey ?? null,
    }),
  }),
  call({
    method: 'GET',
    path: '/api/tables',
    summary: 'The tables at which this browser has a seat',
    input: nothing,
    handle: (host, { caller }) => listTables(host, caller),
  }),
  call({
    method: 'POST',
    path: '/api/tables',
    summary: 'Make a table, deal its first game and take side a',
    input: newTableSchema,
    maxBytes: WIRE_LIMITS.wordListBytes,
    quota: 'tables',
    seats: true,
    handle: (host, { caller, input }) => createTable(host, caller, input),
  }),
  call({
    method: 'POST',
    path: '/api/import',
    summary: 'Make a table from an exported one',
    input: tableFileSchema,
    maxBytes: WIRE_LIMITS.tableFileBytes,
    quota: 'transfers',
    seats: true,
    handle: (host, { caller, input }) => importTable(host, caller, input),
  }),
  call({
    method: 'POST',
    path: '/api/join',
    summary: 'Claim an invite, a recovery link or a pairing code',
    input: joinSchema,
    quota: 'joins',
    seats: true,
    handle: (host, { caller, input }) => join(host, caller, input.invite, input.name),
  }),
  call({
    method: 'GET',
    path: '/api/tables/:table',
    summary: 'The caller’s view. With `present`, the caller counts as connected for a few seconds',
    input: z.object({ present: z.enum(['looking', 'away']).optional() }),
    handle: async (host, { table, tokenHash, input }) => {
      const room = await admit(host, table, tokenHash);
      if (isRefusal(room)) return room;
      if (input.present) notePoll(host, room, tokenHash, input.present === 'looking');
      return room.viewFor(tokenHash, host.services.now()) ?? NO_SEAT;
    },
  }),
  call({
    method: 'POST',
    path: '/api/tables/:table/commands',
    summary: 'Carry out a command, once however often it is sent, and get the view',
    input: commandSchema,
    quota: 'commands',
    handle: async (host, { table, tokenHash, input }) => {
      const room = await host.command(table, tokenHash, input);
      // A caller who has just left the table has no view any more.
      return isRefusal(room) ? room : (room.viewFor(tokenHash, host.services.now()) ?? {});
    },
  }),
  call({
    method: 'GET',
    path: '/api/tables/:table/details',
    summary: 'Settings, campaign, record, word lists and the caller’s devices',
    input: nothing,
    handle: async (host, { table, tokenHash }) => {
      const place = await host.seated(table, tokenHash);
      return isRefusal(place) ? place : tableDetails(place.room.state.table, place.player, utcDay(host.services.now()));
    },
  }),
  call({
    method: 'POST',
    path: '/api/tables/:table/tickets',
    summary: 'Make an invite, a recovery link, a pairing code or a spectators’ link',
    input: ticketRequestSchema,
    quota: 'commands',
    handle: (host, { table, tokenHash, input }) => makeTicket(host, table, tokenHash, input),
  }),
  call({
    method: 'POST',
    path: '/api/tables/:table/lists',
    summary: 'Keep a word list under a name',
    input: wordListSchema,
    maxBytes: WIRE_LIMITS.wordListBytes,
    quota: 'tables',
    handle: async (host, { table, tokenHash, input }) => {
      const result = await host.rooms.change(table, (state) => {
        const player = playerAt(state.table, tokenHash);
        return isRefusal(player) ? player : decided(saveList(state.table, input));
      });
      return isRefusal(result) ? result : { name: input.name, language: input.language, size: input.words.length };
    },
  }),
  call({
    method: 'GET',
    path: '/api/tables/:table/games',
    summary: 'A page of finished games, newest first',
    input: z.object({ before: z.coerce.number().int().min(1).optional() }),
    handle: forPlayers(({ services }, table, { input }) => historyPage(services, table, input.before)),
  }),
  call({
    method: 'GET',
    path: '/api/tables/:table/games/:game/record',
    summary: 'A finished game’s record',
    input: nothing,
    handle: forPlayers(({ services }, table, { params }) => gameRecord(services, table, params.game ?? '')),
  }),
  call({
    method: 'GET',
    path: '/api/tables/:table/games/:game/suggestion',
    summary: 'A clue that could have been given in one turn of a finished English game',
    input: z.object({ turn: z.coerce.number().int().min(1) }),
    quota: 'suggestions',
    handle: forPlayers(async ({ services }, table, { params, input }) => {
      const record = await gameRecord(services, table, params.game ?? '');
      return isRefusal(record) ? record : suggestion(services, record, input.turn);
    }),
  }),
  call({
    method: 'GET',
    path: '/api/tables/:table/export',
    summary: 'The table’s settings, lists, campaign and finished games as one file',
    input: nothing,
    quota: 'transfers',
    handle: forPlayers(({ services }, table) => exportTable(services, table)),
  }),
  call({
    method: 'DELETE',
    path: '/api/tables/:table',
    summary: 'Delete the table and all its games, for everyone and for good',
    input: nothing,
    handle: forPlayers(async ({ rooms }, table) => {
      await rooms.delete(table.id);
      return {};
    }),
  }),
];

export function refusalAnswer(refusal: Refusal): Answer {
  return { status: statusOf(refusal), body: worded(refusal) };
}

export async function answer(
  host: Host,
  { method, input: schema, handle }: Call,
  request: CallRequest,
): Promise<Answer> {
  try {
    const input = method === 'POST' ? readText(schema, request.body || '{}') : readValue(schema, request.query);
    if (isRefusal(input)) return refusalAnswer(input);
    const table = request.params.table ?? '';
    const tokenHash = tokenHashOf(host.services, request.caller, table);
    const result = await handle(host, { ...request, input: input.value, table, tokenHash });
    return isRefusal(result) ? refusalAnswer(result) : { status: 200, body: result };
  } catch (error) {
    return refusalAnswer(host.refusalFor(error));
  }
}
