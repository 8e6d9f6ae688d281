import * as z from 'zod';
import { MAX_CLUE_COUNT } from '../core/engine/index.js';
import { type Command, TABLE_LIMITS, type TicketRequest } from '../core/table/index.js';
import * as field from './fields.js';

const aim = { id: field.id, turn: z.int().min(0).optional(), step: z.int().min(0).optional() };
const inGame = { ...aim, game: field.id };
const atTable = { ...aim, game: field.id.optional() };

const subscription = z.strictObject({
  endpoint: z.url().max(2048),
  keys: z.strictObject({ p256dh: z.string().max(128), auth: z.string().max(64) }),
  text: field.text(120),
});

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    ...inGame,
    type: z.literal('clue'),
    word: field.clueWord,
    count: z.int().min(0).max(MAX_CLUE_COUNT),
    intended: field.cards.optional(),
    spoken: z.boolean().optional(),
    insist: z.boolean().optional(),
  }),
  z.strictObject({ ...inGame, type: z.literal('guess'), card: field.card, reason: field.guessReason.optional() }),
  z.strictObject({ ...inGame, type: z.literal('stop') }),
  z.strictObject({ ...inGame, type: z.literal('penalty') }),
  z.strictObject({
    ...inGame,
    type: z.literal('write-clue'),
    clueTurn: z.int().min(1),
    word: field.clueWord.trim().min(1),
  }),
  z.strictObject({ ...inGame, type: z.literal('new-game'), abandon: z.boolean().optional(), ...field.setupFields }),
  z.strictObject({ ...inGame, type: z.literal('propose'), ...field.setupFields }),
  z.strictObject({ ...inGame, type: z.literal('decline') }),
  z.strictObject({ ...inGame, type: z.literal('swap'), card: field.card }),
  z.strictObject({ ...inGame, type: z.literal('computer-opens') }),
  z.strictObject({ ...inGame, type: z.literal('point'), cards: field.cards }),
  z.strictObject({ ...atTable, type: z.literal('rename'), name: field.name }),
  z.strictObject({
    ...atTable,
    type: z.literal('say'),
    to: z.enum(['table', 'side']),
    text: field.text(TABLE_LIMITS.messageLength).trim().min(1),
  }),
  z.strictObject({ ...atTable, type: z.literal('quiet'), on: z.boolean() }),
  z.strictObject({ ...atTable, type: z.literal('set-timer'), seconds: z.int().min(5).max(604_800).nullable() }),
  z.strictObject({ ...atTable, type: z.literal('pause-timer'), paused: z.boolean() }),
  z.strictObject({ ...atTable, type: z.literal('mark-city'), city: field.city, won: z.boolean() }),
  z.strictObject({ ...atTable, type: z.literal('delete-list'), name: field.name }),
  z.strictObject({ ...atTable, type: z.literal('move-seat'), seat: field.id, side: field.side }),
  z.strictObject({ ...atTable, type: z.literal('remove-seat'), seat: field.id }),
  z.strictObject({ ...atTable, type: z.literal('revoke-device'), device: field.id }),
  z.strictObject({ ...atTable, type: z.literal('stop-watchers') }),
  z.strictObject({ ...atTable, type: z.literal('subscribe'), subscription: subscription.nullable() }),
]) satisfies z.ZodType<Command>;

export const newTableSchema = z.strictObject({
  name: field.name.optional(),
  rules: field.rules.optional(),
  words: field.words.optional(),
  language: field.language.optional(),
  computer: z.boolean().optional(),
  ...field.setupFields,
});

export const joinSchema = z.strictObject({ invite: z.string().min(1).max(500), name: field.name.optional() });

export const wordListSchema = z.strictObject(field.wordListFields);

export const ticketRequestSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('invite'), side: field.side }),
  z.strictObject({ kind: z.literal('reinvite'), seat: field.id }),
  z.strictObject({ kind: z.enum(['recovery', 'pairing', 'watch']) }),
]) satisfies z.ZodType<TicketRequest>;

/** What a socket may send beside commands. */
export const signalSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('ping') }),
  z.strictObject({ type: z.literal('attention'), looking: z.boolean() }),
]);
