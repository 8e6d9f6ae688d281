import * as z from 'zod';
import { BOARD_SIZE, isValidKey } from '../core/engine/index.js';
import { lessonsSchema } from '../core/lessons/schema.js';
import type { GameRecord } from '../core/replay/index.js';
import * as field from '../core/table/fields.js';
import { TABLE_LIMITS, type TableFile } from '../core/table/index.js';
import { entryKey, MAX_LIST_WORDS } from '../core/word-list/entry.js';
import { WIRE_LIMITS } from './limits.js';

const LONG_TEXT = 2000;
/** For someone who has taken one kind of file for the other. */
const HOLDS = new Map<unknown, string>([
  ['duet-record', ', but this file holds one game'],
  ['duet-table', ', but this file holds a whole table'],
]);

/** Fields that a reader may do without. One that it cannot make sense of is ignored, as an unknown field is. */
function extra<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

function header<Format extends string>(format: Format): { format: z.ZodLiteral<Format>; version: z.ZodLiteral<1> } {
  return {
    format: z.literal(format, { error: ({ input }) => `expected "${format}"${HOLDS.get(input) ?? ''}` }),
    version: z.literal(1, {
      error: ({ input }) =>
        typeof input === 'number' && input > 1
          ? `a file of version ${input} needs a newer release of Duet`
          : 'expected the number 1',
    }),
  };
}

const face = z.string().regex(/^[GX.]{25}$/, 'a face is 25 of the letters G, X and .');

// Numbers out of range are left to the rules, so that a replay names the move that is illegal.
const move = z.discriminatedUnion('type', [
  z.object({
    by: field.side,
    type: z.literal('clue'),
    word: z.string().max(LONG_TEXT).default(''),
    count: z.number(),
    intended: extra(field.cards),
  }),
  z.object({ by: field.side, type: z.literal('guess'), card: z.number(), reason: extra(field.guessReason) }),
  z.object({ by: field.side, type: z.literal('stop') }),
  z.object({ by: field.side, type: z.literal('penalty') }),
]);

const boardWords = z
  .array(z.string().max(LONG_TEXT).regex(/\S/, 'an empty word'))
  .length(BOARD_SIZE, `a board has ${BOARD_SIZE} words`)
  .superRefine((words, context) => {
    const keys = words.slice(0, BOARD_SIZE).map(entryKey);
    const repeat = keys.findIndex((key, index) => keys.indexOf(key) < index);
    if (repeat >= 0) context.addIssue(`the word "${words[repeat]}" is repeated`);
  });

const mode = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('single') }),
  z.object({ kind: z.literal('mission'), city: field.city }),
  z.object({ kind: z.literal('daily'), day: z.iso.date() }),
]);

const recordFields = {
  ...header('duet-record'),
  words: boardWords,
  key: z.object({ a: face, b: face }).refine(isValidKey, 'the two faces do not overlap as the rules require'),
  rules: field.storedRules.optional(),
  moves: field.boundedArray(move, WIRE_LIMITS.recordMoves),
  mode: extra(mode),
  language: extra(field.language),
  names: extra(z.object({ a: z.string().max(LONG_TEXT), b: z.string().max(LONG_TEXT) })),
  endedAt: extra(z.iso.datetime({ offset: true })),
};

export const recordSchema = z.object(
  recordFields,
  'a record is one JSON object, and a file of several has one a line',
) satisfies z.ZodType<GameRecord>;

const count = z.int().min(0);
const longText = z.string().max(LONG_TEXT);

const player = z.object({
  name: longText,
  side: field.side.optional(),
  clues: z.object({ clues: count, words: count, guesses: count, agents: count }),
  computer: field.flag.optional(),
  exporter: field.flag.optional(),
});

export const filedStar = z.object({
  number: field.turn,
  turn: field.turn,
  word: longText,
  count,
  giver: field.side,
  name: longText,
  found: z.array(longText).max(BOARD_SIZE),
  endedAt: z.int(),
});

/** The arrays of a list, and of a table file, that are read one item at a time. Each has the most items that it may hold. */
export const LONG_IN_A_LIST = { words: MAX_LIST_WORDS, hints: TABLE_LIMITS.hintsPerList };
export const LONG_IN_A_FILE = {
  lists: TABLE_LIMITS.lists,
  seenWords: 2 * MAX_LIST_WORDS,
  games: WIRE_LIMITS.importedGames,
};

export const tableFileSchema = z.object({
  ...header('duet-table'),
  computer: z.boolean(),
  oneDevice: extra(field.flag),
  players: extra(field.boundedArray(player, 100)),
  timerSeconds: extra(field.timerSeconds),
  quiet: extra(field.flag),
  hall: extra(field.boundedArray(filedStar, TABLE_LIMITS.starredClues)),
  lessons: extra(lessonsSchema),
  settings: z.object({ ...field.settingsFields, rules: field.storedRules.optional() }),
  markedCities: field.boundedArray(field.city, 100),
  lists: field.boundedArray(z.object(field.wordListFields), LONG_IN_A_FILE.lists),
  seenWords: field.boundedArray(z.string().max(LONG_TEXT), LONG_IN_A_FILE.seenWords),
  games: field.boundedArray(z.unknown(), LONG_IN_A_FILE.games),
}) satisfies z.ZodType<Omit<TableFile, 'games'>>;

/** A file to import, with what the importer may add to it. */
export const importSchema = tableFileSchema.extend({
  id: extra(field.requestId),
  doorCode: field.doorCode.optional(),
  /** Says which of the file's players the importer is. */
  name: extra(field.name),
});
