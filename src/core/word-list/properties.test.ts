import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanEntry, entryKey, entryLength, MAX_LIST_BYTES, MAX_WORD_LENGTH, readWordList, writeCsv } from './index.js';

const POOL = [
  ...'apple anchor bridge castle dragon engine forest ghost harbor island jungle knight lemon mirror'.split(' '),
  ...'needle ocean piano queen robot shadow tiger violin whale yacht zebra name date set level total'.split(' '),
  ...['ice cream', 'New York', 'Loch Ness monster', 'T-Rex', "jack-o'-lantern", 'R2-D2', 'Dr. No', '007', '<b>'],
  ...['=SUM(A1)', 'café', 'Brücke', 'ışık', 'ключ', '電車', 'שלום', 'می\u200cروم', '👩‍🚀'],
];

const quoted = (word) => `"${word}"`;
const rowsOf = (words, width) =>
  Array.from({ length: Math.ceil(words.length / width) }, (_, row) => words.slice(row * width, (row + 1) * width));
const grid = (words, width, separator) =>
  rowsOf(words, width)
    .map((row) => Array.from({ length: width }, (_, column) => row[column] ?? '').join(separator))
    .join('\n');
const lines = (words, line) => words.map((word, index) => line(word, index + 1)).join('\n');

const FORMS = {
  lines: (words) => words.join('\n'),
  'spaced lines': (words) => lines(words, (word) => `  ${word} \n`),
  repeats: (words) => [...words, ...words].join('\n'),
  'one line': (words, separator) => words.join(`${separator} `),
  'quoted line': (words, separator) => words.map(quoted).join(separator),
  wrapped: (words, separator) => lines(rowsOf(words, 7), (row) => row.join(`${separator} `) + separator),
  spaces: (words) => words.map((word) => (word.includes(' ') ? quoted(word) : word)).join(' '),
  grid: (words, separator) => grid(words, 5, separator),
  'titled grid': (words, separator) => `Party${separator.repeat(3)}\n${grid(words, 4, separator)}`,
  'numbered rows': (words, separator) => lines(words, (word, n) => `${n}${separator}${word}`),
  table: (words, separator) =>
    `Party night\n\n"No."${separator}"Word"${separator}"Notes"\n${lines(words, (word, n) => [n, word, 'a, b; c'].map(quoted).join(separator))}`,
  numbered: (words) => lines(words, (word, n) => `${n}. ${word}`),
  bulleted: (words) => `Party\n${lines(words, (word) => `• ${word}`)}`,
  array: (words) => JSON.stringify(words),
  object: (words) => JSON.stringify({ name: 'Party', words }, null, 2),
  objects: (words) => JSON.stringify(words.map((text, id) => ({ id, text, used: false }))),
};
const ENCODERS = {
  pasted: (text) => text,
  'utf-8': (text) => Buffer.from(text),
  'utf-8 with mark': (text) => Buffer.from(`\ufeff${text}`),
  decomposed: (text) => Buffer.from(text.normalize('NFD')),
  'utf-16le': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'utf-16be': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

it.each(Object.keys(FORMS))('gives the same words for a list saved as %s', async (form) => {
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(POOL, { minLength: 25 }),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom(...Object.keys(ENCODERS)),
      async (words, separator, lineEnd, encoder) => {
        const file = ENCODERS[encoder](FORMS[form](words, separator).replaceAll('\n', lineEnd));
        expect(await readWordList(file)).toMatchObject({ words });
      },
    ),
    { seed: 4, numRuns: 50 },
  );
});

async function expectSound(input) {
  const reading = await readWordList(input);
  if (!reading.ok) {
    expect(reading.problem).not.toBe('too-big');
    return undefined;
  }
  const { words } = reading;
  expect(words.filter((word) => !word || cleanEntry(word) !== word || entryLength(word) > MAX_WORD_LENGTH)).toEqual([]);
  expect(new Set(words.map(entryKey)).size).toBe(words.length);
  return reading;
}

const PIECES = [
  ...'\n\n\n,,;\t| "\'[]{}:#-*\\/.1a\u0301\u200c\u200d\0\ud800я👩',
  'word',
  'id',
  '2. ',
  'sep=',
  '"a":',
  '\r\n',
];

it('gives a sound reading of any input, whose options do as they say', async () => {
  const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: text, weight: 12 }, fc.uint8Array({ maxLength: 60 }), fc.json()),
      async (input) => {
        for (const { about, chosen, options } of (await expectSound(input))?.questions ?? []) {
          expect(options.map(({ value }) => value)).toContain(chosen);
          for (const { value, count } of options.slice(0, 3))
            expect((await readWordList(input, { [about]: value })).words).toHaveLength(count);
        }
      },
    ),
    { seed: 4, numRuns: 600 },
  );
});

it('reads a downloaded list back to the same words, and leaves a spreadsheet no formula', async () => {
  const word = fc
    .string({ unit: fc.constantFrom(...PIECES, ...'=+@'), maxLength: 5 })
    .map(cleanEntry)
    .filter(Boolean);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(word, { minLength: 1, selector: entryKey }), async (words) => {
      const csv = await writeCsv(words);
      expect(csv).not.toMatch(/^"?[=+\-@]/m);
      expect(await readWordList(Buffer.from(csv))).toMatchObject({ words, dropped: [], questions: [] });
    }),
    { seed: 4, numRuns: 300 },
  );
  expect(await readWordList("word\n'=1+1\n'til")).toMatchObject({ words: ['=1+1', "'til"] });
});

// Quadratic work at this size would take many minutes, so finishing in time is the check.
it.each([
  ['', '['],
  ['[', '{"a":'],
  ['["', '\\"'],
  ['["a",', ' '],
  ['["a"', '/*'],
  ['', '"'],
  ['', '"a"b,'],
  ['', ' "a\n'],
  ['', ','],
  ['a', '\r'],
  ['a', ' '],
  ['', '1'],
  ['', 'a: '],
  ['a', '\u0301\u0323'],
  ['', '\u200c\u200d'],
  ['a:\n', '- b\n'],
  ['a:\n', ' b: c\n'],
  ['', '\n'],
  ['a = [', "'b' c "],
  ['<a>', '<a b'],
  ['', 'a,b,c,d,e,f,g,h,i,j,k,l\n'],
])('finishes on %j followed by %j for a quarter of the size limit', async (start, unit) => {
  await expectSound(start + unit.repeat(Math.floor((MAX_LIST_BYTES / 4 - start.length) / Buffer.byteLength(unit))));
});

it('finishes on noise at the size limit', async () => {
  const noise = fc.sample(fc.constantFrom(...PIECES.filter((piece) => piece !== '\0')), { seed: 4, numRuns: 9973 });
  await expectSound(Buffer.alloc(MAX_LIST_BYTES, noise.join('')));
});
