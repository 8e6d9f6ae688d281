import * as z from 'zod';
import { BOARD_SIZE } from '../engine/index.js';
import { type Lessons, MAX_LESSONS } from './lessons.js';

const text = z.string().max(2000);
const lessons = z
  .array(z.object({ language: text, clue: text, words: z.array(text).max(BOARD_SIZE) }))
  .max(MAX_LESSONS);
const tally = z.number().min(0);

/** Lessons as a table's file holds them, and as a player is shown them. */
export const lessonsSchema = z.object({
  meant: lessons,
  missed: lessons,
  guesses: tally,
  agents: tally,
}) satisfies z.ZodType<Lessons>;
