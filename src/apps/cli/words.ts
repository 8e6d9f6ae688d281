import { type Command, InvalidArgumentError, Option } from 'commander';
import { BOARD_SIZE } from '../../core/engine/index.js';
import { ENCODINGS } from '../../core/word-list/decode.js';
import { MAX_LIST_BYTES, MAX_LIST_WORDS, MAX_WORD_LENGTH } from '../../core/word-list/entry.js';
import {
  type Doubtful,
  type DoubtReason,
  type Dropped,
  type DropReason,
  type ListChoices,
  type ListProblem,
  type ListQuestion,
  SEPARATORS,
} from '../../core/word-list/types.js';
import { openInput } from './json-lines.js';

const EXAMPLES = 3;

const PROBLEMS: Record<ListProblem, string> = {
  'too-big': `is larger than ${MAX_LIST_BYTES / 2 ** 20} MB, or is a workbook that unpacks to far more. Split it into smaller lists.`,
  'too-many-words': `has more than ${MAX_LIST_WORDS.toLocaleString('en')} words. Split it into smaller lists.`,
  spreadsheet: 'is a spreadsheet that cannot be read. Save it as CSV or .xlsx, or copy its cells into a text file.',
  document: 'is a formatted document. Save it as plain text, or copy its words into a text file.',
  picture: 'is a picture. Type or paste its words into a text file.',
  binary: 'is not a text file, or is UTF-16 without a byte-order mark. Save it as UTF-8 text, or give --encoding.',
  'broken-json': 'starts like JSON but is broken. Look for a missing quote, comma or bracket.',
  empty: 'holds no words.',
};

const DROPS: Record<DropReason, string> = {
  repeat: 'repeated',
  'too-long': `longer than ${MAX_WORD_LENGTH} characters`,
  header: 'a title or header',
  'row-number': 'row numbers',
  'other-column': 'in another column',
  comment: 'a comment',
  unreadable: 'unreadable',
};

const DOUBTS: Record<DoubtReason, string> = {
  code: 'hold quotes or code',
  marker: 'carry a bullet, number or other mark',
  heading: 'be a title or header',
  several: 'be several entries, or hold a note',
  garbled: 'be garbled by a wrong encoding',
  stray: 'not belong among the others',
};

const QUESTIONS: Record<keyof ListChoices, string> = {
  encoding: 'The encoding is uncertain',
  separator: 'The words can be separated in more than one way',
  column: 'There are several columns',
  header: 'The list may start with a title or header',
};

export function addWordsCommand(program: Command): void {
  program
    .command('words')
    .description('work with word lists')
    .command('check')
    .description('read a word list as the page would, and show what was understood')
    .argument('<file>', 'a text, CSV, .xlsx, JSON or YAML file, or - for standard input')
    .option('--json', 'print {"words", "warnings", …} as JSON')
    .addOption(new Option('--encoding <name>', 'how the file is encoded').choices(ENCODINGS))
    .addOption(new Option('--separator <name>', 'what stands between words').choices(SEPARATORS))
    .option('--column <number>', 'the column that holds the words, from 1, or "all"')
    .addOption(new Option('--header <answer>', 'whether the list starts with a title or header').choices(['yes', 'no']))
    .option('--language <tag>', 'the language of the words, such as de or pt-BR', languageTag)
    .action(check);
}

function languageTag(text: string): string {
  try {
    return new Intl.Locale(/^[a-z]{2,3}(?:-|$)/i.test(text) ? text : '').toString();
  } catch {
    throw new InvalidArgumentError('Give a language tag, such as de or pt-BR.');
  }
}

async function check(file: string, options: ListChoices & { json?: boolean; language?: string }): Promise<void> {
  const { json, language: chosenLanguage, ...choices } = options;
  const { readWordList } = await import('../../core/word-list/index.js');
  const name = file === '-' ? 'The input' : file;
  const reading = await readWordList(await readUpToLimit(file), choices);
  if (!reading.ok) throw new Error(`${name} ${PROBLEMS[reading.problem]}`);

  const { words, title, dropped, doubtful, questions } = reading;
  const language = chosenLanguage ?? reading.language;
  const { column } = choices;
  const columns = questions.find(({ about }) => about === 'column');
  if (column !== undefined && column !== 'all' && (columns ? columns.chosen !== column : !/^[1-9]\d*$/.test(column))) {
    throw new Error(`${name} has no column "${column}". Give a number from 1, or "all".`);
  }
  const warnings = [
    ...questions.filter(({ about }) => choices[about] === undefined).map(describeQuestion),
    ...describeDropped(dropped),
    ...describeDoubtful(doubtful),
    ...describeShortage(words.length),
  ];
  if (json) {
    console.log(JSON.stringify({ words, warnings, title, language, dropped, doubtful, questions }));
    return;
  }
  if (words.length > 0) console.log(words.join('\n'));
  console.error([`${words.length} ${words.length === 1 ? 'word' : 'words'}.`, ...warnings].join('\n'));
}

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
async function readUpToLimit(file: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of openInput(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_LIST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function describeQuestion({ about, chosen, options }: ListQuestion): string {
  const others = options
    .filter(({ value }) => value !== chosen)
    .slice(0, about === 'encoding' ? EXAMPLES : undefined)
    .map(({ value, count, sample }) => `--${about} ${value} gives ${count} (${examples(sample)})`);
  return `${QUESTIONS[about]}: read as with --${about} ${chosen}; ${others.join('; ')}.`;
}

function describeDropped(dropped: Dropped[]): string[] {
  return Object.entries(DROPS).flatMap(([reason, description]) => {
    const texts = dropped.filter((entry) => entry.reason === reason).map(({ text }) => text);
    if (texts.length === 0) return [];
    return [
      `Dropped ${texts.length} ${texts.length === 1 ? 'entry' : 'entries'} as ${description}: ${examples(texts)}.`,
    ];
  });
}

function describeDoubtful(doubtful: Doubtful[]): string[] {
  return Object.entries(DOUBTS).flatMap(([reason, description]) => {
    const words = doubtful.filter((each) => each.reason === reason).map(({ word }) => word);
    if (words.length === 0) return [];
    return [
      `Kept ${words.length} ${words.length === 1 ? 'word' : 'words'} that may ${description}: ${examples(words)}.`,
    ];
  });
}

function describeShortage(count: number): string[] {
  const missing = BOARD_SIZE - count;
  return missing > 0
    ? [`A board takes ${BOARD_SIZE} words: ${missing} more ${missing === 1 ? 'is' : 'are'} needed.`]
    : [];
}

function examples(texts: string[]): string {
  const shown = texts
    .slice(0, EXAMPLES)
    .map((text) => `"${text.length > 2 * MAX_WORD_LENGTH ? `${text.slice(0, MAX_WORD_LENGTH)}…` : text}"`);
  return shown.join(', ') + (texts.length > EXAMPLES ? ', …' : '');
}
