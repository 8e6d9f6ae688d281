import { selectColumns } from './columns.js';
import { decode, ENCODINGS, likelyEncodings } from './decode.js';
import { doubtfulWords } from './doubtful.js';
import { entryKey, isTooLong, MAX_LIST_BYTES, MAX_LIST_WORDS } from './entry.js';
import { fileKind, looksBinary } from './file-kind.js';
import { languageShown } from './language.js';
import { readRows } from './rows.js';
import { readText } from './text.js';
import type { Dropped, ListChoices, ListProblem, ListQuestion, ListReading, OpenQuestion, Sheet } from './types.js';
import { readWorkbook } from './workbook.js';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Reads one file with any answers to its questions. */
type Reader = (choices: ListChoices) => Promise<Sheet | ListProblem>;

const SAMPLE_SIZE = 5;
const MAX_TITLE_LENGTH = 80;

/** Reads a list however it was saved. Where that is in doubt it gives the best reading, and a question. */
export async function readWordList(input: Uint8Array | string, choices: ListChoices = {}): Promise<ListReading> {
  const read = await readerFor(input);
  const sheet = await read(choices);
  if (typeof sheet === 'string') return { ok: false, problem: sheet };
  const selection = selectColumns(sheet, choices.column);
  const { words, unfit } = distinctWords(selection.entries);
  const dropped = [...sheet.dropped, ...selection.dropped, ...unfit];
  if (words.length > MAX_LIST_WORDS) return { ok: false, problem: 'too-many-words' };
  // With no words, what was dropped is still worth showing: it says why.
  if (words.length === 0 && dropped.length === 0) return { ok: false, problem: 'empty' };

  const questions: ListQuestion[] = [];
  for (const open of [...sheet.questions, ...selection.questions]) {
    const question = await tryOptions(open, words, async (value) => {
      const other = await read({ ...choices, [open.about]: value });
      return typeof other === 'string' ? [] : selectColumns(other, choices.column).entries;
    });
    if (question.options.length > 1) questions.push(question);
  }
  const title = sheet.title && [...sheet.title].slice(0, MAX_TITLE_LENGTH).join('');
  const doubtful = doubtfulWords(words);
  return { ok: true, words, ...(title && { title }), dropped, doubtful, questions, language: languageShown(words) };
}

async function readerFor(input: Uint8Array | string): Promise<Reader> {
  const isText = typeof input === 'string';
  const kind = isText ? undefined : fileKind(input);
  if (kind && kind !== 'zip') return async () => kind;
  const size = isText ? new TextEncoder().encode(input.slice(0, MAX_LIST_BYTES + 1)).length : input.length;
  if (size > MAX_LIST_BYTES) return async () => 'too-big';
  if (isText) return (choices) => readDecoded(input, choices);
  if (kind === 'zip') {
    const tables = await readWorkbook(input);
    return async (choices) =>
      typeof tables === 'string' ? tables : sideBySide(tables.map((rows) => readRows(rows, choices)));
  }

  const likely = await likelyEncodings(input);
  return async (choices) => {
    const chosen = ENCODINGS.find((name) => name === choices.encoding) ?? likely[0] ?? 'utf-8';
    const sheet = await readDecoded(decode(input, chosen), choices);
    const options = [...new Set([...likely, chosen])].map((value) => ({ value }));
    if (typeof sheet !== 'string') sheet.questions.unshift({ about: 'encoding', chosen, options });
    return sheet;
  };
}

async function readDecoded(raw: string, choices: ListChoices): Promise<Sheet | ListProblem> {
  const text = raw
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, (colour) => (colour.startsWith('\x1b') ? '' : colour))
    .replaceAll('\ufeff', '')
    .replaceAll('\x1f', '')
    .replace(/\r+\n?|[\v\f\x85\u2028\u2029]/g, (end) => (end.endsWith('\n') ? '\n' : '\n'.repeat(end.length)));
  return looksBinary(text) ? 'binary' : ((await readText(text, choices)) ?? 'broken-json');
}

/** A workbook's sheets as one, so that choosing a column also chooses a sheet. */
function sideBySide(sheets: Sheet[]): Sheet {
  const labels: Sheet['labels'] = [];
  const dropped = sheets.flatMap((sheet) => sheet.dropped);
  const largest = sheets.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const cells = sheets.flatMap((sheet) => {
    // A few cells on a sheet of their own are notes.
    if (sheet.cells.length < Math.min(10, largest / 5)) {
      for (const { text } of sheet.cells) dropped.push({ text, reason: 'comment' });
      return [];
    }
    const start = labels.length;
    for (const { column } of sheet.cells) labels[start + column] = sheet.labels[column];
    return sheet.cells.map(({ text, column }) => ({ text, column: start + column }));
  });
  const questions = sheets.flatMap((sheet) => sheet.questions).slice(0, 1);
  return { cells, labels, title: sheets[0]?.title, dropped, questions };
}

function distinctWords(entries: string[]): { words: string[]; unfit: Dropped[] } {
  const byKey = new Map<string, string>();
  const unfit: Dropped[] = [];
  for (const text of entries) {
    const fault = text.includes('\ufffd') ? 'unreadable' : isTooLong(text) && 'too-long';
    const key = fault ? '' : entryKey(text);
    if (fault || byKey.has(key)) unfit.push({ text, reason: fault || 'repeat' });
    else byKey.set(key, text);
  }
  return { words: [...byKey.values()], unfit };
}

/** Keeps the options that give a usable list of their own. */
async function tryOptions(
  { about, chosen, options: open }: OpenQuestion,
  chosenWords: string[],
  entriesWith: (value: string) => Promise<string[]>,
): Promise<ListQuestion> {
  const seen = new Set(['', chosenWords.join('\n')]);
  const options: ListQuestion['options'] = [];
  for (const { entries, ...option } of open) {
    const isChosen = option.value === chosen;
    const words = isChosen ? chosenWords : distinctWords(entries ?? (await entriesWith(option.value))).words;
    if (!isChosen && (words.length > MAX_LIST_WORDS || seen.has(words.join('\n')))) continue;
    seen.add(words.join('\n'));
    // Encodings differ only beyond ASCII, so those are the words to judge them by.
    const telling = about === 'encoding' ? words.filter((word) => /\P{ASCII}/u.test(word)) : [];
    options.push({
      ...option,
      count: words.length,
      sample: (telling.length > 0 ? telling : words).slice(0, SAMPLE_SIZE),
    });
  }
  return { about, chosen, options };
}
