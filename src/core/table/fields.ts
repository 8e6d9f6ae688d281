import * as z from 'zod';
import { cityNamed } from '../campaign/index.js';
import { BOARD_SIZE, completeRules, MAX_CLUE_COUNT, MAX_CLUE_LENGTH, MAX_TURNS, SIDES } from '../engine/index.js';
import { cleanEntry, entryKey, entryLength, isTooLong, MAX_LIST_WORDS, MAX_WORD_LENGTH } from '../word-list/entry.js';
import { COMPUTER_STYLES } from './computer.js';
import { TABLE_LIMITS } from './limits.js';

type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;
/** What a schema gives, read-only at every depth. */
export type Parsed<Schema> = Frozen<z.output<Schema>>;

/** Text of up to `limit` characters, where an emoji is one. */
export function text(limit: number): z.ZodString {
  const error = `longer than ${limit} characters`;
  return z
    .string()
    .max(2 * limit, { error, abort: true })
    .refine((value) => value.length <= limit || [...value].length <= limit, error);
}

export const flag = z.boolean();
export const side = z.enum(SIDES);
export const id = z.string().min(1).max(64);
export const card = z
  .int()
  .min(0)
  .max(BOARD_SIZE - 1);
export const cards = z.array(card).max(BOARD_SIZE);
/** Counted as a reader counts, because tidying can split a letter in two, and a stored name must fit again. */
export const name = z
  .string()
  .max(16 * TABLE_LIMITS.nameLength, { error: `longer than ${TABLE_LIMITS.nameLength} characters`, abort: true })
  .overwrite(cleanEntry)
  .refine(
    (value) => entryLength(value) <= TABLE_LIMITS.nameLength,
    `longer than ${TABLE_LIMITS.nameLength} characters`,
  );
/** Chosen at random by the caller, and as secret as a token: the same again gets the same seat. */
export const requestId = z.string().min(16).max(64);
export const doorCode = z.string().max(200);
export const clueWord = text(MAX_CLUE_LENGTH);
export const clueCount = z.int().min(0).max(MAX_CLUE_COUNT);
export const turn = z.int().min(1);
export const channel = z.enum(['table', 'side']);
export const message = text(TABLE_LIMITS.messageLength).trim().min(1);
export const timerSeconds = z.int().min(5).max(604_800);
export const city = z.string().refine(cityNamed, 'not a city of the campaign');
export const language = z.string().regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$/, 'not a language tag such as "en"');

export const guessReason = z.object({
  clue: clueWord,
  link: clueWord.optional(),
  confidence: z.number().min(0).max(1),
});

export const subscription = z.strictObject({
  endpoint: z.url().max(2048),
  keys: z.strictObject({ p256dh: z.string().max(128), auth: z.string().max(64) }),
  /** The notification's words, in the player's language. */
  text: text(120),
  /** Words for the other occasions. Each that is left out gets `text`. */
  texts: z.partialRecord(z.enum(['proposal', 'nudge', 'giveBack']), text(120)).optional(),
});

export const ticketRequest = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('invite'), side }),
  z.strictObject({ kind: z.literal('reinvite'), seat: id }),
  /** With `replace: false`, a recovery or spectators' link that exists is left alone and the request is refused. */
  z.strictObject({ kind: z.enum(['recovery', 'pairing', 'watch']), replace: flag.optional() }),
]);

const ruleFields = {
  turns: z.int().min(1).max(MAX_TURNS).optional(),
  mistakes: z.int().min(0).max(MAX_TURNS).optional(),
  clueOrder: z.enum(['alternate', 'free']).optional(),
  guessCap: z.boolean().optional(),
  suddenDeath: z.boolean().optional(),
  hardMistakes: z.boolean().optional(),
  hideOldClues: z.boolean().optional(),
};
const payable = z.refine<{ turns?: number; mistakes?: number }>(
  ({ turns, mistakes }) => (mistakes ?? 0) <= completeRules({ turns }).turns,
  'more mistakes than turns',
);
export const rules = z.strictObject(ruleFields).check(payable);
/** In a file, fields from a later release are ignored. */
export const storedRules = z.object(ruleFields).check(payable);

export const settingsFields = {
  rules: rules.optional(),
  packs: z.array(id).max(32).optional(),
  list: name.nullable().optional(),
  moreLists: z.array(name).max(TABLE_LIMITS.lists).optional(),
  fromList: z.int().min(1).max(BOARD_SIZE).optional(),
  allowNames: z.boolean().optional(),
  warnOnly: z.boolean().optional(),
  computerStyle: z.enum(COMPUTER_STYLES).optional(),
  knownWordsOnly: z.boolean().optional(),
};

export const setupFields = {
  mode: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.enum(['single', 'daily']), language: language.optional() }),
      z.strictObject({ kind: z.literal('mission'), city }),
    ])
    .optional(),
  settings: z.strictObject(settingsFields).optional(),
};

/** An array whose length is checked before its items, so that a huge one is refused at once. */
export function boundedArray<Item extends z.ZodType>(item: Item, limit: number): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value, context) => {
    if (!Array.isArray(value) || value.length <= limit) return value;
    context.issues.push({ code: 'custom', message: `more than ${limit} entries`, input: undefined });
    return z.NEVER;
  }, z.array(item).max(limit));
}

const entry = z
  .string()
  .max(50 * MAX_WORD_LENGTH, { abort: true })
  .overwrite(cleanEntry)
  .refine((word) => !isTooLong(word), `longer than ${MAX_WORD_LENGTH} characters`);

/** A list of words, tidied, without blanks and repeats. */
export const words = boundedArray(entry, MAX_LIST_WORDS).transform((entries) => {
  const byKey = new Map<string, string>();
  for (const word of entries) {
    const key = entryKey(word);
    if (word && !byKey.has(key)) byKey.set(key, word);
  }
  return [...byKey.values()];
});

/** What a word means to this table, for the computer partner. */
const hint = z.object({ word: entry, text: text(TABLE_LIMITS.hintLength).trim() });

export const wordListFields = {
  name: name.min(1),
  language: language.default('und'),
  words,
  hints: boundedArray(hint, TABLE_LIMITS.hintsPerList).optional(),
};

export const listToSave = z.strictObject({
  ...wordListFields,
  /** Marks this state of the list. Saving again with the same one changes nothing. */
  edition: id.optional(),
  /** The list as it was read, if this is an edit, or null if it must be new. Left out, any of that name is replaced. */
  replaces: z.strictObject({ name, edition: id.optional() }).nullable().optional(),
});
