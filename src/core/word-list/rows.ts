import { isFigure, readColumns, type Sheet } from './columns.js';
import { isTooLong } from './entry.js';
import { labelKind } from './labels.js';
import { countsUp, isMarkedList, share, withoutDecoration, withoutMarker } from './markers.js';
import type { Doubt, Draft, Dropped, ListChoices } from './types.js';

interface Row {
  cells: string[];
  filled: string[];
  blankAfter: boolean;
}

/** How many rows at the top are not words. Unless `certain`, the player is asked. */
interface Top {
  count: number;
  isHeader: boolean;
  certain: boolean;
}

const MAX_TITLE_ROWS = 6;
const MAX_TABLE_WIDTH = 60;
const RULE = /^:?[-=_*~─]{3,}:?$/;
const TOTAL = /^(?:total|sum|summe|gesamt|count|итого|всего):?$/i;
const TITLE =
  /(?:word ?list|\bwords\b|codenames|wortliste|wörter|palabras|\bmots\b|parole|woorden|слова|\blist[ae]?\b)/i;

/** Finds the words in rows of cells: a plain list, a list wrapped over lines, a grid or a table. */
export function readRows(cellRows: string[][], choices: ListChoices, layout: 'columns' | 'flowing' | 'pairs'): Draft {
  const rows = filledRows(cellRows);
  const isTable = layout !== 'flowing' && formsTable(rows);
  const top = isTable ? tableTop(rows) : listTop(rows);
  const answered = choices.header === 'yes' || choices.header === 'no';
  const isHeader = answered ? choices.header === 'yes' : top.isHeader;
  const above = isHeader ? rows.slice(0, top.count) : [];
  const below = rows.slice(above.length);

  const labelRow = above.findLast((row) => isLabelRow(row) || (isTable && row.filled.length > 1));
  const body = isTable ? readTable(below, labelRow, choices, layout === 'pairs') : readList(below);
  const title = above.find((row) => row !== labelRow && row.filled.length === 1)?.filled[0];
  const headers = above.flatMap(({ filled }) => filled.map((text): Dropped => ({ text, reason: 'header' })));
  const label = rows[top.count - 1]?.filled.slice(0, 5).join(', ').slice(0, 80) ?? '';
  const doubt: Doubt = {
    about: 'header',
    chosen: isHeader ? 'yes' : 'no',
    options: [
      { value: 'yes', label },
      { value: 'no', label },
    ],
  };
  return {
    entries: body.entries,
    title: title?.replace(/:$/, ''),
    dropped: [...headers, ...body.dropped],
    doubts: top.certain && !answered ? body.doubts : [...body.doubts, doubt],
  };
}

function filledRows(cellRows: string[][]): Row[] {
  const rows: Row[] = [];
  for (const cells of cellRows) {
    const filled = cells.filter((cell) => cell !== '');
    const previous = rows.at(-1);
    if (!filled.every((cell) => RULE.test(cell))) rows.push({ cells, filled, blankAfter: false });
    else if (previous) previous.blankAfter = true;
  }
  return rows;
}

/** Rows of one width make a table. A list that was wrapped by hand is ragged. */
function formsTable(rows: Row[]): boolean {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const width = wide[wide.length >> 1]?.cells.length ?? 0;
  if (wide.length < 2 || width > MAX_TABLE_WIDTH || !wide.some(({ filled }) => filled.length > 1)) return false;
  if (wide.slice(0, MAX_TITLE_ROWS).some((row) => row.filled.length > 1 && isLabelRow(row))) return true;
  if (share(wide, ({ filled }) => /^[^:]+: /.test(filled[0] ?? '')) >= 0.8) return false;
  const isNumbered = countsUp(wide.map(({ filled }) => filled[0]));
  return isNumbered || share(wide.slice(0, -1), ({ cells }) => cells.length === width) >= 0.8;
}

function isLabelRow({ filled }: Row): boolean {
  const kinds = filled.map(labelKind);
  const known = share(kinds, (kind) => kind !== undefined);
  if (filled.length === 1) return kinds[0] === 'words' || kinds[0] === 'placeholder';
  // In a grid, "word" is only a word among others.
  return known > 0.5 || (kinds.includes('words') && (known >= 0.4 || filled.length <= 3));
}

function tableTop(rows: Row[]): Top {
  const head = rows.slice(0, MAX_TITLE_ROWS + 1);
  const labelled = head.findIndex(
    (row, index) => isLabelRow(row) && !(row.filled.length === 1 && isTitled(rows, index)),
  );
  const figures = figureColumns(rows);
  const firstData = head.findIndex(
    ({ cells }) => figures.length > 0 && figures.every((at) => isFigure(cells[at] ?? '')),
  );
  // Of rows that look like labels, only those set apart from the data by more than their wording are certain.
  if (labelled === 0 || (labelled > 0 && head.slice(0, labelled).every((row) => isPreamble(row, head, labelled)))) {
    const numbersStartLater = firstData > labelled && firstData <= labelled + 2 && figures.length > 0;
    const count = numbersStartLater && !head[firstData - 1]?.filled.some(isFigure) ? firstData : labelled + 1;
    if (firstData !== labelled) {
      const certain = numbersStartLater || share(rows[labelled]?.filled ?? [], (cell) => !!labelKind(cell)) === 1;
      return { count, isHeader: true, certain };
    }
  }
  if (firstData >= 0) return { count: Math.max(1, firstData), isHeader: firstData > 0, certain: true };

  const titles = head.findIndex(({ filled }) => filled.length > 1);
  if (titles > 0) return { count: titles, isHeader: true, certain: false };
  const [first] = rows;
  const isSetApart = first !== undefined && (standsApart(rows, 1) || differsInCase(first, rows.slice(1)));
  const isSpreadsheetLetters = first?.filled.every((cell, index) => cell === String.fromCharCode(65 + index)) ?? false;
  const isNumberRow = first?.filled.every(isFigure) === true && countsUp(first.filled);
  return { count: 1, isHeader: isSetApart || isSpreadsheetLetters || isNumberRow, certain: false };
}

/** "Words" alone above a row of labels is the title. */
function isTitled(rows: Row[], index: number): boolean {
  return rows.slice(index + 1, index + 3).some((row) => row.filled.length > 1 && isLabelRow(row));
}

function isPreamble(row: Row, head: Row[], labelled: number): boolean {
  const narrower = row.filled.length < (head[labelled]?.cells.length ?? 0);
  return narrower || row.filled[0]?.endsWith(':') === true || head[labelled - 1]?.blankAfter === true;
}

function figureColumns(rows: Row[]): number[] {
  const lower = rows.slice(Math.min(MAX_TITLE_ROWS, rows.length >> 1)).slice(0, 200);
  const columns = [...(lower[0]?.cells.keys() ?? [])].slice(0, MAX_TABLE_WIDTH);
  return columns.filter((at) => share(lower, ({ cells }) => isFigure(cells[at] ?? '')) >= 0.8);
}

function differsInCase(first: Row, others: Row[]): boolean {
  const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  return first.filled.every(isCapitalised) && share(others, ({ filled }) => filled.some(isCapitalised)) < 0.1;
}

/** Whether the first rows are followed by a blank line, where the rest are hardly ever. */
function standsApart(rows: Row[], count: number): boolean {
  const rest = rows.slice(count, -1);
  return rows[count - 1]?.blankAfter === true && rest.length >= 3 && !rest.some(({ blankAfter }) => blankAfter);
}

function listTop(rows: Row[]): Top {
  const none: Top = { count: 1, isHeader: false, certain: true };
  const first = rows[0]?.filled[0] ?? '';
  if (rows.length < 2 || rows[0]?.filled.length !== 1) return none;
  const head = rows.slice(0, MAX_TITLE_ROWS);
  const firsts = rows.map(({ filled }) => filled[0] ?? '');

  const marked = firsts.findIndex((text) => withoutMarker(text) !== text);
  if (marked > 0 && marked <= MAX_TITLE_ROWS && isMarkedList(firsts.slice(marked))) {
    return { count: marked, isHeader: true, certain: true };
  }
  if (first.endsWith(':') && /\p{L}/u.test(first)) return { count: 1, isHeader: true, certain: true };
  const labelled = head.findIndex(isLabelRow);
  if (labelled === 0 || (labelled > 0 && (rows[labelled - 1]?.blankAfter || (labelled === 1 && first.includes(' '))))) {
    return { count: labelled + 1, isHeader: true, certain: false };
  }
  const wide = head.findIndex(({ filled }) => filled.length > 1);
  if (wide > 0 && wide <= 2 && share(rows.slice(wide), ({ filled }) => filled.length > 2) > 0.7) {
    return { count: wide, isHeader: true, certain: false };
  }
  const apart = [1, 2, 3].find((count) => standsApart(rows, count));
  const namesList = TITLE.test(first) && first.includes(' ');
  if (apart)
    return {
      count: apart,
      isHeader: apart === 1 || namesList || firsts.slice(0, apart).every((text) => text.includes(' ')),
      certain: false,
    };
  if (namesList) return { count: 1, isHeader: true, certain: false };
  return labelKind(first) === 'entries' && !isTooLong(first) ? { ...none, certain: false } : none;
}

function readTable(rows: Row[], labelRow: Row | undefined, choices: ListChoices, ofRecords: boolean): Draft {
  const labels = labelRow?.cells ?? [];
  const labelText = labelRow?.filled.join();
  const last = rows.at(-1);
  const sheet: Sheet = { cells: [], labels, ofRecords };
  const skipped: Dropped[] = [];
  for (const row of rows) {
    const isTotal = row === last && labelRow && TOTAL.test(row.filled[0] ?? '') && isSummary(row, rows);
    if (isTotal || row.filled.join() === labelText) {
      for (const text of row.filled) skipped.push({ text, reason: 'header' });
    } else {
      for (const [column, text] of row.cells.entries()) if (text !== '') sheet.cells.push({ text, column });
    }
  }
  const draft = readColumns(sheet, choices.column);
  return { ...draft, entries: withoutDecoration(draft.entries), dropped: [...draft.dropped, ...skipped] };
}

/** A last row that says "Total" sums up only if it holds it where the others hold numbers, or holds a sum. */
function isSummary(row: Row, rows: Row[]): boolean {
  const column = row.cells.findIndex((cell) => cell !== '');
  return figureColumns(rows).includes(column) || (row.filled.length > 1 && row.filled.slice(1).every(isFigure));
}

function readList(rows: Row[]): Draft {
  const dropped: Dropped[] = [];
  const cells: string[] = [];
  // "Animals: cat, dog" starts with a label, but "Mission: Impossible" among other lines does not.
  const hasLabels = share(rows, ({ filled }) => filled.length > 1 && /^[^:]+: /.test(filled[0] ?? '')) >= 0.8;
  for (const { filled } of rows) {
    for (const [index, cell] of filled.entries()) {
      const label = hasLabels && index === 0 ? /^[^:]+: /.exec(cell)?.[0] : undefined;
      if (label) dropped.push({ text: label.trim(), reason: 'header' });
      if (index === 0 && /\p{L}:$/u.test(cell)) dropped.push({ text: cell, reason: 'header' });
      else cells.push(label ? cell.slice(label.length) : cell);
    }
  }

  // "1. cat 2. dog" split at its spaces.
  const isNumbered = cells.length >= 6 && countsUp(cells.filter((_, index) => index % 2 === 0).map(bareNumber));
  const numbering = (cell: string, index: number): boolean => isNumbered && index % 2 === 0 && isFigure(cell);
  const hasWords = share(cells, isFigure) < 0.8;
  const entries = cells.filter((text, index) => {
    if (hasWords && numbering(text, index)) dropped.push({ text, reason: 'row-number' });
    return !(hasWords && numbering(text, index));
  });
  return { entries: withoutDecoration(entries), dropped, doubts: [] };
}

function bareNumber(cell: string): string | undefined {
  return isFigure(cell) ? cell : undefined;
}
