import * as z from 'zod';
import { COMMANDS, type Command } from '../core/table/commands.js';
import * as field from '../core/table/fields.js';
import type { TicketRequest } from '../core/table/index.js';

const counter = z.int().min(0).optional();

export const commandSchemas = Object.entries(COMMANDS).map(([type, { scope, input }]) =>
  z.strictObject({
    id: field.id,
    turn: counter,
    step: counter,
    game: scope === 'table' ? field.id.optional() : field.id,
    type: z.literal(type),
    ...input(field),
  }),
);

// `Command` comes from the same definitions, but TypeScript cannot follow them through a loop.
export const commandSchema = z.discriminatedUnion('type', commandSchemas as never) as z.ZodType<Command>;

export const newTableSchema = z.strictObject({
  name: field.name.optional(),
  rules: field.rules.optional(),
  words: field.words.optional(),
  /** The language of `words`. */
  language: field.language.optional(),
  /** Seat the computer partner at side b. */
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
