import { JSONParser, TokenType } from '@streamparser/json';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import { readLines } from './json-lines.js';

/** One JSON value with the line on which it starts, or why there is none. */
export type FoundValue = { number: number; value: unknown } | { number: number; error: string };

interface Parsing {
  parser: JSONParser;
  values: unknown[];
  depth: number;
}

const BROKEN = 'not JSON, or cut short';
const UTF16_MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** The records of a file: one a line, spread over several, or back to back. A broken one takes no other with it. */
export async function* readRecords(input: AsyncIterable<Uint8Array>): AsyncGenerator<FoundValue> {
  let parsing = startParsing();
  // The record that has begun and not ended. Once it has failed, the rest of its lines are passed over.
  let open: { number: number; bytes: number; hasFailed?: boolean } | undefined;
  let previous = '';

  for await (const line of readLines(inUtf8(input), WIRE_LIMITS.recordBytes)) {
    const { number } = line;
    const text = 'text' in line ? line.text : undefined;
    if (open && !(text === undefined ? number > open.number + 1 : continues(text, previous))) {
      if (!open.hasFailed) yield { number: open.number, error: BROKEN };
      [open, parsing] = [undefined, startParsing()];
    }
    previous = text ?? '';
    open ??= { number, bytes: 0 };
    if (open.hasFailed) continue;

    open.bytes += Buffer.byteLength(previous);
    const error = 'error' in line ? line.error : feed(parsing.parser, line.text, open.bytes);
    for (const value of parsing.values.splice(0)) {
      yield { number: open.number, value };
      open = { number, bytes: 0 };
    }
    if (error) {
      const where = error === BROKEN && number > open.number ? ` (see line ${number})` : '';
      yield { number: text === undefined ? number : open.number, error: error + where };
      open.hasFailed = true;
    } else if (open.bytes === 0 && parsing.depth === 0) open = undefined;
  }
  if (open && !open.hasFailed) yield { number: open.number, error: BROKEN };
}

function startParsing(): Parsing {
  const parsing: Parsing = { parser: new JSONParser({ separator: '', paths: ['$'] }), values: [], depth: 0 };
  parsing.parser.onValue = ({ value }) => parsing.values.push(value);
  parsing.parser.onToken = ({ token }): void => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) parsing.depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) parsing.depth--;
    if (parsing.depth > WIRE_LIMITS.nesting) throw new RangeError(`nested more than ${WIRE_LIMITS.nesting} deep`);
  };
  return parsing;
}

/** Gives the fault, if there is one. */
function feed(parser: JSONParser, text: string, bytes: number): string | undefined {
  if (bytes > WIRE_LIMITS.recordBytes) return `longer than the limit of ${WIRE_LIMITS.recordBytes} bytes`;
  try {
    parser.write(`${text}\n`);
    return undefined;
  } catch (error) {
    return error instanceof RangeError ? error.message : BROKEN;
  }
}

/** Whether a line can go on with a record. If not, that record was cut short. */
function continues(text: string, previous: string): boolean {
  if (/^\s*\{/.test(text) && text.includes('"format"')) return previous.trim() === '[';
  // A value at the margin belongs to a record only if that is written without indentation.
  return /^[\s"}\],]/.test(text) || (/^[{[\d]/.test(text) && /^\S/.test(previous) && /[[,:]$/.test(previous.trimEnd()));
}

/** Windows PowerShell writes redirected output in UTF-16. */
async function* inUtf8(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of input) {
    const encoding = UTF16_MARKS[`${chunk[0]},${chunk[1]}`];
    if (decoder === undefined) decoder = encoding ? new TextDecoder(encoding) : null;
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
