import Papa from 'papaparse';
import { cleanEntry, MAX_WORD_LENGTH } from './entry.js';
import { withoutDecoration } from './markers.js';
import type { Separator } from './types.js';

/** Every separator is rewritten to this control character, so that one parser serves them all. */
const DELIMITER = '\x1f';
const QUOTED = /(?<=^|[\s,;|，、،；؛])"[^"]{0,2000}(?:""[^"]{0,200}){0,20}"(?=$|[\s,;|，、،；؛])/g;
const PATTERNS: Record<Exclude<Separator, 'line'>, RegExp> = {
  tab: /\t/g,
  semicolon: /[;；؛]/g,
  pipe: /\|/g,
  comma: /[,，、،]/g,
  mixed: /[,，、،;；؛\t]/g,
  dash: /(?<=\S)(?: [-–—=] |: | (?=\d+$))/gm,
  gap: /(?<=\S) {2,}(?=\S)/g,
  space: /(?<=\S)[,;]?[^\S\n]+(?=\S)/g,
};
/** In order of trust: a comma is often part of a cell, a tab hardly ever. */
const PUNCTUATION = ['tab', 'semicolon', 'pipe', 'comma'] as const;

interface Usage {
  separator: Separator;
  total: number;
  /** The share of lines that hold it. */
  spread: number;
  /** Whether nearly all lines hold it equally often, as a table's do. */
  regular: boolean;
}

/** The likeliest separator first. There is more than one only when the text can fairly be read both ways. */
export function likelySeparators(text: string): [Separator, ...Separator[]] {
  const filled = text
    .replace(QUOTED, 'x')
    .split('\n')
    .filter((line) => line.trim() !== '');
  const lines = withoutDecoration(filled.map((line) => (line.includes('\t') ? line : line.trim())));
  const usages = PUNCTUATION.map((separator) => usageOf(separator, lines)).filter(({ total }) => total > 0);
  const dash = usageOf('dash', lines);
  const frequent = usages.filter(({ spread, total }) => spread >= 0.5 || total >= lines.length);

  const table = frequent.find(({ regular }) => regular);
  if (table) return [table.separator];
  if (lines.length > 2 && dash.spread >= 0.8 && frequent.every(({ total }) => total < 2 * lines.length)) {
    // In "Apollo 11, Apollo 12" the number is what tells the entries apart.
    const heads = new Set(lines.map((line) => line.split(PATTERNS.dash, 1)[0]));
    return heads.size > lines.length / 2 ? ['dash', 'line'] : ['line', 'dash'];
  }
  const [most] = frequent.sort((a, b) => b.total - a.total);
  // A stray comma in a long line of spaced words would leave nothing but overlong entries.
  const size = lines.join('').length;
  if (most && size / (most.total + lines.length) <= 2 * MAX_WORD_LENGTH) return amongPunctuation(most, usages);

  const stray = usages.map(({ separator }) => separator);
  const gap = usageOf('gap', lines);
  const space = usageOf('space', lines);
  if (gap.spread >= 0.8 && gap.total >= 0.6 * space.total) return ['gap', 'space', 'line'];
  const overlong = lines.filter((line) => line.length > MAX_WORD_LENGTH).join('').length / size;
  const belowTitle = lines.length > 1 ? lines.slice(1) : lines;
  const wordsPerLine = 1 + Math.max(space.total / lines.length, usageOf('space', belowTitle).total / belowTitle.length);
  if (overlong > 0.8 && wordsPerLine > 6) return ['space', ...stray];
  if (wordsPerLine >= 5 || (space.regular && wordsPerLine > 2.5) || (lines.length === 1 && wordsPerLine > 2)) {
    return ['space', 'line', ...stray];
  }
  const maybeSpaced = wordsPerLine >= 3 || (lines.length < 25 && space.spread > 0.8) || overlong > 0.3;
  return maybeSpaced ? ['line', 'space', ...stray] : ['line', ...stray];
}

function amongPunctuation(most: Usage, usages: Usage[]): [Separator, ...Separator[]] {
  const rivals = usages.filter((usage) => usage !== most && usage.separator !== 'pipe');
  const asLines: Separator[] = most.spread < 0.7 ? ['line'] : [];
  if (rivals.length === 0 || most.separator === 'pipe') return [most.separator, ...asLines];
  // Among commas a semicolon is a slip of the finger; among semicolons a comma is more often part of a name.
  const isMixed = most.separator === 'comma' || rivals.some(({ total }) => total >= most.total / 4);
  const others = [...rivals.map(({ separator }) => separator), ...asLines];
  return isMixed ? ['mixed', most.separator, ...others] : [most.separator, 'mixed', ...asLines];
}

function usageOf(separator: Exclude<Separator, 'line'>, lines: string[]): Usage {
  const linesByCount = new Map<number, number>();
  let total = 0;
  let holding = 0;
  for (const line of lines) {
    const count = line.match(PATTERNS[separator])?.length ?? 0;
    if (count === 0) continue;
    total += count;
    holding++;
    linesByCount.set(count, (linesByCount.get(count) ?? 0) + 1);
  }
  const alike = Math.max(0, ...linesByCount.values());
  return { separator, total, spread: holding / lines.length, regular: alike >= 3 && alike >= 0.8 * lines.length };
}

/** Rows of clean cells. A blank line is a row too, since it may set a title apart. */
export function splitRows(text: string, separator: Separator): string[][] {
  const delimited = (separator === 'line' ? text : delimit(text, PATTERNS[separator]))
    .split('\n')
    .map((line) => (line.includes('"') ? trimCells(line) : line));
  // One stray quote must not swallow the lines after it.
  const rows = parseCsv(delimited.join('\n')) ?? delimited.map((line) => parseCsv(line)?.[0] ?? line.split(DELIMITER));
  const cleaned = rows.map((row) => row.map(cleanEntry));
  return separator === 'space' ? withTitleWhole(cleaned) : cleaned;
}

/** A short line above much longer ones may be a title, so its words stay together. */
function withTitleWhole(rows: string[][]): string[][] {
  const [first, second] = rows.filter((row) => row.some((cell) => cell !== ''));
  const isShort =
    first && second && first.length <= 6 && (second.length > 2 * first.length || first.at(-1)?.endsWith(':'));
  return isShort ? rows.map((row) => (row === first ? [row.join(' ')] : row)) : rows;
}

function delimit(text: string, pattern: RegExp): string {
  const quotedOrSeparator = new RegExp(`(${QUOTED.source})|${pattern.source}`, 'gm');
  return text.replace(quotedOrSeparator, (_, quoted?: string) => quoted ?? DELIMITER);
}

function trimCells(line: string): string {
  return line
    .split(DELIMITER)
    .map((cell) => cell.trim())
    .join(DELIMITER);
}

function parseCsv(text: string): string[][] | undefined {
  if (text.indexOf('"') === text.lastIndexOf('"')) return text.split('\n').map((line) => line.split(DELIMITER));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: DELIMITER, newline: '\n' });
  return errors.length === 0 ? data : undefined;
}
