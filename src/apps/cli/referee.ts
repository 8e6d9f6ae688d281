import type { Command } from 'commander';
import { answerLines } from './json-lines.js';

const MAX_WORDS = 20_000;
const MAX_CHARACTERS = 200;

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
    .action(judgeLines);
}

async function judgeLines(options: { allowNames?: boolean; warnOnly?: boolean }): Promise<void> {
  const [{ z }, { describeVerdict }, { refereeFor }] = await Promise.all([
    import('zod'),
    import('../../core/referee/index.js'),
    import('../files/lexicons.js'),
  ]);
  const requestSchema = z.object({
    words: z.array(z.string().max(MAX_CHARACTERS)).max(MAX_WORDS),
    clue: z.string().max(MAX_CHARACTERS),
    language: z.string().max(MAX_CHARACTERS).nullish(),
    allowNames: z.boolean().optional(),
    warnOnly: z.boolean().optional(),
  });
  await answerLines(requestSchema, async (request) => {
    const language = request.language ?? 'en';
    const verdict = (await refereeFor(language))({ ...options, ...request, language });
    const details = verdict.verdict === 'ok' ? {} : { code: verdict.reason, word: verdict.word };
    return { verdict: verdict.verdict, reason: describeVerdict(verdict), ...details };
  });
}
