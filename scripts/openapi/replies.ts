import * as z from 'zod';
import type { GameSummary, Progress } from '../../src/core/progress/index.js';
import type { GameRecord } from '../../src/core/replay/index.js';
import type { ListInfo, RefusalCode, Settings, TableDetails, TableFile } from '../../src/core/table/index.js';
import { cards, settingsFields } from '../../src/protocol/fields.js';
import { recordSchema, tableFileSchema } from '../../src/protocol/files.js';
import { REFUSALS, type WordedRefusal } from '../../src/protocol/refusals.js';
import type { Created, HistoryPage, Joined, ServerInfo, Suggestion, TableListing } from '../../src/protocol/replies.js';
import { named, schemaOf } from './registry.js';
import { bySide, count, grade, lostBy, mode, phase, rules, view } from './views.js';

const texts = z.array(z.string());

export const refusal = schemaOf<WordedRefusal>()(
  'Refusal',
  z.object({
    code: z.enum(Object.keys(REFUSALS) as RefusalCode[]),
    message: z.string(),
    fault: z
      .enum(['empty', 'several-words', 'same-word', 'form', 'part', 'derived', 'compound', 'look-alike'])
      .optional(),
    words: texts.optional(),
    count: count.optional(),
    detail: z.string().optional(),
  }),
);

const packKind = z.enum(['standard', 'easy', 'theme']);
const serverInfo = schemaOf<ServerInfo>()(
  'ServerInfo',
  z.object({
    protocol: count,
    packs: z.array(z.object({ id: z.string(), name: z.string(), language: z.string(), kind: packKind, size: count })),
    address: z.string().nullable(),
    pushKey: z.string().nullable(),
  }),
);

const seated = z.object({ table: z.string(), token: z.string() });
const joined = schemaOf<Joined>()('Joined', seated.extend({ view: view.optional() }));
const created = schemaOf<Created>()('Created', seated.extend({ invite: z.string().optional() }));

const listing = schemaOf<TableListing>()(
  'TableListing',
  z.object({
    table: z.string(),
    others: texts,
    computer: z.boolean(),
    myMove: z.boolean(),
    phase,
    found: count,
    mode,
    games: count,
  }),
);

const listInfo = schemaOf<ListInfo>()('ListInfo', z.object({ name: z.string(), size: count, language: z.string() }));
const clueFigures = named('ClueFigures', z.object({ clues: count, words: count, guesses: count, agents: count }));

const settings = schemaOf<Settings>()('Settings', z.object(settingsFields).required().extend({ rules }));

const progress = schemaOf<Progress>()(
  'Progress',
  z.object({
    games: count,
    tally: z.object({
      played: count,
      won: count,
      streak: count,
      bestStreak: count,
      bestScore: z.int().nullable(),
      lostBy: z.record(lostBy, count),
      clues: bySide(clueFigures),
    }),
    campaign: z.record(z.string(), z.object({ attempts: count, bestScore: z.int().nullable(), marked: z.boolean() })),
    daily: z.object({ day: z.iso.date(), game: z.string(), streak: count }).nullable(),
  }),
);

const details = schemaOf<TableDetails>()(
  'TableDetails',
  z.object({
    settings,
    progress,
    lists: z.array(listInfo),
    today: z.iso.date(),
    watchLink: z.boolean(),
    devices: z.array(
      z.object({ id: z.string(), label: z.string(), since: z.int(), current: z.boolean(), push: z.boolean() }),
    ),
  }),
);

const summary = schemaOf<GameSummary>()(
  'GameSummary',
  z.object({
    id: z.string(),
    number: count,
    mode,
    language: z.string(),
    names: bySide(z.string()),
    endedAt: z.int(),
    outcome: z.enum(['won', 'lost', 'abandoned']),
    lostBy: lostBy.nullable(),
    found: count,
    score: z.int().nullable(),
    grade: grade.nullable(),
    turns: count,
    mistakes: count,
    clues: bySide(clueFigures),
  }),
);

const history = schemaOf<HistoryPage>()('HistoryPage', z.object({ games: z.array(summary), next: count.nullable() }));
const suggestion = schemaOf<Suggestion>()('Suggestion', z.object({ word: z.string(), count, intended: cards }));
const record = schemaOf<GameRecord>()('GameRecord', recordSchema);
export const tableFile = schemaOf<TableFile>()('TableFile', tableFileSchema.extend({ games: z.array(record) }));
const nothing = named('Nothing', z.strictObject({}));

interface Reply {
  /** The operation's name, for generated clients. */
  readonly name: string;
  readonly schema: z.ZodType;
}

function reply(name: string, schema: z.ZodType): Reply {
  return { name, schema };
}

/** What each of the host's calls answers with status 200. */
export const REPLIES: Readonly<Record<string, Reply>> = {
  'GET /api/server': reply('getServer', serverInfo),
  'GET /api/tables': reply('listTables', named('TableList', z.object({ tables: z.array(listing) }))),
  'POST /api/tables': reply('createTable', created),
  'POST /api/import': reply('importTable', created),
  'POST /api/join': reply('join', joined),
  'GET /api/tables/:table': reply('getView', view),
  'POST /api/tables/:table/commands': reply(
    'sendCommand',
    named('CommandReply', z.union([view, nothing]), 'Empty when the command took the caller’s own seat away.'),
  ),
  'GET /api/tables/:table/details': reply('getDetails', details),
  'POST /api/tables/:table/tickets': reply('makeTicket', named('Ticket', z.object({ ticket: z.string() }))),
  'POST /api/tables/:table/lists': reply('saveList', listInfo),
  'GET /api/tables/:table/games': reply('listGames', history),
  'GET /api/tables/:table/games/:game/record': reply('getRecord', record),
  'GET /api/tables/:table/games/:game/suggestion': reply(
    'suggestClue',
    named('SuggestedClue', z.object({ clue: suggestion.nullable() })),
  ),
  'GET /api/tables/:table/export': reply('exportTable', tableFile),
  'DELETE /api/tables/:table': reply('deleteTable', nothing),
};
