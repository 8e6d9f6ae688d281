import { isFigure } from './columns.js';
import { labelKind } from './labels.js';
import { countsUp, isMarked, isMarkedList, share } from './markers.js';

export interface Row {
  cells: string[];
  filled: string[];
  blankAfter: boolean;
}

/** The rows at the top that may be a title or header, and the verdict on them. Unless `certain`, the player is asked. */
export interface Heading {
  count: number;
  present: boolean;
  certain: boolean;
}

export const MAX_HEADING_ROWS = 7;
const TITLE = /word ?list|\bwords\b|codenames|wortliste|wörter|palabras|\bmots\b|parole|woorden|слова|\blist[ae]?\b/i;
const UNIT = /^(?:[([].*[)\]]|-)$/;

export function isLabelRow({ filled }: Row): boolean {
  const kinds = filled.slice(0, 60).map(labelKind);
  if (filled.length === 1) return kinds[0] === 'words' || kinds[0] === 'placeholder';
  // In a grid, "word" and "date" are only words among others.
  const known = share(kinds, (kind) => kind !== undefined);
  if (kinds.includes('words')) return known >= 0.4 || filled.length <= 3;
  return known === 1 || (known > 0.5 && filled.length <= 3);
}

export function tableHeading(rows: Row[]): Heading {
  const head = rows.slice(0, MAX_HEADING_ROWS);
  const figures = figureColumns(rows);
  const firstData = head.findIndex(({ cells }) => figures.some((at) => isFigure(cells[at] ?? '')) && cells.length > 1);
  // The last, because "Words" above a row of labels is the title.
  const labelled = head.findLastIndex((row, index) => headsRows(row, rows) && hasOnlyPreambleAbove(head, index));

  if (labelled >= 0 && labelled !== firstData) {
    const hasUnits = rows[labelled + 1]?.filled.every((cell) => UNIT.test(cell)) ?? false;
    const certain = figures.length > 0 || (rows[labelled]?.filled.every((cell) => labelKind(cell)) ?? false);
    return { count: labelled + (hasUnits ? 2 : 1), present: true, certain };
  }
  if (firstData === 0) return { count: 1, present: false, certain: true };
  if (firstData > 0) {
    // Above row number 1 nothing is data. Above other numbers, a word may just lack its own.
    const certain = figures.some((at) => /^[01]\D?$/.test(rows[firstData]?.cells[at] ?? ''));
    return { count: firstData, present: true, certain };
  }

  const titles = head.findIndex(({ filled }) => filled.length > 1);
  if (titles > 0) return { count: titles, present: true, certain: false };
  return { count: 1, present: standsApart(rows, 1) || differsInForm(rows), certain: false };
}

export function listHeading(rows: Row[]): Heading {
  const none: Heading = { count: 1, present: false, certain: true };
  const likely = (count: number): Heading => ({ count, present: true, certain: false });
  const [top] = rows;
  if (!top) return none;
  if (top.filled.length > 1) {
    const isOnlyLabels = rows.length === 1 && headsRows(top, rows) && top.filled.every((cell) => labelKind(cell));
    return isOnlyLabels ? likely(1) : none;
  }
  if (rows.length === 1) return none;

  const head = rows.slice(0, MAX_HEADING_ROWS);
  const firsts = rows.map(({ filled }) => filled[0] ?? '');
  const [first = ''] = firsts;
  const marked = firsts.slice(0, MAX_HEADING_ROWS).findIndex(isMarked);
  if (marked > 0 && isMarkedList(firsts.slice(marked))) return { count: marked, present: true, certain: true };
  if (/\p{L}:$/u.test(first)) return { count: 1, present: true, certain: true };

  const labelled = head.findIndex((row) => headsRows(row, rows));
  if (labelled === 0 || rows[labelled - 1]?.blankAfter || (labelled === 1 && first.includes(' '))) {
    return likely(labelled + 1);
  }
  const wide = head.findIndex(({ filled }) => filled.length > 1);
  if (wide > 0 && wide <= 2 && share(rows.slice(wide), ({ filled }) => filled.length > 2) > 0.7) return likely(wide);

  const namesList = TITLE.test(first) && first.includes(' ');
  const apart = [1, 2, 3].find((count) => standsApart(rows, count));
  if (apart) {
    const present = apart === 1 || namesList || firsts.slice(0, apart).every((text) => text.includes(' '));
    return { count: apart, present, certain: false };
  }
  if (namesList) return likely(1);
  return { ...none, certain: labelKind(first) !== 'entries' && labelKind(first) !== 'language' };
}

/** The columns that hold numbers, judged below any heading. */
export function figureColumns(rows: Row[]): number[] {
  const start = Math.min(MAX_HEADING_ROWS, rows.length >> 1);
  const lower = rows.slice(start, start + 200);
  const columns = [...(lower[0]?.cells.slice(0, 60).keys() ?? [])];
  return columns.filter((at) => share(lower, ({ cells }) => isFigure(cells[at] ?? '')) >= 0.7);
}

/** "Word 1" heads a column of words, but is an entry in a list that goes on in the same way. */
function headsRows(row: Row, rows: Row[]): boolean {
  return isLabelRow(row) && !(row.filled.some((cell) => /\d/.test(cell)) && share(rows, isLabelRow) > 0.5);
}

function hasOnlyPreambleAbove(head: Row[], index: number): boolean {
  const width = head[index]?.filled.length ?? 0;
  if (head[index - 1]?.blankAfter) return true;
  return head.slice(0, index).every(({ filled }) => filled.length < Math.max(2, width) || filled[0]?.endsWith(':'));
}

/** Column letters, column numbers, or capitals above words that have none. */
function differsInForm([first, ...others]: Row[]): boolean {
  const labels = first?.filled ?? [];
  const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  return (
    labels.every((cell, index) => cell === String.fromCharCode(65 + index)) ||
    (labels.every(isFigure) && countsUp(labels)) ||
    (labels.every(isCapitalised) && share(others, ({ filled }) => filled.some(isCapitalised)) < 0.1)
  );
}

/** Whether a blank line follows the first rows, and none of the rest. */
function standsApart(rows: Row[], count: number): boolean {
  if (!rows[count - 1]?.blankAfter) return false;
  const rest = rows.slice(count, -1);
  return rest.length >= 3 && !rest.some(({ blankAfter }) => blankAfter);
}
