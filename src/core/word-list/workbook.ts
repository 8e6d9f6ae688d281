import { cleanEntry } from './entry.js';
import type { ListProblem } from './types.js';

export const MAX_UNPACKED_BYTES = 16 * 1024 * 1024;
/** The library fills in every cell up to the farthest one, so one word at XFD1048576 would take all memory. */
const MAX_CELLS = 1_000_000;
const EMPTY_CELL = /<(?:c|row)\s[^<>]*\/>/g;
const EMPTY_ROW = /<row\s[^<>]*><\/row>/g;
const ADDRESS = /\sr\s*=\s*["']([^"'\d]*)([^"']*)/g;

/** The rows of each sheet of an .xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][][] | ListProblem> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import('fflate');
  const { default: readXlsx } = await import('read-excel-file/universal');
  try {
    let unpacked = 0;
    const parts = unzipSync(bytes, {
      filter({ name, size, originalSize }): boolean {
        if (!/\.(?:xml|rels)$/.test(name)) return false;
        unpacked += Math.max(size, originalSize);
        return unpacked <= MAX_UNPACKED_BYTES;
      },
    });
    if (unpacked > MAX_UNPACKED_BYTES) return 'too-big';
    if (!parts['xl/workbook.xml']) return parts['word/document.xml'] ? 'document' : 'binary';

    let cells = 0;
    for (const [name, part] of Object.entries(parts)) {
      const xml = strFromU8(part).replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
      if (!name.includes('calcChain')) cells += cellsSpanned(xml);
      parts[name] = strToU8(xml);
    }
    if (cells > MAX_CELLS) return 'too-big';
    // Handed over uncompressed: the library would unpack a long sheet in a blob: worker, which the page forbids.
    const sheets = await readXlsx(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ data }) => data.map((row) => row.map(textOf)));
  } catch {
    return 'spreadsheet';
  }
}

function cellsSpanned(xml: string): number {
  let [width, height] = [1, 0];
  for (const [, letters = '', row] of xml.matchAll(ADDRESS)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + Math.abs(letter.charCodeAt(0) - 64), 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row) || 0)];
  }
  return width * height;
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : cleanEntry(String(cell ?? ''));
}
