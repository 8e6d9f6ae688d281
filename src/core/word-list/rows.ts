import { isFigure, readColumns, type Sheet } from './columns.js';
import { figureColumns, isLabelRow, listHeading, MAX_HEADING_ROWS, type Row, tableHeading } from './heading.js';
import { countsUp, isMarked, isMarkedList, share, withoutDecoration } from './markers.js';
import type { Doubt, Draft, Dropped, ListChoices } from './types.js';

/** What the separator allows: `flowing` text has no columns, and in `pairs` a row is one word with its note. */
export type Layout = 'columns' | 'flowing' | 'pairs';

const MAX_TABLE_WIDTH = 60;
const RULE = /^(?::-+:?|-+:|[-=_*~─]{2,})$/;
const TOTAL = /^(?:total|sum|summe|gesamt|count|итого|всего):?$/i;
const LEADING_LABEL = /^[^:]+: /;

/** Finds the words in rows of cells: a plain list, a list wrapped over lines, a grid or a table. */
export function readRows(cellRows: string[][], choices: ListChoices, layout: Layout): Draft {
  const rows = filledRows(cellRows);
  const isTable = layout !== 'flowing' && formsTable(rows);
  const heading = isTable ? tableHeading(rows) : listHeading(rows);
  const answered = choices.header === 'yes' || choices.header === 'no';
  const hasHeading = answered ? choices.header === 'yes' : heading.present;
  const above = hasHeading ? rows.slice(0, heading.count) : [];
  const below = rows.slice(above.length);

  const labelRow = above.findLast(isLabelRow) ?? above.findLast(({ filled }) => filled.length > 1);
  const body = isTable ? readTable(below, labelRow, choices, layout === 'pairs') : readList(below);
  const title = above[0] !== labelRow && above[0]?.filled.length === 1 ? above[0].filled[0] : undefined;
  const headers = above.flatMap(({ filled }) => filled.map((text): Dropped => ({ text, reason: 'header' })));
  const label = rows[heading.count - 1]?.filled.slice(0, 5).join(', ').slice(0, 80);
  const options = ['yes', 'no'].map((value) => ({ value, label }));
  const doubt: Doubt = { about: 'header', chosen: hasHeading ? 'yes' : 'no', options };
  return {
    entries: body.entries,
    title: title?.replace(/:$/, ''),
    dropped: [...headers, ...body.dropped],
    doubts: heading.certain && !answered ? body.doubts : [...body.doubts, doubt],
  };
}

function filledRows(cellRows: string[][]): Row[] {
  const rows: Row[] = [];
  for (const cells of cellRows) {
    const filled = cells.includes('') ? cells.filter((cell) => cell !== '') : cells;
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
  if (wide.slice(0, MAX_HEADING_ROWS).some((row) => row.filled.length > 1 && isLabelRow(row))) return true;
  if (startWithLabels(wide)) return false;
  const isNumbered = countsUp(wide.map(({ filled }) => filled[0]));
  return isNumbered || share(wide.slice(0, -1), ({ cells }) => cells.length === width) >= 0.8;
}

/** "Animals: cat, dog" starts with a label, but "Mission: Impossible" among other lines does not. */
function startWithLabels(rows: Row[]): boolean {
  return share(rows, ({ filled }) => filled.length > 1 && LEADING_LABEL.test(filled[0] ?? '')) >= 0.8;
}

function readTable(rows: Row[], labelRow: Row | undefined, choices: ListChoices, ofRecords: boolean): Draft {
  const sheet: Sheet = { cells: [], labels: labelRow?.cells ?? [], ofRecords };
  const skipped: Dropped[] = [];
  for (const row of rows) {
    const repeatsLabels = labelRow?.filled.every((label, index) => label === row.filled[index]);
    if (repeatsLabels || (labelRow && row === rows.at(-1) && isSummary(row, rows))) {
      for (const text of row.filled) skipped.push({ text, reason: 'header' });
    } else {
      for (const [column, text] of row.cells.entries()) if (text !== '') sheet.cells.push({ text, column });
    }
  }
  const draft = readColumns(sheet, choices.column, withoutDecoration);
  return { ...draft, dropped: [...draft.dropped, ...skipped] };
}

/** "Total" is a word like any other, unless it stands in a column of numbers or has only sums beside it. */
function isSummary({ cells, filled: [first = '', ...others] }: Row, rows: Row[]): boolean {
  if (!TOTAL.test(first)) return false;
  return figureColumns(rows).includes(cells.indexOf(first)) || (others.length > 0 && others.every(isFigure));
}

function readList(rows: Row[]): Draft {
  const firsts = rows.map(({ filled }) => filled[0] ?? '');
  const hasLabels = startWithLabels(rows);
  const hasMarks = isMarkedList(firsts);
  const dropped: Dropped[] = [];
  const entries: string[] = [];
  for (const [index, { filled }] of rows.entries()) {
    const first = firsts[index] ?? '';
    const headsSection =
      hasMarks && rows[index - 1]?.blankAfter && !isMarked(first) && isMarked(firsts[index + 1] ?? '');
    const isLabel = headsSection || (first.endsWith(':') && /\p{L}:$/u.test(first));
    const label = isLabel ? first : hasLabels ? (LEADING_LABEL.exec(first)?.[0] ?? '') : '';
    if (label !== '') dropped.push({ text: label.trim(), reason: 'header' });
    if (label !== first) entries.push(first.slice(label.length));
    for (const cell of filled.slice(1)) entries.push(cell);
  }

  // A list typed as a sentence ends in a full stop.
  const last = entries.at(-1) ?? '';
  if (entries.length > rows.length && /^[^.]{4,}\.$|.。$/.test(last)) entries.splice(-1, 1, last.slice(0, -1).trim());
  return { entries: withoutDecoration(entries), dropped, doubts: [] };
}
