import { cleanEntry } from './entry.js';
import { labelKind } from './labels.js';
import { share } from './markers.js';
import { readRows } from './rows.js';
import { splitBlock } from './separator.js';
import type { ListChoices, Sheet } from './types.js';

const MAX_DEPTH = 16;
/** An object with more keys than this is a dictionary: its keys are data, not the names of fields. */
const MAX_FIELDS = 12;
/** A lone string with this many entries is a list. */
const MIN_BLOCK = 20;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const textOf = (value: unknown): string => cleanEntry(String(value ?? ''));

/** Lays out parsed JSON, YAML or code: values that share a path form a column, and lone ones are notes. */
export function readValue(root: unknown, choices: ListChoices): Sheet {
  if (Array.isArray(root) && root.every((row) => Array.isArray(row) && !row.some(isNested))) {
    return {
      ...readRows(
        root.map((row: unknown[]) => row.map(textOf)),
        choices,
      ),
      isLiteral: true,
    };
  }
  const sheet: Sheet = { cells: [], labels: [], isLiteral: true, dropped: [], questions: [] };
  const columns = new Map<string, number>();

  function visit(value: unknown, path: string, label: string | undefined, depth: number, inList: boolean): void {
    if (depth > MAX_DEPTH) {
      sheet.dropped.push({ text: '…', reason: 'unreadable' });
    } else if (Array.isArray(value)) {
      for (const item of value) visit(item, path, label, depth + 1, true);
    } else if (isNested(value)) {
      const fields = Object.entries(value);
      const isDictionary = !inList && looksLikeDictionary(fields, depth);
      sheet.ofRecords ||= inList || isDictionary;
      for (const [key, item] of fields) {
        // Cut short, or a long key would be copied once for each value under it.
        const name = cleanEntry(key.slice(0, 80));
        if (isDictionary) visit(key, `${path}/key`, undefined, depth + 1, true);
        if (isDictionary) visit(item, `${path}/value`, undefined, depth + 1, true);
        else visit(item, `${path}.${name}`, labelKind(label) === 'language' ? label : name, depth + 1, inList);
      }
    } else if (textOf(value) === '') {
      return;
    } else if (inList) {
      if (!columns.has(path)) columns.set(path, sheet.labels.push(label) - 1);
      sheet.cells.push({ text: textOf(value), column: columns.get(path) ?? 0 });
    } else if (isBlock(value, label)) {
      visit(splitBlock(value), path, label, depth, true);
    } else {
      sheet.dropped.push({ text: textOf(value), reason: 'header' });
      if (/^(?:name|title)$/i.test(label ?? '')) sheet.title ??= textOf(value);
    }
  }

  visit(root, '', undefined, 0, false);
  return sheet;
}

function isBlock(value: unknown, label: string | undefined): value is string {
  if (typeof value !== 'string' || labelKind(label) === 'detail') return false;
  return labelKind(label) === 'words' || value.split(/[\s,;|、]+/, MIN_BLOCK).length === MIN_BLOCK;
}

function looksLikeDictionary(fields: [string, unknown][], depth: number): boolean {
  const isList = ([, value]: [string, unknown]): boolean => Array.isArray(value) && value.length > 8;
  // Long arrays under many keys are words by category, and so is one very long array among settings.
  if (share(fields, isList) > 0.5 || fields.some(([, value]) => Array.isArray(value) && value.length > 50))
    return false;
  if (fields.some(([key, value]) => isNested(value) && labelKind(key) === 'words' && !/\d/.test(key))) return false;
  const isSetting = ([key, value]: [string, unknown]): boolean =>
    labelKind(key) !== undefined ||
    isBlock(value, key) ||
    [value, ...Object.values(isNested(value) ? value : {})].some(Array.isArray);
  return fields.length > MAX_FIELDS || (depth === 0 && fields.length > 1 && !fields.some(isSetting));
}
