import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import type { Writable } from 'node:stream';
import type { ZodType } from 'zod';

const MAX_LINE_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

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

/** The lines that are not blank, as they arrive, without BOM or CR. A line past the limit is never held in memory. */
export async function* readLines(input: AsyncIterable<Uint8Array>, maxBytes = MAX_LINE_BYTES): AsyncGenerator<Line> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let pieces: Uint8Array[] = [];
  let size = 0;
  let number = 1;

  function* add(piece: Uint8Array): Generator<Line> {
    if (size > maxBytes) return;
    size += piece.length;
    pieces.push(piece);
    if (size > maxBytes) yield { number, error: `longer than the limit of ${maxBytes} bytes` };
  }

  function decode(): Line | undefined {
    try {
      const text = decoder.decode(Buffer.concat(pieces)).replace(/\r$/, '');
      return text.trim() ? { number, text } : undefined;
    } catch {
      return { number, error: 'not UTF-8 text' };
    }
  }

  function* endLine(): Generator<Line> {
    const line = size > maxBytes ? undefined : decode();
    if (line) yield line;
    pieces = [];
    size = 0;
    number += 1;
  }

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield* add(chunk.subarray(start, end));
      yield* endLine();
      start = end + 1;
    }
    yield* add(chunk.subarray(start));
  }
  yield* endLine();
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
