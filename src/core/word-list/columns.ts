import { isTooLong } from './entry.js';
import { labelKind } from './labels.js';
import { countsUp, share } from './markers.js';
import type { Draft, Dropped } from './types.js';

/** The filled cells of a table or of a JSON value, in reading order. */
export interface Sheet {
  cells: { text: string; column: number }[];
  labels: (string | undefined)[];
  /** Whether a row describes one thing, as in an array of objects, so that one column is likelier than all. */
  ofRecords: boolean;
}

interface Column {
  index: number;
  label: string | undefined;
  texts: string[];
}

const MAX_COLUMN_OPTIONS = 12;
const FIGURE = /^(?:[#(+\-−$€£]?\p{Nd}[\p{Nd}.,:/\-+ TZ]*[)%]?|true|false)$/iu;
const ROW_MARK = /^(?:(?:row|line) ?\d+|[-*•·◦▪☐\uf0b7\uf0a7])$/i;

/** A number, a date or a truth value. */
export function isFigure(text: string): boolean {
  return FIGURE.test(text);
}

/** Takes the words from the columns that hold words, or from the chosen one. */
export function readColumns(
  sheet: Sheet,
  choice: string | undefined,
  tidy: (texts: string[]) => string[] = (texts) => texts,
): Draft {
  const columns = columnsOf(sheet);
  const textual = columns.filter(({ texts }) => share(texts, (text) => isFigure(text) || ROW_MARK.test(text)) < 0.8);
  const candidates = textual.length > 0 ? textual : columns;
  const { best, certain } = lacksItsWords(sheet, columns)
    ? { best: [], certain: false }
    : bestColumns(candidates, sheet.ofRecords);
  const picked = choice === 'all' ? candidates : columns.filter((column) => optionFor([column]) === choice);
  const taken = picked.length > 0 ? picked : best;

  const indexesOf = (some: Column[]): Set<number> => new Set(some.map(({ index }) => index));
  const entriesOf = (some: Column[]): string[] => {
    const indexes = indexesOf(some);
    return tidy(sheet.cells.filter(({ column }) => indexes.has(column)).map(({ text }) => text));
  };
  const takenIndexes = indexesOf(taken);
  const rowNumbers = indexesOf(columns.filter(({ index, texts }) => !takenIndexes.has(index) && countsUp(texts)));
  const dropped = sheet.cells
    .filter(({ column }) => !takenIndexes.has(column))
    .map(({ text, column }): Dropped => ({ text, reason: rowNumbers.has(column) ? 'row-number' : 'other-column' }));
  if (certain && picked.length === 0) return { entries: entriesOf(taken), dropped, doubts: [] };

  const valueFor = (some: Column[]): string =>
    some.length > 1 && some.length === candidates.length ? 'all' : optionFor(some);
  const offered = [candidates, ...candidates.slice(0, MAX_COLUMN_OPTIONS).map((column) => [column]), best, taken];
  const options = [...new Map(offered.map((some) => [valueFor(some), some]))].map(([value, some]) => {
    const label = some.length === 1 ? some[0]?.label : undefined;
    return { value, ...(label && { label }), entries: entriesOf(some) };
  });
  return { entries: entriesOf(taken), dropped, doubts: [{ about: 'column', chosen: valueFor(taken), options }] };
}

/** Whether the header promises a column of words and that column is empty, so that the rest must not stand in. */
function lacksItsWords({ labels }: Sheet, columns: Column[]): boolean {
  const namesWords = (label: string | undefined): boolean => labelKind(label ?? '') === 'words';
  const onlyDetails = columns.every(({ label }) => label !== undefined && labelKind(label) === 'detail');
  return onlyDetails && labels.some(namesWords);
}

function optionFor(columns: Column[]): string {
  return columns.map(({ index }) => index + 1).join('+') || 'none';
}

function columnsOf({ cells, labels }: Sheet): Column[] {
  const columns = new Map<number, Column>();
  for (const { text, column: index } of cells) {
    const column = columns.get(index) ?? { index, label: labels[index], texts: [] };
    column.texts.push(text);
    columns.set(index, column);
  }
  return [...columns.values()].sort((a, b) => a.index - b.index);
}

function bestColumns(candidates: Column[], ofRecords: boolean): { best: Column[]; certain: boolean } {
  if (candidates.length <= 1) return { best: candidates, certain: true };
  const kindOf = ({ label }: Column) => (label ? labelKind(label) : undefined);
  const mostVaried = candidates.reduce((most, column) => Math.max(most, variety(column)), 0);
  const wordLike = candidates.filter(
    (column) => kindOf(column) !== 'detail' && variety(column) > 0.6 * mostVaried && !holdsSentences(column),
  );

  const named = candidates.filter((column) => kindOf(column) === 'words');
  if (named.length > 0) {
    return { best: named, certain: named.length === 1 && wordLike.every((column) => named.includes(column)) };
  }
  const likely = wordLike.length > 0 ? wordLike : candidates;
  const single = likely.find((column) => kindOf(column) === 'entries' || kindOf(column) === 'language');
  if (single) return { best: [single], certain: false };
  return { best: ofRecords ? likely.slice(0, 1) : likely, certain: false };
}

/** Categories repeat; words do not. */
function variety({ texts }: Column): number {
  return new Set(texts).size / texts.length;
}

function holdsSentences({ texts }: Column): boolean {
  return share(texts, (text) => text.split(' ', 5).length > 3 || isTooLong(text) || /^https?:/.test(text)) > 0.5;
}
