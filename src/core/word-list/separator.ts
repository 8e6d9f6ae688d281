import { cleanEntry, MAX_WORD_LENGTH } from './entry.js';
import { share, withoutMarkers } from './markers.js';
import type { Separator } from './types.js';

/** Every separator is rewritten to this control character, so that one parser serves them all. */
const DELIMITER = '\x1f';
const QUOTED = /(?<=^|[\s,;|，、،；؛])"[^"]{0,2000}(?:""[^"]{0,200}){0,20}"(?=$|[\s,;|，、،；؛])/g;
const PATTERNS: Record<Separator, RegExp> = {
  line: /(?!)/g,
  tab: /\t/g,
  semicolon: /[;；؛]/g,
  pipe: /\||(?<=\S) [/•·] /g,
  comma: /[,，、،]/g,
  mixed: /[,，、،;；؛\t]/g,
  dash: /(?<=\S)(?: [-–—=] |: |(?:=|(?<!\d):)(?=\S)| (?=\d+$|\())/gm,
  gap: /(?<=\S) {2,}(?=\S)/g,
  space: /(?<=\S)[,;]?[^\S\n]+(?=\S)/g,
};
/** In order of trust: a comma is often part of a cell, a tab hardly ever. */
const PUNCTUATION: Separator[] = ['tab', 'semicolon', 'pipe', 'comma'];
const IN_PHRASES = / (?:&|and|of|the|in|a|to|und|der|de|la|et|y|и) /i;

/** The likeliest separator first, and then any other by which the text can fairly be read. */
export function likelySeparators(text: string): [Separator, ...Separator[]] {
  const filled = text
    .replace(QUOTED, 'x')
    .split('\n')
    .filter((line) => line.trim());
  const lines = withoutMarkers(filled.map((line) => (line.includes('\t') ? line : line.trim())));
  const count = (separator: Separator, line: string): number => line.match(PATTERNS[separator])?.length ?? 0;
  const spread = (separator: Separator): number => share(lines, (line) => count(separator, line) > 0);
  const whole = lines.join('\n');
  const perLine = (separator: Separator): number => count(separator, whole) / lines.length;

  const used = PUNCTUATION.filter((separator) => perLine(separator) > 0);
  const heads = lines.map((line) => line.split(PATTERNS.dash, 1)[0] ?? '');
  const noteComesFirst = share(heads, (head) => count('mixed', head) + count('pipe', head) === 0) >= 0.8;
  if (lines.length > 2 && spread('dash') >= 0.8 && noteComesFirst && perLine('mixed') < 2) {
    // In "Apollo 11, Apollo 12" the number is what tells the entries apart.
    const needsNumbers = new Set(heads).size <= lines.length / 2 && /\d$/.test(whole);
    return needsNumbers ? ['line', 'dash'] : ['dash', 'line', ...used];
  }
  const ofTable = used.find((separator) => lines.length > 2 && spread(separator) >= 0.8);
  if (ofTable) return [ofTable];

  const [most, second] = used.sort((one, other) => perLine(other) - perLine(one));
  // A stray comma in a long line of spaced words would leave nothing but overlong entries.
  const fitsCards = most && whole.length / lines.length / (perLine(most) + 1) <= MAX_WORD_LENGTH;
  if (fitsCards && (spread(most) >= 0.5 || perLine(most) >= 1)) {
    const asLines: Separator[] = spread(most) < 0.7 ? ['line'] : [];
    return second && most !== 'pipe' ? ['mixed', ...used, ...asLines] : [most, ...asLines];
  }
  if (spread('gap') >= 0.8 && perLine('gap') >= 0.6 * perLine('space')) return ['gap', 'space', 'line'];
  // Judged below the first line, which may be a title.
  const counts = lines.slice(lines.length > 1 ? 1 : 0).map((line) => count('space', line));
  const spaces = counts.reduce((sum, each) => sum + each, 0) / counts.length;
  const isGrid = share(counts, (each) => each >= 2 && each === counts[0]) >= 0.85;
  const arePhrases = spaces < 9 && share(lines, (line) => IN_PHRASES.test(line)) > 0.2;
  if ((spaces >= 3.5 || isGrid) && !arePhrases) return ['space', 'line', ...used];
  return spaces >= 2 || (lines.length < 25 && spread('space') > 0.8) ? ['line', 'space', ...used] : ['line', ...used];
}

/** Rows of clean cells. A blank line is a row too, since it may set a title apart. */
export async function splitRows(text: string, separator: Separator): Promise<string[][]> {
  const quotedOrSeparator = new RegExp(`(${QUOTED.source})|${PATTERNS[separator].source}`, 'gm');
  const delimited = text.replace(quotedOrSeparator, (_, quoted?: string) => quoted ?? DELIMITER).split('\n');
  let rows = delimited.map((line) => line.split(DELIMITER).map((cell) => cell.trim()));
  if (text.includes('"')) {
    const { default: Papa } = await import('papaparse');
    const parse = (some: string[][]): string[][] | undefined => {
      const csv = some.map((row) => row.join(DELIMITER)).join('\n');
      const { data, errors } = Papa.parse<string[]>(csv, { delimiter: DELIMITER, newline: '\n' });
      return errors.length === 0 ? data : undefined;
    };
    // One stray quote must not swallow the lines after it.
    rows = parse(rows) ?? rows.map((row) => parse([row])?.[0] ?? row);
  }
  return rows.map((row) => row.map(cleanEntry));
}

/** The entries of a text that stands inside another form, such as one long string in source code. */
export function splitBlock(text: string): string[] {
  const [separator] = likelySeparators(text);
  const entries = text.split('\n').flatMap((line) => line.split(PATTERNS[separator]).map(cleanEntry));
  return withoutMarkers(entries.filter((entry) => entry !== ''));
}
