import * as z from 'zod';
import { COMMANDS, type Command } from '../core/table/commands.js';
import * as field from '../core/table/fields.js';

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
  id: field.requestId.optional(),
  doorCode: field.doorCode.optional(),
  name: field.name.optional(),
  rules: field.rules.optional(),
  words: field.words.optional(),
  /** The language of `words`. */
  language: field.language.optional(),
  /** Seat the computer partner at side b. */
  computer: z.boolean().optional(),
  ...field.setupFields,
});

export const peekSchema = z.strictObject({ invite: z.string().min(1).max(500) });

export const joinSchema = peekSchema.extend({ name: field.name.optional(), id: field.requestId.optional() });

/** The part of a subscription that a push service can change. */
export const renewalSchema = field.subscription.pick({ endpoint: true, keys: true });

/** What a socket may send beside commands. */
export const signalSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('ping') }),
  z.strictObject({ type: z.literal('attention'), looking: z.boolean() }),
  z.strictObject({ type: z.literal('typing'), on: z.boolean() }),
]);
