import type * as z from 'zod';
import { isRefusal, type Refusal } from '../core/table/refusal.js';
import { WIRE_LIMITS } from './limits.js';

/** Wrapped, so that a parsed value with a `code` field of its own is never taken for a refusal. */
export type Reading<Value> = { readonly value: Value } | Refusal;

export const TOO_DEEP = `nested more than ${WIRE_LIMITS.nesting} deep`;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** One piece of a request. It is small enough to be parsed and checked without holding up other tables. */
export function readBytes(bytes: Uint8Array): Reading<unknown> {
  const { pieceBytes, pieceValues } = WIRE_LIMITS;
  if (bytes.length > pieceBytes) return { code: 'bad-request', detail: `more than ${pieceBytes} bytes in one piece` };
  try {
    return readJson(utf8.decode(bytes), pieceValues);
  } catch {
    return { code: 'bad-request', detail: 'not UTF-8, or cut short' };
  }
}

export function readJson(text: string, maxValues: number = Number.POSITIVE_INFINITY): Reading<unknown> {
  const detail = shapeFault(text, maxValues);
  if (detail) return { code: 'bad-request', detail };
  try {
    return { value: JSON.parse(text.startsWith('\uFEFF') ? text.slice(1) : text) };
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    return { code: 'bad-request', detail: text.trim() ? 'not JSON, or cut short' : 'empty' };
  }
}

export function readValue<Value>(schema: z.ZodType<Value>, json: unknown): Reading<Value> {
  const parsed = schema.safeParse(json);
  if (parsed.success) return { value: parsed.data };
  const [{ path, message } = { path: [], message: 'invalid' }] = parsed.error.issues;
  return { code: 'bad-request', detail: `${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`.slice(0, 300) };
}

export function readText<Value>(schema: z.ZodType<Value>, text: string): Reading<Value> {
  const json = readJson(text);
  return isRefusal(json) ? json : readValue(schema, json.value);
}

/** Looks before parsing, because a text of nothing but `{}` takes forty times its size in memory. */
function shapeFault(text: string, maxValues: number): string | undefined {
  let containersLeft = WIRE_LIMITS.freeContainers + text.length / WIRE_LIMITS.charactersPerContainer;
  let values = 1;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (inString) {
      if (letter === '\\') index++;
      else if (letter === '"') inString = false;
    } else if (letter === '"') inString = true;
    else if (letter === ',' && ++values > maxValues) return `more than ${maxValues} values in one piece`;
    else if (letter === ']' || letter === '}') depth--;
    else if (letter === '[' || letter === '{') {
      if (++depth > WIRE_LIMITS.nesting) return TOO_DEEP;
      if (--containersLeft < 0) return 'too many objects and arrays for its size';
    }
  }
  return undefined;
}
