import { isTooLong } from './entry.js';
import { labelKind } from './labels.js';
import { countsUp, isFigure, share, withoutMarkers } from './markers.js';
import type { Dropped, OpenQuestion, Sheet } from './types.js';

interface Column {
  index: number;
  label: string | undefined;
  texts: string[];
}

export interface Selection {
  entries: string[];
  dropped: Dropped[];
  questions: OpenQuestion[];
}

const MAX_COLUMN_OPTIONS = 12;
const ROW_MARK = /^(?:(?:row|line) ?\d+|[-*•·◦▪☐\uf0b7\uf0a7])$/i;

/** Takes the entries of the chosen column, or else of the columns that hold words. */
export function selectColumns(sheet: Sheet, choice: string | undefined): Selection {
  const columns: Column[] = [];
  for (const { text, column: index } of sheet.cells) {
    columns[index] ??= { index, label: sheet.labels[index], texts: [] };
    columns[index].texts.push(text);
  }
  const filled = columns.filter(Boolean);
  const textual = filled.filter(({ texts }) => share(texts, (text) => isFigure(text) || ROW_MARK.test(text)) < 0.8);
  const candidates = textual.length > 0 ? textual : filled;
  const { best, certain } = bestColumns(candidates, sheet);
  const picked = choice === 'all' ? candidates : filled.filter(({ index }) => `${index + 1}` === choice);
  const taken = picked.length > 0 ? picked : best;

  const cellsOf = (some: Column[]): Sheet['cells'] => {
    const indexes = new Set(some.map(({ index }) => index));
    return sheet.cells.filter(({ column }) => indexes.has(column));
  };
  const entriesOf = (some: Column[]): string[] => {
    const texts = cellsOf(some).map(({ text }) => text);
    return sheet.isLiteral ? texts : withoutMarkers(texts);
  };
  const takenSet = new Set(taken);
  const left = filled.filter((column) => !takenSet.has(column));
  const rowNumbers = new Set(left.filter(({ texts }) => countsUp(texts)).map(({ index }) => index));
  const dropped = cellsOf(left).map(
    ({ text, column }): Dropped => ({ text, reason: rowNumbers.has(column) ? 'row-number' : 'other-column' }),
  );
  if (certain && picked.length === 0) return { entries: entriesOf(taken), dropped, questions: [] };

  const nameOf = (some: Column[]): string =>
    some.length > 1 && some.length === candidates.length
      ? 'all'
      : some.map(({ index }) => index + 1).join('+') || 'none';
  const offered = [candidates, ...candidates.slice(0, MAX_COLUMN_OPTIONS).map((column) => [column]), best, taken];
  const options = [...new Map(offered.map((some) => [nameOf(some), some]))].map(([value, some]) => {
    const label = some.length === 1 && some[0]?.label;
    return { value, ...(label && { label }), entries: entriesOf(some) };
  });
  return { entries: entriesOf(taken), dropped, questions: [{ about: 'column', chosen: nameOf(taken), options }] };
}

function bestColumns(candidates: Column[], { labels, ofRecords }: Sheet): { best: Column[]; certain: boolean } {
  const labelled = (kind: string, some = candidates): Column[] => some.filter(({ label }) => labelKind(label) === kind);
  // Where the column of words is empty, the notes beside it must not stand in.
  const lacksWords = labelled('detail').length === candidates.length && labels.map(labelKind).includes('words');
  if (lacksWords || candidates.length <= 1) return { best: lacksWords ? [] : candidates, certain: !lacksWords };

  // Categories repeat, notes are long, and a list of tags or authors is short.
  const variety = ({ texts }: Column): number => new Set(texts).size / texts.length;
  const isNote = (text: string): boolean => text.split(' ', 5).length > 3 || isTooLong(text) || /\/.*[/.]/.test(text);
  const longest = candidates.reduce((most, { texts }) => Math.max(most, texts.length), 0);
  const long = candidates.filter(({ texts }) => texts.length > longest / 10 && share(texts, isNote) <= 0.5);
  const mostVaried = long.reduce((most, column) => Math.max(most, variety(column)), 0);
  const wordLike = long.filter((column) => labelKind(column.label) !== 'detail' && variety(column) > 0.6 * mostVaried);

  const named = labelled('words');
  if (named.length > 0)
    return { best: named, certain: named.length === 1 && wordLike.every((one) => one === named[0]) };
  const likely = [wordLike, long, candidates].find((some) => some.length > 0) ?? [];
  const [language] = labelled('language', likely);
  const headed = labelled('entries', likely);
  if (ofRecords) {
    // The name of a group is rarer than its members, and a key such as "k17" is no word.
    const full = likely.filter(({ texts }) => texts.length > longest / 2);
    const plain = likely.filter(({ texts }) => share(texts, (text) => /[\d_]/.test(text)) < 0.5);
    const ranked = [...labelled('entries', full), ...labelled('language', likely), ...plain, ...likely];
    return { best: ranked.slice(0, 1), certain: false };
  }
  // A column in another script is a translation.
  const latin = likely.map(({ texts }) => share(texts, (text) => /\p{sc=Latin}/u.test(text)));
  const isTranslated = likely.length <= 4 && Math.max(...latin) - Math.min(...latin) > 0.9;
  const single = headed.length === 1 ? headed[0] : (language ?? (isTranslated && likely[0]));
  return { best: single ? [single] : likely, certain: false };
}
