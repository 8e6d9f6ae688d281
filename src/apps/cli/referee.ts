import type { Command } from 'commander';
import { z } from 'zod';
import { describeVerdict, judgeClue } from '../../core/referee/index.js';
import { lexiconFor } from '../files/lexicons.js';
import { answerLines } from './json-lines.js';

const MAX_WORDS = 20_000;
const MAX_CHARACTERS = 200;

const requestSchema = z.object({
  words: z.array(z.string().max(MAX_CHARACTERS)).max(MAX_WORDS),
  clue: z.string().max(MAX_CHARACTERS),
  language: z.string().max(MAX_CHARACTERS).nullish(),
  allowNames: z.boolean().optional(),
  warnOnly: z.boolean().optional(),
});

const EXAMPLE = `
Each line has "words" (the visible ones), "clue" and "language" (en if left out, und if unknown).
Each answer has "verdict" (ok, warn or refuse) and "reason"; an objection adds "code", and "word" if one is concerned.

Example:
  echo '{"words":["MOUSE"],"clue":"mice","language":"en"}' | duet referee`;

export function addRefereeCommand(program: Command): void {
  program
    .command('referee')
    .description('judge clues, read as JSON Lines from standard input')
    .option('--allow-names', 'allow names of several words')
    .option('--warn-only', 'warn instead of refusing')
    .addHelpText('after', EXAMPLE)
    .action((options: { allowNames?: boolean; warnOnly?: boolean }) =>
      answerLines(requestSchema, (request) => {
        const language = request.language ?? 'en';
        const verdict = judgeClue({ ...options, ...request, language }, lexiconFor(language));
        const details = verdict.verdict === 'ok' ? {} : { code: verdict.reason, word: verdict.word };
        return { verdict: verdict.verdict, reason: describeVerdict(verdict), ...details };
      }),
    );
}
