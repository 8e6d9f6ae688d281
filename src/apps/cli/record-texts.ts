import { WIRE_LIMITS } from '../../protocol/limits.js';
import { type Line, readLines } from './json-lines.js';

/** The text of one record with the number of each of its lines, or why it could not be read. */
export type RecordText = { number: number; text: string; lines: readonly number[] } | { number: number; error: string };

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\]]/g;
const UTF16_MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** The records of a file: one a line, spread over several, or back to back. A broken one takes no other with it. */
export async function* recordTexts(input: AsyncIterable<Uint8Array>): AsyncGenerator<RecordText> {
  let draft: Draft | undefined;
  for await (const line of readLines(inUtf8(input), WIRE_LIMITS.recordBytes)) {
    if (draft && !draft.goesOnWith(line)) {
      yield draft.result();
      draft = undefined;
    }
    if ('error' in line) {
      if (draft) draft.failure ??= line;
      else yield line;
      continue;
    }
    for (let rest = line.text; rest !== ''; ) {
      draft ??= new Draft(line.number);
      rest = draft.take(line.number, rest);
      if (draft.depth > 0) continue;
      yield draft.result();
      draft = undefined;
    }
  }
  if (draft) yield draft.result();
}

/** A record whose brackets are still open. */
class Draft {
  depth = 0;
  failure: RecordText | undefined;
  private readonly texts: string[] = [];
  private readonly lines: number[] = [];
  private last = '';
  private size = 0;

  constructor(private readonly number: number) {}

  /** Adds a line, and gives back whatever part of it begins the next record. */
  take(number: number, text: string): string {
    const end = this.endIn(text);
    this.last = text.slice(0, end);
    this.size += Buffer.byteLength(this.last);
    if (this.size > WIRE_LIMITS.recordBytes) {
      this.failure ??= { number: this.number, error: `longer than the limit of ${WIRE_LIMITS.recordBytes} bytes` };
    } else {
      this.texts.push(this.last);
      this.lines.push(number);
    }
    return text.slice(end);
  }

  /** False when the line shows that this record was cut short. */
  goesOnWith(line: Line): boolean {
    if ('error' in line) return this.lines.length > 1;
    const { text } = line;
    if (/^\s*\{/.test(text) && text.includes('"format"')) return this.texts[0]?.trim() === '[';
    if (/^[\s"}\],]/.test(text)) return true;
    // A value at the margin belongs here only in a record that is written without indentation.
    return /^[{[\d]/.test(text) && /^\S/.test(this.last) && /[[,:]$/.test(this.last.trimEnd());
  }

  result(): RecordText {
    return this.failure ?? { number: this.number, text: this.texts.join('\n'), lines: this.lines };
  }

  private endIn(text: string): number {
    for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
      if (token === '{' || token === '[') this.depth++;
      else if (token[0] !== '"' && --this.depth === 0 && /^\s*\{/.test(text.slice(index + 1))) return index + 1;
    }
    return text.length;
  }
}

/** Windows PowerShell writes redirected output in UTF-16. */
async function* inUtf8(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let decode: ((chunk: Uint8Array) => Uint8Array) | undefined;
  for await (const chunk of input) {
    decode ??= recoder(UTF16_MARKS[`${chunk[0]},${chunk[1]}`]);
    yield decode(chunk);
  }
}

function recoder(encoding: string | undefined): (chunk: Uint8Array) => Uint8Array {
  if (!encoding) return (chunk) => chunk;
  const decoder = new TextDecoder(encoding);
  return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
}
