import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { MAX_LIST_WORDS, readWordList } from './index.js';
import { MAX_UNPACKED_BYTES } from './workbook.js';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const cell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
const sheet = (rows) =>
  rows
    .map(
      (row, at) =>
        `<row r="${at + 1}">${row.map((text, column) => cell('ABC'[column] + (at + 1), text)).join('')}</row>`,
    )
    .join('');

function workbook(...sheets) {
  const each = (element) => sheets.map((_, at) => element(at)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((at) => `<sheet name="S${at}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, at) => [`xl/${at}.xml`, `<worksheet><sheetData>${rows}</sheetData></worksheet>`]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}

it('reads the column of words on every sheet, and lets one be chosen', async () => {
  const file = workbook(
    sheet([['Party'], ['Word', 'Note'], ['apple', 'red'], ['moon', 'far']]),
    '',
    sheet([
      ['No', 'Word'],
      ['1', 'tiger'],
    ]),
  );
  expect(await readWordList(file)).toMatchObject({ title: 'Party', words: ['apple', 'moon', 'tiger'] });
  expect(await readWordList(file, { column: '4' })).toMatchObject({ words: ['tiger'] });
});

it('leaves out a sheet of notes', async () => {
  const words = Array.from({ length: 25 }, (_, index) => `w${index}`);
  const file = workbook(sheet([['Made on Friday']]), sheet(words.map((word) => [word])));
  expect(await readWordList(file)).toMatchObject({ words, dropped: [{ text: 'Made on Friday' }] });
});

it('reads the longest list, whatever empty rows lie far below it', async () => {
  const rows = Array.from({ length: MAX_LIST_WORDS }, (_, index) => [`w${index}`]);
  const file = workbook(`${sheet(rows)}<row r="1048576"><c r="Z1048576" s="0"/></row>`);
  expect((await readWordList(file)).words).toEqual(rows.flat());
});

it.each([
  ['too-big', () => workbook(' '.repeat(MAX_UNPACKED_BYTES))],
  ['too-big', () => workbook(`<row>${cell('XFD1048576', 'apple')}</row>`)],
  ['spreadsheet', () => workbook(sheet([['apple']])).subarray(0, 200)],
  ['binary', () => zipSync({ 'words.txt': strToU8('apple') })],
])('refuses a zip file as %s (%#)', async (problem, file) => {
  expect(await readWordList(file())).toEqual({ ok: false, problem });
});
