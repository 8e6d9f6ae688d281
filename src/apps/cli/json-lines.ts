import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable, type Writable } from 'node:stream';
import type { ZodType } from 'zod';

const MAX_LINE_BYTES = 1024 * 1024;

/** A line numbered from 1: its text, or why it could not be read. */
export type Line = { number: number; text: string } | { number: number; error: string };

export interface Streams {
  input: AsyncIterable<Uint8Array>;
  output: Writable;
  errors: Writable;
}

/** The bytes of a file, or of standard input for "-". */
export function openInput(path: string): AsyncIterable<Uint8Array> {
  // An error in reading, unlike one in opening, does not name its file.
  return path === '-' ? process.stdin : createReadStream(path).on('error', (error) => Object.assign(error, { path }));
}

/** The lines that are not blank, as they arrive, without BOM or line end. */
export async function* readLines(input: AsyncIterable<Uint8Array>, maxBytes = MAX_LINE_BYTES): AsyncGenerator<Line> {
  let number = 0;
  for await (const line of createInterface({ input: Readable.from(cutShort(input, maxBytes)), crlfDelay: Infinity })) {
    number++;
    const bytes = Buffer.from(line, 'latin1');
    const text = bytes.toString().replace(/^\ufeff/, '');
    if (bytes.length > maxBytes) yield { number, error: `longer than the limit of ${maxBytes} bytes` };
    else if (!isUtf8(bytes)) yield { number, error: 'not UTF-8 text' };
    else if (text.trim()) yield { number, text };
  }
}

/** Readline would hold a line of any length, so the middle of an overlong one is left out. Latin-1 keeps the bytes. */
async function* cutShort(input: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<string> {
  let lineBytes = 0;
  for await (const chunk of input) {
    const lastEnd = Math.max(chunk.lastIndexOf(0x0a), chunk.lastIndexOf(0x0d));
    if (lastEnd >= 0 || lineBytes <= maxBytes) yield Buffer.from(chunk).toString('latin1');
    lineBytes = lastEnd < 0 ? lineBytes + chunk.length : chunk.length - lastEnd - 1;
  }
}

/**
 * Answers each JSON line with one. A bad line, or one for which `answer` throws, gets `{"error"}` in its place so that
 * the answers stay aligned; it is also named on standard error, and the exit status becomes 1.
 */
export async function answerLines<Request>(
  schema: ZodType<Request>,
  answer: (request: Request) => object | Promise<object>,
  { input, output, errors }: Streams = { input: process.stdin, output: process.stdout, errors: process.stderr },
): Promise<void> {
  for await (const line of readLines(input)) {
    let reply: object;
    try {
      reply = await answer(parseLine(line, schema));
    } catch (cause) {
      const error = `line ${line.number}: ${cause instanceof Error ? cause.message : String(cause)}`;
      errors.write(`${error}\n`);
      process.exitCode = 1;
      reply = { error };
    }
    if (!output.write(`${JSON.stringify(reply)}\n`)) await once(output, 'drain');
  }
}

function parseLine<Request>(line: Line, schema: ZodType<Request>): Request {
  if ('error' in line) throw new Error(line.error);
  let json: unknown;
  try {
    json = JSON.parse(line.text);
  } catch (cause) {
    throw new Error(`not JSON (${(cause as SyntaxError).message})`);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 3);
  throw new Error(problems.map(({ path, message }) => (path.length ? `${path.join('.')}: ` : '') + message).join('; '));
}
