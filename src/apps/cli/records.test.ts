import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { scriptedRecord } from '../../../test/support/games.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import { readRecords } from './records.js';

const RECORD = { ...scriptedRecord('a:2=3,4 b3 b.'), note: 'brackets }{ ] and a quote " in text \\' };
const LINE = JSON.stringify(RECORD);
const PRETTY = JSON.stringify(RECORD, null, 2);
const HEIGHT = PRETTY.split('\n').length;

/** Each record's line number, and whether it came out whole. */
async function split(...chunks) {
  const found = [];
  for await (const { number, value, error } of readRecords(Readable.from(chunks.map((chunk) => Buffer.from(chunk))))) {
    const outcome = error?.replace(/^not JSON.*/, 'broken') ?? (JSON.stringify(value) === LINE ? 'whole' : 'other');
    found.push(`${number} ${outcome}`);
  }
  return found;
}

test.each([
  ['indented', PRETTY],
  ['with tabs', JSON.stringify(RECORD, null, '\t')],
  ['without indentation', PRETTY.replace(/^ +/gm, '')],
  ['with a move a line', LINE.replaceAll('{"by"', '\n{"by"')],
  ['with a BOM and CRLF', `\uFEFF${PRETTY.replaceAll('\n', '\r\n')}\r\n\r\n`],
  ['in UTF-16', Buffer.from(`\uFEFF${PRETTY}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\uFEFF${PRETTY}`, 'utf16le').swap16()],
])('one record %s', async (_, file) => {
  expect(await split(file)).toEqual(['1 whole']);
});

test.each([
  ['one a line', `${LINE}\n\n${LINE}\n`, 3],
  ['joined by cat', LINE + LINE, 1],
  ['with CR alone', `${LINE}\r${LINE}\r`, 2],
  ['indented, as jq prints them', `${PRETTY}\n${PRETTY}\n`, HEIGHT + 1],
  ['indented and joined by cat', PRETTY + PRETTY, HEIGHT],
])('two records %s', async (_, file, second) => {
  expect(await split(file)).toEqual(['1 whole', `${second} whole`]);
});

test('a line that is cut short anywhere takes no other with it', async () => {
  for (let length = 1; length < LINE.length; length++) {
    const found = await split([LINE.slice(0, length), 'not JSON', LINE.slice(0, -1), LINE].join('\n'));
    expect(found).toEqual(['1 broken', '2 broken', '3 broken', '4 whole']);
  }
});

test('an indented record that is cut short is one fault', async () => {
  const start = PRETTY.split('\n').slice(0, 9).join('\n');
  expect(await split(`${start}\n${PRETTY}`)).toEqual(['1 broken', '10 whole']);
});

test('a line in another encoding is named, and spoils only its own record', async () => {
  const latin1 = Buffer.from(PRETTY.replace('ANCHOR', 'CAFÉ'), 'latin1');
  expect(await split(latin1, `\n${LINE}`)).toEqual(['5 not UTF-8 text', `${HEIGHT + 1} whole`]);
});

test('a record that is nested too deep is refused', async () => {
  expect(await split(`${'['.repeat(100_000)}\n${LINE}`)).toEqual(['1 nested more than 16 deep', '2 whole']);
});

test('the size limit is on each record, however it is laid out', async () => {
  const tooLong = `longer than the limit of ${WIRE_LIMITS.recordBytes} bytes`;
  const huge = { ...RECORD, padding: Array(300).fill('x'.repeat(1000)) };
  expect(await split(`${JSON.stringify(huge)}\n${LINE}`)).toEqual([`1 ${tooLong}`, '2 whole']);
  expect(await split(`${JSON.stringify(huge, null, 1)}\n${LINE}`)).toEqual([`1 ${tooLong}`, `${HEIGHT + 303} whole`]);

  const many = await split(`${LINE}\n`.repeat(600));
  expect(600 * LINE.length).toBeGreaterThan(WIRE_LIMITS.recordBytes);
  expect(many).toEqual(Array.from({ length: 600 }, (_, index) => `${index + 1} whole`));
});
