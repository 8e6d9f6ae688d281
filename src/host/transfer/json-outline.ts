import { isRefusal, type Refusal } from '../../core/table/index.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import { type Reading, readBytes, TOO_DEEP } from '../../protocol/read.js';
import type { GiveWay } from '../pause.js';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const SPACE = 0x20;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const BYTES_A_STEP = 128 * 1024;
const LONGEST_KEY_BYTES = 100;

/** The fields of an object that hold long arrays, with the most items that each may have. */
export type LongFields = Readonly<Record<string, number>>;

export interface Outline<Value = unknown> {
  /** The object, with its long arrays empty. */
  readonly value: Value;
  /** The text of each of their items, still unread. */
  readonly items: Readonly<Record<string, readonly Uint8Array[] | undefined>>;
}

/**
 * Cuts the long arrays out of a JSON object, so that their items can be read one at a time. Parsed whole, a table file
 * takes many times its size in memory. This only finds where to cut: `JSON.parse` still judges every piece.
 */
export async function outlineOf(bytes: Uint8Array, long: LongFields, giveWay: GiveWay): Promise<Outline | Refusal> {
  const cutter = new Cutter(bytes, long);
  for (let start = 0; start < bytes.length; start += BYTES_A_STEP) {
    if (start > 0) await giveWay();
    const detail = cutter.scan(start, Math.min(bytes.length, start + BYTES_A_STEP));
    if (detail) return { code: 'bad-request', detail };
  }
  const json: Reading<unknown> = readBytes(cutter.rest.subarray(0, cutter.restLength));
  return isRefusal(json) ? json : { value: json.value, items: cutter.items };
}

class Cutter {
  readonly items: Record<string, Uint8Array[]> = {};
  /** All that lies outside the long arrays, with each run of white space as one. */
  readonly rest: Uint8Array;
  restLength = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;
  /** Where the last string began and ended. Before an array in the outer object, that is its key. */
  private stringStart = 0;
  private stringEnd = 0;
  /** The long array that is being passed through, and where its present item began. */
  private field: string | undefined;
  private itemStart = 0;
  /** The last byte outside a string that was not white space. */
  private lastMarkAt = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly long: LongFields,
  ) {
    this.rest = new Uint8Array(Math.min(bytes.length, WIRE_LIMITS.pieceBytes));
  }

  /** Says what is wrong, if a limit is passed. */
  scan(start: number, end: number): string | undefined {
    const { bytes, rest } = this;
    for (let at = start; at < end; at++) {
      const byte = bytes[at] as number;
      const wasCutting = this.field !== undefined;
      if (this.inString) this.passString(byte, at);
      else if (isWhiteSpace(byte)) {
        if (at > 0 && isWhiteSpace(bytes[at - 1] as number)) continue;
      } else {
        const fault = this.passStructure(byte, at);
        if (fault) return fault;
        this.lastMarkAt = at;
      }
      if (wasCutting && this.field !== undefined) continue;
      if (this.restLength === rest.length) {
        return `more than ${rest.length} bytes outside ${Object.keys(this.long).join(', ')}`;
      }
      rest[this.restLength++] = byte;
    }
    return undefined;
  }

  private passString(byte: number, at: number): void {
    if (this.escaped) this.escaped = false;
    else if (byte === BACKSLASH) this.escaped = true;
    else if (byte === QUOTE) {
      this.inString = false;
      this.stringEnd = at + 1;
    }
  }

  private passStructure(byte: number, at: number): string | undefined {
    if (byte === QUOTE) {
      this.inString = true;
      this.stringStart = at;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (++this.depth > WIRE_LIMITS.nesting) return TOO_DEEP;
      if (this.depth === 2 && byte === OPEN_ARRAY) this.enterArray(at);
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      if (--this.depth === 1) return this.endItem(at, true);
    } else if (byte === COMMA && this.depth === 2) return this.endItem(at, false);
    return undefined;
  }

  private enterArray(at: number): void {
    const text = this.bytes.subarray(this.stringStart, this.stringEnd);
    const key = text.length <= LONGEST_KEY_BYTES ? readBytes(text) : undefined;
    if (!key || isRefusal(key) || !Object.hasOwn(this.long, String(key.value))) return;
    this.field = String(key.value);
    this.items[this.field] = [];
    this.itemStart = at + 1;
  }

  private endItem(at: number, isLast: boolean): string | undefined {
    const { field } = this;
    if (field === undefined) return undefined;
    const items = this.items[field] ?? [];
    const item = this.bytes.subarray(this.itemStart, at);
    const isBlank = this.lastMarkAt < this.itemStart;
    this.itemStart = at + 1;
    if (isLast) this.field = undefined;
    if (isLast && isBlank && items.length === 0) return undefined;
    return items.push(item) > (this.long[field] ?? 0) ? `${field}: more than ${this.long[field]} entries` : undefined;
  }
}

function isWhiteSpace(byte: number): boolean {
  return byte === SPACE || byte === 0x0a || byte === 0x0d || byte === 0x09;
}
