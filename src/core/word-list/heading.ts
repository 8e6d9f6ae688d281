import { isTitle, labelKind } from './labels.js';
import { countsUp, isFigure, isMarked, share } from './markers.js';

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

export function isLabelRow({ filled }: Row): boolean {
  const kinds = filled.slice(0, 60).map(labelKind);
  if (filled.length === 1) return kinds[0] === 'words';
  // In a grid, "word" and "date" are only words among others.
  const known = share(kinds, (kind) => kind !== undefined);
  return kinds.includes('words')
    ? known >= 0.4 || filled.length <= (kinds[0] === 'words' ? 8 : 3)
    : known > (filled.length > 3 ? 0.7 : 0.5);
}

/** With no rows above the body, the first row is still the one to ask about. */
function above(count: number, certain = false): Heading {
  return { count: count || 1, present: count > 0, certain };
}

export function findHeading(rows: Row[], isTable: boolean): Heading {
  const head = rows.slice(0, MAX_HEADING_ROWS);
  const body = rows.slice(Math.min(MAX_HEADING_ROWS, rows.length >> 1));
  const [first = ''] = rows[0]?.filled ?? [];
  const firstLikeBody = (test: (row: Row) => boolean): number => (share(body, test) > 0.6 ? head.findIndex(test) : -1);

  const figureAt = body[0]?.cells
    .slice(0, 60)
    .findIndex((_, at) => share(body, ({ cells }) => isFigure(cells[at])) > 0.7);
  const numbered = isTable ? firstLikeBody(({ cells }) => cells.length > 1 && isFigure(cells[figureAt ?? -1])) : -1;
  const marked = firstLikeBody(({ filled }) => isMarked(filled[0] ?? ''));
  // The last, because "Words" above a row of labels is the title. "Word 1" is no header above "Word 2".
  const labelled = head.findLastIndex((row, index) => isLabelRow(row) && hasPreambleAbove(head, index));
  if (labelled >= 0 && labelled !== numbered && !(/\d/.test(first) && share(rows, isLabelRow) > 0.5)) {
    const hasUnits = rows[labelled + 1]?.filled.every((cell) => /^(?:[([].*[)\]]|-)$/.test(cell));
    const isClear = isTable && (numbered > 0 || rows[labelled]?.filled.every((cell) => labelKind(cell)));
    return above(labelled + (hasUnits ? 2 : 1), isClear);
  }
  // Above row number 1 nothing is data. Above other numbers, a word may just lack its own.
  if (numbered >= 0) return above(numbered, numbered === 0 || /^[01]\D?$/.test(rows[numbered]?.filled[0] ?? ''));
  if (marked >= 0) return above(marked, true);
  if (rows.length < 2) return above(0, true);

  const wide = firstLikeBody(({ filled }) => filled.length > (isTable ? 1 : 2));
  return wide > 0 ? above(wide) : headingByLook(rows, isTable);
}

/** For first rows that have the shape of all the others. */
function headingByLook(rows: Row[], isTable: boolean): Heading {
  const [first = '', ...beside] = rows[0]?.filled ?? [];
  // A blank line after the first rows sets them apart only if the others have none.
  const apart = rows.findLastIndex(({ blankAfter }, index) => blankAfter && index < rows.length - 1) + 1;
  if (apart > 0 && apart <= 3 && rows.length > apart + 3 && (isTable || !beside.length)) {
    return {
      ...above(apart),
      present: apart === 1 || rows.slice(0, apart).every(({ filled }) => filled[0]?.includes(' ')),
    };
  }
  if (isTable) return above(differsInForm(rows) ? 1 : 0);
  if (beside.length > 0) return above(0, true);
  const isLoneIdentifier = /^[a-z]\w*_/i.test(first) && !rows.slice(1).some(({ filled }) => filled[0]?.includes('_'));
  return isTitle(first) || isLoneIdentifier ? above(1) : above(0, !labelKind(first));
}

function hasPreambleAbove(head: Row[], index: number): boolean {
  const width = head[index]?.filled.length ?? 0;
  if (head[index - 1]?.blankAfter && !head[index]?.blankAfter) return true;
  const isPreamble = ({ filled }: Row): boolean => filled.length < width || /:$/.test(filled[0] ?? '');
  return head.slice(0, index).every(isPreamble) || (index === 1 && /^\S+ /.test(head[0]?.filled[0] ?? ''));
}

/** Column letters, column numbers, or capitals or underscores above words that have none. */
function differsInForm([first, ...others]: Row[]): boolean {
  const labels = first?.filled ?? [];
  const isOnlyAbove = (form: RegExp): boolean =>
    share(labels, (cell) => form.test(cell)) >= 0.5 &&
    share(others, ({ filled }) => filled.some((cell) => form.test(cell))) < 0.1;
  return labels.join('').startsWith('AB') || countsUp(labels) || [/^\p{Lu}/u, /_/].some(isOnlyAbove);
}
