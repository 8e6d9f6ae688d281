import { readDownload } from './download.js';
import { cleanEntry } from './entry.js';
import { countsUp } from './markers.js';
import { readRows } from './rows.js';
import { likelySeparators, splitRows } from './separator.js';
import { stringsInCode } from './source-code.js';
import { type ListChoices, SEPARATORS, type Separator, type Sheet } from './types.js';
import { readValue } from './values.js';

/** With a space after the mark, so that #hashtag stays a word. */
const COMMENT = /^\s*(?:#{1,6}|\/\/|%{1,3}) +(?=[\p{L}\p{N}])(?!\d+[.)]? )/u;
const ASSIGNMENT = /^(?:export default |[\w.$ ]{1,60}(?:: ?[\w[\]]{1,30})? ?= ?)(?=[[{])/;
const JSON_OPENING =
  /^(?:\[[\s[]*(?:["'{\]]|\/[/*]|-?\d+\s*,|null\b)|\{\s*(?:\}|["'][^"\n]*["'](?!\s*,)|\/[/*]|\w+\s*:))/;
const YAML_SIGN =
  /^---\n+ *(?:- |[\w-]+:)|^ *[\w-]+: *(?:[|>][-+]?$|\[|\n+ *- |\n +[\w-]+:)|^ *- [\w-]+: .*\n +[\w-]+:/m;
/** Excel's way of naming the separator in a first line. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;
const DECLARED: Record<string, Separator> = { ',': 'comma', ';': 'semicolon', '\t': 'tab', '|': 'pipe' };
const INLINE_NUMBER = /(?:^|[,;]? )\d{1,5}[.)]? (?=[^\d\s,;])/g;

/** Reads text of any supported form, with plain line ends. Gives nothing if it is broken JSON. */
export async function readText(whole: string, choices: ListChoices): Promise<Sheet | undefined> {
  const downloaded = choices.header === 'no' ? undefined : await readDownload(whole);
  if (downloaded) return readValue(downloaded, choices);

  const lines = whole.split('\n').filter((line) => !/^(?:```|~~~)\w*\s*$/.test(line));
  const comments = lines.filter((line) => COMMENT.test(line));
  const text = lines.filter((line) => !COMMENT.test(line)).join('\n');
  // When every line has the mark, it is a bullet.
  if (text.trim() === '') return readSeparated(comments.map((line) => line.replace(COMMENT, '')).join('\n'), choices);

  const value = await parseStructure(text.trim());
  if (value === undefined && JSON_OPENING.test(text.trim())) return undefined;
  const sheet = value === undefined ? await readSeparated(text, choices) : readValue(value, choices);
  const [top = ''] = whole.trimStart().split('\n', 1);
  return {
    ...sheet,
    title: sheet.title ?? (COMMENT.test(top) ? cleanEntry(top.replace(COMMENT, '')) : undefined),
    dropped: [...comments.map((line) => ({ text: cleanEntry(line), reason: 'comment' as const })), ...sheet.dropped],
  };
}

/** The value that JSON, YAML or source code holds. A typed list with headings can look like YAML and fail as such. */
async function parseStructure(text: string): Promise<unknown> {
  const json = text.replace(ASSIGNMENT, '').replace(/(?: as const)?;?$/, '');
  if (JSON_OPENING.test(json)) {
    const { default: json5 } = await import('json5');
    const value = attempt(() => json5.parse(json)) ?? attempt(() => json5.parse(`[${json.replace(/,?\n+/g, ',')}]`));
    if (value !== undefined || JSON_OPENING.test(text)) return value;
  }
  if (YAML_SIGN.test(text)) {
    const { parse } = await import('yaml');
    // The failsafe schema leaves NO and 007 as they are written.
    const value = attempt(() =>
      parse(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'error' }),
    );
    if (typeof value === 'object') return value;
  }
  return stringsInCode(text);
}

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

async function readSeparated(whole: string, choices: ListChoices): Promise<Sheet> {
  const declared = DECLARED[SEPARATOR_LINE.exec(whole)?.[1] ?? ''];
  const inBrackets = /^[[{]([^[\]{}]*)[\]}]$/.exec(whole.trim())?.[1];
  const text = (inBrackets ?? whole).replace(SEPARATOR_LINE, '').replace(/^ *\d.*/gm, unfoldNumbering);
  const likely: [Separator, ...Separator[]] = declared ? [declared] : likelySeparators(text);
  const chosen = SEPARATORS.find((separator) => separator === choices.separator) ?? likely[0];

  const rows = await splitRows(text, chosen);
  // A short line above much longer ones may be a title, so its words stay together.
  const [first = [], second = []] = rows.filter((row) => row.some(Boolean));
  const isShort = first.length <= 6 && (second.length > 2 * first.length || first.at(-1)?.endsWith(':'));
  if (chosen === 'space' && isShort) first.splice(0, first.length, first.join(' '));

  const sheet = readRows(rows, choices, chosen !== 'space' && chosen !== 'mixed');
  const options = [...new Set([...likely, chosen])].map((value) => ({ value }));
  return {
    ...sheet,
    ofRecords: chosen === 'dash',
    questions: [{ about: 'separator', chosen, options }, ...sheet.questions],
  };
}

/** "1. cat 2. dog 3. cow" on one line becomes a line for each. */
function unfoldNumbering(line: string): string {
  const numbers = line.match(INLINE_NUMBER) ?? [];
  if (numbers.length < 3 || !countsUp(numbers)) return line;
  return line.replace(INLINE_NUMBER, (number) => number.replace(/^\D+/, '\n'));
}
