import { findHeading, isLabelRow, MAX_HEADING_ROWS, type Row } from './heading.js';
import { countsUp, isFigure, isMarked, share } from './markers.js';
import type { ListChoices, Sheet } from './types.js';

const MAX_TABLE_WIDTH = 60;
const RULE = /^(?::?-+:?|[-=_*~─]{2,})$/;
const TOTAL = /^(?:total|sum|summe|gesamt|count|итого|всего):?$/i;
const LEADING_LABEL = /^[^:]+: /;
const SECTION = /\p{L}:$|^([-=*]{2,}) ?[^-=*].*\1$/u;

/** Sorts rows into heading and body: a table or grid if they may be one and look it, else one list. */
export function readRows(cellRows: string[][], { header }: ListChoices, mayBeTable = true): Sheet {
  const rows = filledRows(cellRows);
  const isTable = mayBeTable && formsTable(rows);
  const heading = findHeading(rows, isTable);
  const isAnswered = header === 'yes' || header === 'no';
  const above = (isAnswered ? header === 'yes' : heading.present) ? rows.slice(0, heading.count) : [];
  const body = rows.slice(above.length);
  const labelRow = above.findLast(isLabelRow) ?? above.findLast(({ filled }) => filled.length > 1);

  const headers = above.flatMap(({ filled }) => filled);
  const cells = isTable ? tableCells(body, labelRow, headers) : listCells(body, headers);
  const label = rows[heading.count - 1]?.filled.slice(0, 5).join(', ').slice(0, 80);
  const options = ['yes', 'no'].map((value) => ({ value, label }));
  const [top] = above;
  return {
    cells,
    labels: (isTable && labelRow?.cells) || [],
    title: top !== labelRow && top?.filled.length === 1 ? top.filled[0]?.replace(/:$/, '') : undefined,
    dropped: headers.map((text) => ({ text, reason: 'header' })),
    questions: heading.certain && !isAnswered ? [] : [{ about: 'header', chosen: top ? 'yes' : 'no', options }],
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
  if (width > MAX_TABLE_WIDTH || !wide.some(({ filled }) => filled.length > 1)) return false;
  if (wide.slice(0, MAX_HEADING_ROWS).some((row) => row.filled.length > 1 && isLabelRow(row))) return true;
  if (wide.length < 2 || startWithLabels(wide)) return false;
  return (
    countsUp(wide.map(({ filled }) => filled[0])) ||
    share(wide.slice(0, -1), ({ cells }) => cells.length === width) >= 0.8
  );
}

/** "Animals: cat, dog" starts with a label, but "Mission: Impossible" among other lines does not. */
function startWithLabels(rows: Row[]): boolean {
  return share(rows, ({ filled }) => filled.length > 1 && LEADING_LABEL.test(filled[0] ?? '')) >= 0.8;
}

/** A repeated header and a closing total go to `headers`. */
function tableCells(rows: Row[], labelRow: Row | undefined, headers: string[]): Sheet['cells'] {
  return rows.flatMap(({ cells, filled }, index) => {
    const isTotal = index === rows.length - 1 && TOTAL.test(filled[0] ?? '') && filled.slice(1).every(isFigure);
    if (labelRow && (isTotal || labelRow.filled.every((label, at) => label === filled[at]))) {
      for (const text of filled) headers.push(text);
      return [];
    }
    return cells.flatMap((text, column) => (text ? [{ text, column }] : []));
  });
}

/** The headings of sections go to `headers`. */
function listCells(rows: Row[], headers: string[]): Sheet['cells'] {
  const hasLabels = startWithLabels(rows);
  const hasMarks = share(rows, ({ filled }) => isMarked(filled[0] ?? '')) >= 0.7;
  const texts = rows.flatMap(({ filled: [first = '', ...others] }, index) => {
    const isSection = SECTION.test(first) || (hasMarks && rows[index - 1]?.blankAfter && !isMarked(first));
    const label = isSection ? first : (hasLabels && LEADING_LABEL.exec(first)?.[0]) || '';
    if (label) headers.push(label.trim());
    return label === first ? others : [first.slice(label.length), ...others];
  });
  // A list typed as a sentence ends in a full stop.
  if (texts.length > rows.length) texts.push((texts.pop() ?? '').replace(/^([^.]{3,}\S)\.$|(?<=\S)。$/, '$1'));
  return texts.map((text) => ({ text, column: 0 }));
}
