import { type Command, Option } from 'commander';
import { z } from 'zod';
import { MAX_CLUE_COUNT } from '../../core/engine/index.js';
import { COMPUTER_STYLES, type ComputerStyle } from '../../core/table/computer.js';
import { answerLines } from './json-lines.js';

const MAX_WORDS = 100;
const MAX_CHARACTERS = 200;

const text = z.string().max(MAX_CHARACTERS).regex(/\S/, 'must not be blank');
const words = z.array(text).max(MAX_WORDS);
const guessSchema = z.object({ words: words.min(1), clue: text, count: z.int().min(0).max(MAX_CLUE_COUNT) });
const clueSchema = z.object({ agents: words.min(1), bystanders: words, assassins: words });

const GUESS_HELP = `
Each line has "words" (up to ${MAX_WORDS}), "clue" and "count". Each answer has "ranking" (every word, best first) and
"guesses" (those it would play), and "unknown" if it does not know the clue or some of the words.

Example:
  echo '{"words":["PIANO","SHARK","OVEN"],"clue":"ocean","count":1}' | duet partner guess`;

const CLUE_HELP = `
Each line has "agents", "bystanders" and "assassins" (up to ${MAX_WORDS} each). Each answer has "clue", "count" and
"intended", and "unknown" if it does not know some of the words.

Example:
  echo '{"agents":["SHARK","WAVE"],"bystanders":["PIANO"],"assassins":["OVEN"]}' | duet partner clue`;

async function loadPartner() {
  const [partner, files] = await Promise.all([import('../../partner/index.js'), import('../files/knowledge.js')]);
  return { partner, knowledge: await files.loadKnowledge('en') };
}

function styleOption(): Option {
  return new Option('--style <style>', 'how much it risks').choices(COMPUTER_STYLES).default('balanced');
}

function unknownField(unknown: readonly string[]): { unknown?: readonly string[] } {
  return unknown.length > 0 ? { unknown } : {};
}

export function addPartnerCommand(program: Command): void {
  const command = program.command('partner').description('ask the computer partner for guesses or clues, in English');
  command
    .command('guess')
    .description('rank words for a clue, read as JSON Lines from standard input')
    .addOption(styleOption())
    .addHelpText('after', GUESS_HELP)
    .action(async ({ style }: { style: ComputerStyle }) => {
      const { partner, knowledge } = await loadPartner();
      await answerLines(guessSchema, (request) => {
        const clue = partner.knowsClue(knowledge, request.clue) ? [] : [request.clue];
        const unknown = [...clue, ...partner.unknownWords(knowledge, request.words)];
        return { ...partner.rankWords(knowledge, request, style), ...unknownField(unknown) };
      });
    });
  command
    .command('clue')
    .description('give a clue for a face, read as JSON Lines from standard input')
    .addOption(styleOption())
    .addHelpText('after', CLUE_HELP)
    .action(async ({ style }: { style: ComputerStyle }) => {
      const { partner, knowledge } = await loadPartner();
      await answerLines(clueSchema, (face) => {
        const unknown = partner.unknownWords(knowledge, [...face.agents, ...face.bystanders, ...face.assassins]);
        return { ...partner.clueForWords(knowledge, face, style), ...unknownField(unknown) };
      });
    });
}
