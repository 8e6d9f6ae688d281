import { type Command, Option } from 'commander';
import { z } from 'zod';
import { MAX_CLUE_COUNT } from '../../core/engine/index.js';
import { COMPUTER_STYLES, type ComputerStyle, computerLanguage } from '../../core/table/computer.js';
import type { TableWords } from '../../partner/index.js';
import { partnerLanguages } from '../files/knowledge-files.js';
import { answerLines } from './json-lines.js';

const MAX_WORDS = 100;
const MAX_CHARACTERS = 200;

const text = z.string().max(MAX_CHARACTERS).regex(/\S/, 'must not be blank');
const words = z.array(text).max(MAX_WORDS);
const language = text.optional();
const guessSchema = z.object({ language, words: words.min(1), clue: text, count: z.int().min(0).max(MAX_CLUE_COUNT) });
const clueSchema = z.object({ language, agents: words.min(1), bystanders: words, assassins: words });

const GUESS_HELP = `
Each line has "words" (up to ${MAX_WORDS}), "clue" and "count". Each answer has "ranking" (every word, best first) and
"guesses" (those it would play), and "unknown" if it would only be guessing at the clue or does not know some of the words.

Example:
  echo '{"words":["PIANO","SHARK","OVEN"],"clue":"ocean","count":1}' | duet partner guess`;

const CLUE_HELP = `
Each line has "agents", "bystanders" and "assassins" (up to ${MAX_WORDS} each). Each answer has "clue", "count" and
"intended", and "unknown" if it does not know some of the words.

Example:
  echo '{"agents":["SHARK","WAVE"],"bystanders":["PIANO"],"assassins":["OVEN"]}' | duet partner clue`;

function languageHelp(): string {
  const languages = partnerLanguages();
  return `\nA line may have a "language": ${languages.join(', ')}. It is ${languages[0]} if left out.`;
}

/** The partner is loaded only by its own commands, and each language at the first line that is in it. */
async function loadPartner() {
  const [partner, files] = await Promise.all([import('../../partner/index.js'), import('../files/knowledge.js')]);
  const languages = partnerLanguages();
  const loaded = new Map<string, TableWords>();
  async function tableFor(tag?: string): Promise<TableWords> {
    const chosen = computerLanguage(languages, tag?.toLowerCase().replace('_', '-'));
    if (!chosen) throw new Error(`language: the computer plays in ${languages.join(', ')}, and not in "${tag}"`);
    const table = loaded.get(chosen) ?? new partner.TableWords(await files.loadKnowledge(chosen));
    loaded.set(chosen, table);
    return table;
  }
  return { partner, tableFor };
}

function styleOption(): Option {
  return new Option('--style <style>', 'how much it risks').choices(COMPUTER_STYLES).default('balanced');
}

function unknownField(unknown: readonly string[]): { unknown?: readonly string[] } {
  return unknown.length > 0 ? { unknown } : {};
}

export function addPartnerCommand(program: Command): void {
  const command = program.command('partner').description('ask the computer partner for guesses or clues');
  command
    .command('guess')
    .description('rank words for a clue, read as JSON Lines from standard input')
    .addOption(styleOption())
    .addHelpText('after', languageHelp)
    .addHelpText('after', GUESS_HELP)
    .action(async ({ style }: { style: ComputerStyle }) => {
      const { partner, tableFor } = await loadPartner();
      await answerLines(guessSchema, async (request) => {
        const table = await tableFor(request.language);
        const clue = partner.knowsClue(table, request.clue, request.words) ? [] : [request.clue];
        const unknown = [...clue, ...partner.strangeWords(table, request.words).unknown];
        return { ...partner.rankWords(table, request, style), ...unknownField(unknown) };
      });
    });
  command
    .command('clue')
    .description('give a clue for a face, read as JSON Lines from standard input')
    .addOption(styleOption())
    .addHelpText('after', languageHelp)
    .addHelpText('after', CLUE_HELP)
    .action(async ({ style }: { style: ComputerStyle }) => {
      const { partner, tableFor } = await loadPartner();
      await answerLines(clueSchema, async (face) => {
        const table = await tableFor(face.language);
        const { unknown } = partner.strangeWords(table, [...face.agents, ...face.bystanders, ...face.assassins]);
        return { ...partner.clueForWords(table, face, style), ...unknownField(unknown) };
      });
    });
}
