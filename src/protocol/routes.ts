import * as z from 'zod';
import { listToSave, name, type Parsed, ticketRequest } from '../core/table/fields.js';
import { importSchema, LONG_IN_A_FILE, LONG_IN_A_LIST } from './files.js';
import { WIRE_LIMITS } from './limits.js';
import { commandSchema, joinSchema, newTableSchema, peekSchema, renewalSchema } from './requests.js';
import type * as replies from './schemas/replies.js';

export interface RouteDefinition {
  /** The operation's name, for generated clients. */
  readonly name: string;
  readonly summary: string;
  /** The body of a POST, or the query of any other call. */
  readonly input: z.ZodType;
  /** Named, because a server has no need to load the schemas of its own answers. */
  readonly reply: keyof typeof replies;
  readonly maxBytes?: number;
  /** The body's long arrays. Its handler reads their items, a few at a time. */
  readonly longFields?: Readonly<Record<string, number>>;
  /** Whether it is refused once the server's data has reached its limit. */
  readonly needsRoom?: boolean;
  /** The allowance that it draws on beside the general one. */
  readonly quota?: 'tables' | 'joins' | 'transfers' | 'suggestions' | 'commands';
  /** Whether it gives the caller a seat, so that a browser needs its cookie. */
  readonly seats?: boolean;
}

const nothing = z.object({});
const wholeNumber = z.coerce.number().int().min(1);

/** Every HTTP call. The handlers' types, the client's types and the OpenAPI description all follow from this. */
const DEFINITIONS = {
  'GET /api/server': { name: 'getServer', summary: 'What this server offers', input: nothing, reply: 'serverInfo' },
  'GET /api/tables': {
    name: 'listTables',
    summary: 'The tables at which this browser has a seat',
    input: nothing,
    reply: 'tableList',
  },
  'POST /api/tables': {
    name: 'createTable',
    summary: 'Make a table, deal its first game and take side a',
    input: newTableSchema,
    reply: 'created',
    maxBytes: WIRE_LIMITS.wordListBytes,
    longFields: { words: LONG_IN_A_LIST.words },
    needsRoom: true,
    quota: 'tables',
    seats: true,
  },
  'POST /api/import': {
    name: 'importTable',
    summary: 'Make a table from an exported one',
    input: importSchema,
    reply: 'created',
    maxBytes: WIRE_LIMITS.tableFileBytes,
    longFields: LONG_IN_A_FILE,
    needsRoom: true,
    quota: 'transfers',
    seats: true,
  },
  'POST /api/peek': {
    name: 'peek',
    summary: 'What a ticket is for and who sent it, without using it up',
    input: peekSchema,
    reply: 'peeked',
    quota: 'joins',
  },
  'POST /api/join': {
    name: 'join',
    summary: 'Claim an invite, a recovery link or a pairing code',
    input: joinSchema,
    reply: 'joined',
    quota: 'joins',
    seats: true,
  },
  'POST /api/subscription': {
    name: 'renewSubscription',
    summary: 'Move this browser’s notifications, at all its tables, to a new push address',
    input: renewalSchema,
    reply: 'nothing',
    quota: 'joins',
  },
  'GET /api/tables/:table': {
    name: 'getView',
    summary: 'The caller’s view. With `present`, the caller counts as connected for a few seconds',
    input: z.object({ present: z.enum(['looking', 'away']).optional() }),
    reply: 'view',
  },
  'POST /api/tables/:table/commands': {
    name: 'sendCommand',
    summary: 'Carry out a command, once however often it is sent, and get the view',
    input: commandSchema,
    reply: 'commandReply',
    quota: 'commands',
  },
  'GET /api/tables/:table/details': {
    name: 'getDetails',
    summary: 'Settings, campaign, statistics, word lists and the caller’s devices',
    input: nothing,
    reply: 'details',
  },
  'POST /api/tables/:table/tickets': {
    name: 'makeTicket',
    summary: 'Make an invite, a recovery link, a pairing code or a spectators’ link',
    input: ticketRequest,
    reply: 'ticket',
    quota: 'commands',
  },
  'POST /api/tables/:table/lists': {
    name: 'saveList',
    summary: 'Keep a word list under a name',
    input: listToSave,
    reply: 'listInfo',
    maxBytes: WIRE_LIMITS.wordListBytes,
    longFields: LONG_IN_A_LIST,
    needsRoom: true,
    quota: 'tables',
  },
  'GET /api/tables/:table/lists': {
    name: 'getList',
    summary: 'One word list. At a table with the computer, it names the words that the computer does not really know',
    input: z.object({ name }),
    reply: 'wordList',
    quota: 'suggestions',
  },
  'GET /api/tables/:table/days': {
    name: 'listDays',
    summary: 'The finished daily boards of one month',
    input: z.object({ month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'not a month such as 2030-03') }),
    reply: 'days',
    quota: 'suggestions',
  },
  'GET /api/tables/:table/games': {
    name: 'listGames',
    summary: 'A page of finished games, newest first',
    input: z.object({ before: wholeNumber.optional() }),
    reply: 'history',
  },
  'GET /api/tables/:table/games/:game/record': {
    name: 'getRecord',
    summary: 'A finished game’s record',
    input: nothing,
    reply: 'record',
  },
  'GET /api/tables/:table/games/:game/suggestion': {
    name: 'suggestClue',
    summary: 'A clue that could have been given in one turn of a finished game',
    input: z.object({ turn: wholeNumber }),
    reply: 'suggestedClue',
    quota: 'suggestions',
  },
  'GET /api/tables/:table/export': {
    name: 'exportTable',
    summary: 'The table’s settings, lists, campaign and finished games as one file',
    input: nothing,
    reply: 'tableFile',
    quota: 'transfers',
  },
  'DELETE /api/tables/:table': {
    name: 'deleteTable',
    summary: 'Delete the table and all its games, for everyone. If others sat at it, it can be restored for 30 days',
    input: nothing,
    reply: 'nothing',
  },
  'POST /api/tables/:table/restore': {
    name: 'restoreTable',
    summary: 'Bring back a deleted table, for anyone who had a seat there',
    input: z.strictObject({}),
    reply: 'nothing',
    quota: 'commands',
  },
} as const satisfies Record<`${Method} /${string}`, RouteDefinition>;

export type Method = 'GET' | 'POST' | 'DELETE';
export type RouteKey = keyof typeof DEFINITIONS;
export type InputOf<Key extends RouteKey> = Parsed<(typeof DEFINITIONS)[Key]['input']>;
type ReplySchema<Key extends RouteKey> = (typeof replies)[(typeof DEFINITIONS)[Key]['reply']];
export type ReplyOf<Key extends RouteKey> = Parsed<ReplySchema<Key>>;
/** A reply as it arrives: the caller's own copy, so it is not read-only. */
export type Received<Key extends RouteKey> = z.output<ReplySchema<Key>>;

export interface Route extends RouteDefinition {
  readonly key: RouteKey;
  readonly method: Method;
  readonly path: string;
}

export const ROUTES: readonly Route[] = Object.entries(DEFINITIONS).map(([key, definition]) => {
  const [method, path = ''] = key.split(' ');
  return { ...definition, key: key as RouteKey, method: method as Method, path };
});
