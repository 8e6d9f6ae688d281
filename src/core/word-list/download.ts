import { cleanEntry } from './entry.js';

const HEADER = 'word';
/** With any apostrophes before the sign, so that taking one off again is never a guess. */
const FORMULA = /^'*[=+\-@]/;
const DOWNLOADED = /^"word"(?:\n"[^\n]*")+\n?$/;

/** A list as the text of a CSV file. An apostrophe keeps a spreadsheet from running a word as a formula. */
export async function writeCsv(words: readonly string[]): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const rows = [HEADER, ...words].map((word) => [word]);
  // Without the byte-order mark, Excel would not take the file for UTF-8.
  return `\ufeff${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}

/** The words of a file just as `writeCsv` wrote it, in which nothing is a marker or a title. */
export async function readDownload(text: string): Promise<string[] | undefined> {
  if (!DOWNLOADED.test(text)) return undefined;
  const { default: Papa } = await import('papaparse');
  const { data, errors } = Papa.parse<string[]>(text.trim(), { delimiter: ',', newline: '\n' });
  if (errors.length > 0 || data.some((row) => row.length > 1)) return undefined;
  return data.slice(1).map(([cell = '']) => cleanEntry(withoutFormulaGuard(cell)));
}

export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
