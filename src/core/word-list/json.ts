import { readColumns, type Sheet } from './columns.js';
import { cleanEntry } from './entry.js';
import { labelKind } from './labels.js';
import { share } from './markers.js';
import { readRows } from './rows.js';
import type { Draft, Dropped, ListChoices } from './types.js';

const MAX_DEPTH = 16;
/** An object with more keys than this is a dictionary: its keys are data, not the names of fields. */
const MAX_FIELDS = 12;
const ASSIGNMENT =
  /^(?:export default |(?:(?:export|const|let|var) ){0,2}[\w.$]{1,60}(?:: ?[\w[\]]{1,30})? ?= ?)(?=[[{])/;
const OPENING = /^(?:\[[\s[]*(?:["'{\]]|\/[/*]|-?\d+\s*,|null\b)|\{\s*(?:["'}]|\/[/*]|\w+\s*:))/;
const LOOSE_TOKEN =
  /"(?:[^"\\\n]|\\.)*"?|'((?:[^'\\\n]|\\.)*)'?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|([A-Za-z_]\w*)(\s*:)?|\u00a0/g;

/** The JSON in a text, without an assignment around it; nothing if the text is some other kind of list. */
export function jsonSource(text: string): string | undefined {
  const source = text.trim().replace(ASSIGNMENT, '');
  return OPENING.test(source) ? source.replace(/(?: as const)?;?$/, '') : undefined;
}

/** Gives nothing if the JSON is broken. */
export function readJson(source: string, choices: ListChoices): Draft | undefined {
  const value = parse(source) ?? parse(tightened(source)) ?? parse(`[${source.split(/\n+/).join(',')}]`);
  if (value === undefined) return undefined;
  if (Array.isArray(value) && value.every((row) => Array.isArray(row) && row.every((cell) => !isNested(cell)))) {
    return readRows(
      value.map((row: unknown[]) => row.map(textOf)),
      choices,
      'columns',
    );
  }

  const { sheet, notes, title } = flatten(value);
  const draft = readColumns(sheet, choices.column);
  return { ...draft, title, dropped: [...notes, ...draft.dropped] };
}

function parse(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** Lists copied from source code have comments, single quotes, bare keys and trailing commas. */
function tightened(source: string): string {
  return source
    .replace(LOOSE_TOKEN, (token, singleQuoted?: string, name?: string, colon?: string) => {
      if (singleQuoted !== undefined) {
        return `"${singleQuoted.replace(/\\.|"/g, (part) => ({ "\\'": "'", '"': '\\"' })[part] ?? part)}"`;
      }
      if (name) return colon ? `"${name}":` : name;
      return token.startsWith('"') ? token.replaceAll('\t', ' ') : ' ';
    })
    .replace(/("(?:[^"\\]|\\.)*"?)|,\s*(?=[\]}])/g, '$1');
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function textOf(value: unknown): string {
  return value === null ? '' : cleanEntry(String(value));
}

/** Values that share a path form a column. Lone values beside the lists, such as a name, are notes. */
function flatten(root: unknown): { sheet: Sheet; notes: Dropped[]; title: string | undefined } {
  const sheet: Sheet = { cells: [], labels: [], ofRecords: false };
  const columnByPath = new Map<string, number>();
  const notes: Dropped[] = [];
  let title: string | undefined;

  function add(text: string, path: string, label: string | undefined): void {
    if (text === '') return;
    const column = columnByPath.get(path) ?? sheet.labels.push(label) - 1;
    columnByPath.set(path, column);
    sheet.cells.push({ text, column });
  }

  function visit(value: unknown, path: string, label: string | undefined, depth: number, inList: boolean): void {
    if (!isNested(value)) {
      const text = textOf(value);
      if (inList) add(text, path, label);
      else if (text !== '') notes.push({ text, reason: 'header' });
      if (!inList && /^(?:name|title)$/i.test(label ?? '')) title ||= text;
    } else if (depth > MAX_DEPTH) {
      notes.push({ text: '…', reason: 'unreadable' });
    } else if (Array.isArray(value)) {
      for (const item of value) visit(item, path, label, depth + 1, true);
    } else {
      const fields = Object.entries(value);
      const isDictionary = !inList && looksLikeDictionary(fields, depth);
      sheet.ofRecords ||= inList || isDictionary;
      for (const [key, item] of fields) {
        // Paths are cut short, or long keys would be copied once for each value under them.
        const name = cleanEntry(key);
        if (isDictionary) add(name, `${path}/key`, undefined);
        if (isDictionary) visit(item, `${path}/value`, undefined, depth + 1, true);
        else visit(item, `${path}.${name.slice(0, 40)}`, name.slice(0, 80), depth + 1, inList);
      }
    }
  }

  visit(root, '', undefined, 0, false);
  return { sheet, notes, title };
}

function looksLikeDictionary(fields: [string, unknown][], depth: number): boolean {
  if (fields.some(([key, value]) => isNested(value) && labelKind(key) === 'words')) return false;
  // Long arrays under many keys are words by category.
  if (share(fields, ([, value]) => Array.isArray(value) && value.length > 8) > 0.5) return false;
  const holdsLists = fields.some(
    ([, value]) => isNested(value) && [value, ...Object.values(value)].some(Array.isArray),
  );
  if (fields.length > MAX_FIELDS) return true;
  return !holdsLists && (depth === 0 ? fields.length > 1 && !fields.some(([key]) => labelKind(key)) : false);
}
