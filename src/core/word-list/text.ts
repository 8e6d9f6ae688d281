import { cleanEntry } from './entry.js';
import { jsonSource, readJson } from './json.js';
import { unfoldNumbering } from './markers.js';
import { readRows } from './rows.js';
import { likelySeparators, splitRows } from './separator.js';
import { type Draft, type Dropped, type ListChoices, SEPARATORS, type Separator } from './types.js';

/** Excel's way of naming the separator in a first line. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;
const DECLARED: Record<string, Separator> = { ',': 'comma', ';': 'semicolon', '\t': 'tab', '|': 'pipe' };
/** With a space after the mark, so that #hashtag stays a word. */
const COMMENT = /^\s*(?:#{1,6}|\/\/) +(?=[\p{L}\p{N}])(?!\d+[.)]? )/u;
const CODE_FENCE = /^(?:```|~~~)\w*\s*$/;

/** Reads decoded text of any supported form. Gives nothing if it is broken JSON. */
export function readText(raw: string, choices: ListChoices): Draft | undefined {
  const { text, comments, heading } = withoutComments(raw);
  const json = jsonSource(text);
  const draft = json === undefined ? readSeparated(text, choices) : readJson(json, choices);
  return draft && { ...draft, title: draft.title ?? heading, dropped: [...comments, ...draft.dropped] };
}

/** Terminal colours, the byte-order mark and every kind of line end. */
export function plainText(raw: string): string {
  return raw
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, (code) => (code.startsWith('\x1b') ? '' : code))
    .replaceAll('\ufeff', '')
    .replaceAll('\x1f', '')
    .replace(/\r+\n?|[\v\f\x85\u2028\u2029]/g, (end) => (end.endsWith('\n') ? '\n' : '\n'.repeat(end.length)));
}

function withoutComments(raw: string): { text: string; comments: Dropped[]; heading: string | undefined } {
  const lines = raw.split('\n').filter((line) => !CODE_FENCE.test(line));
  const filled = lines.filter((line) => line.trim() !== '');
  // When every line has the mark, it is a bullet.
  if (filled.every((line) => COMMENT.test(line))) {
    return { text: lines.map((line) => line.replace(COMMENT, '')).join('\n'), comments: [], heading: undefined };
  }
  const [first = ''] = filled;
  return {
    text: lines.filter((line) => !COMMENT.test(line)).join('\n'),
    comments: lines.filter((line) => COMMENT.test(line)).map((line) => ({ text: cleanEntry(line), reason: 'comment' })),
    heading: COMMENT.test(first) ? cleanEntry(first.replace(COMMENT, '')) : undefined,
  };
}

function readSeparated(whole: string, choices: ListChoices): Draft {
  const declared = DECLARED[SEPARATOR_LINE.exec(whole)?.[1] ?? ''];
  const text = withoutBrackets(declared ? whole.replace(SEPARATOR_LINE, '') : whole).replace(
    /^ *\d.*/gm,
    unfoldNumbering,
  );
  const likely: [Separator, ...Separator[]] = declared ? [declared] : likelySeparators(text);
  const chosen = SEPARATORS.find((separator) => separator === choices.separator) ?? likely[0];

  const layout = chosen === 'dash' ? 'pairs' : chosen === 'space' || chosen === 'mixed' ? 'flowing' : 'columns';
  const draft = readRows(splitRows(text, chosen), choices, layout);
  const options = [...new Set([...likely, chosen])].map((value) => ({ value }));
  return { ...draft, doubts: [{ about: 'separator', chosen, options }, ...draft.doubts] };
}

/** [cat, dog] is not JSON, but its meaning is plain. */
function withoutBrackets(text: string): string {
  return /^[[{]([^[\]{}]*)[\]}]$/.exec(text.trim())?.[1] ?? text;
}
