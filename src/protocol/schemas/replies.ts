import * as z from 'zod';
import { lessonsSchema } from '../../core/lessons/schema.js';
import type { GameSummary, Progress } from '../../core/progress/index.js';
import type { GameRecord } from '../../core/replay/index.js';
import { cards, settingsFields } from '../../core/table/fields.js';
import type { ListInfo, RefusalCode, Settings, Suggestion, TableDetails, TableFile } from '../../core/table/index.js';
import { filedStar, recordSchema, tableFileSchema } from '../files.js';
import { REFUSALS, type WordedRefusal } from '../refusals.js';
import { named, schemaOf } from './names.js';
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
    reason: z.enum(['left', 'removed', 'revoked', 'given-back', 'deleted', 'expired']).optional(),
    name: z.string().optional(),
  }),
);

const packKind = z.enum(['standard', 'easy', 'theme']);
export const serverInfo = named(
  'ServerInfo',
  z.object({
    protocol: count,
    packs: z.array(z.object({ id: z.string(), name: z.string(), language: z.string(), kind: packKind, size: count })),
    /** Where other devices reach this server, when the caller's own address for it would not do. */
    address: z.string().nullable(),
    pushKey: z.string().nullable(),
    /** The languages that the computer partner plays in. */
    computerLanguages: texts.optional(),
    /** Whether making or importing a table needs a door code. */
    doorCode: z.boolean().optional(),
  }),
);

const seated = z.object({ table: z.string(), token: z.string() });
export const joined = named('Joined', seated.extend({ view: view.optional() }));
export const created = named('Created', seated.extend({ invite: z.string().optional() }));

const listing = named(
  'TableListing',
  z.object({
    table: z.string(),
    /** The other players' names; an empty one for a player who gave none. */
    others: texts,
    computer: z.boolean(),
    myMove: z.boolean(),
    phase,
    found: count,
    mode,
    games: count,
    /** Whether a clue has been given in a game that is not over. */
    underWay: z.boolean().optional(),
  }),
);

export const listInfo = schemaOf<ListInfo>()(
  'ListInfo',
  z.object({ name: z.string(), size: count, language: z.string(), edition: z.string().optional() }),
);
const clueFigures = named('ClueFigures', z.object({ clues: count, words: count, guesses: count, agents: count }));

const settings = schemaOf<Settings>()(
  'Settings',
  z.object(settingsFields).required().extend({ rules, moreLists: settingsFields.moreLists }),
);

const attempt = z.object({ day: z.iso.date(), game: z.string(), streak: count });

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
    daily: attempt.extend({ beforeJump: attempt.optional() }).nullable(),
  }),
);

export const details = schemaOf<TableDetails>()(
  'TableDetails',
  z.object({
    settings,
    progress,
    lists: z.array(listInfo),
    today: z.iso.date(),
    watchLink: z.boolean(),
    recoveryLink: z.boolean().optional(),
    hall: z.array(filedStar.extend({ game: z.string() })).optional(),
    lessons: lessonsSchema.optional(),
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

export const history = named('HistoryPage', z.object({ games: z.array(summary), next: count.nullable() }));
const suggestion = schemaOf<Suggestion>()('Suggestion', z.object({ word: z.string(), count, intended: cards }));
export const record = schemaOf<GameRecord>()('GameRecord', recordSchema);
export const tableFile = schemaOf<TableFile>()('TableFile', tableFileSchema.extend({ games: z.array(record) }));
export const nothing = named('Nothing', z.strictObject({}));
export const tableList = named(
  'TableList',
  z.object({
    tables: z.array(listing),
    /** Those that can be restored for `days` more days. `by` is who deleted one, or null if it expired. */
    deleted: z.array(listing.extend({ by: z.string().nullable(), days: count })).optional(),
  }),
);
export const ticket = named('Ticket', z.object({ ticket: z.string() }));
export const suggestedClue = named('SuggestedClue', z.object({ clue: suggestion.nullable() }));
export const commandReply = named(
  'CommandReply',
  z.union([view, nothing]),
  'Empty when the command took the caller’s own seat away.',
);
export { view };

export const peeked = named(
  'Peeked',
  z.object({
    table: z.string(),
    /** Null for a ticket that is used up, in a browser that has a seat at its table. */
    kind: z.enum(['invite', 'reinvite', 'recovery', 'pairing', 'watch']).nullable(),
    /** The name of whoever made it. */
    from: z.string(),
    /** Whether the caller has a seat there already, which this ticket would not change. */
    seated: z.boolean(),
  }),
);

export const wordList = named(
  'SavedList',
  z.object({
    name: z.string(),
    language: z.string(),
    edition: z.string().optional(),
    words: texts,
    hints: z.array(z.object({ word: z.string(), text: z.string() })).optional(),
    strange: texts.optional(),
  }),
);

export const days = named('Days', z.object({ games: z.array(summary) }));
