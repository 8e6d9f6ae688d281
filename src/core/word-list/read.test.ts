import { describe, expect, it } from 'vitest';
import { MAX_LIST_BYTES, MAX_LIST_WORDS, readWordList } from './index.js';

function read(input, choices?) {
  const reading = readWordList(input, choices);
  if (!reading.ok) throw new Error(reading.problem);
  return reading;
}
const asked = (input, choices?) => read(input, choices).questions.map(({ about }) => about);
const bytes = (text) => Buffer.from(text, 'latin1');
const FOUR = ['apple', 'ice cream', 'moon', 'tiger'];

describe('forms that leave no doubt', () => {
  it.each([
    ['lines', 'apple\nice cream\nmoon\ntiger\n'],
    ['old Mac line ends', 'apple\rice cream\rmoon\rtiger'],
    ['stray spaces and blank lines', '\n  apple \n\n\tice \u00a0cream\n \n\nmoon\u200b\ntiger'],
    ['commas', 'apple, ice cream,moon ,tiger,'],
    ['a sentence', 'apple, ice cream, moon, tiger.'],
    ['ideographic commas', 'apple、ice cream，moon、tiger'],
    ['semicolons', 'apple; ice cream; moon; tiger'],
    ['tabs', 'apple\tice cream\tmoon\ttiger'],
    ['pipes', 'apple | ice cream | moon | tiger'],
    ['a comma after each line', 'apple,\nice cream,\nmoon,\ntiger'],
    ['quotes after spaces', '"apple", "ice cream", "moon", "tiger"'],
    ['single quotes', "'apple', 'ice cream', 'moon', 'tiger'"],
    ['curly quotes', '“apple”, “ice cream”, “moon”, “tiger”'],
    ['a label in front', 'My words: apple, ice cream, moon, tiger'],
    ['labelled lines', 'Food: apple, ice cream\nOther: moon, tiger'],
    ['numbers', '1. apple\n2) ice cream\n3.moon\n(4) tiger'],
    ['bare numbers', '1 apple\n2 ice cream\n3 moon\n4 tiger'],
    ['numbers in one line', '1. apple 2. ice cream 3. moon 4. tiger'],
    ['numbers and commas', '1. apple, 2. ice cream, 3. moon, 4. tiger'],
    ['numbers from a word processor', '1.\tapple\n2.\tice cream\n3.\tmoon\n4.\ttiger'],
    ['bullets from a word processor', '•\tapple\n•\tice cream\n•\tmoon\n•\ttiger'],
    ['bullets', '- apple\n* ice cream\n•moon\n- [x] tiger'],
    ['tight bullets', '-apple\n-ice cream\n-moon\n-tiger'],
    ['letters', 'a. apple\nb. ice cream\nc. moon\nd. tiger'],
    ['a title over bullets', 'Party\n- apple\n- ice cream\n- moon\n- tiger'],
    ['headings between bullets', 'Food\n- apple\n- ice cream\n\nOther things\n- moon\n- tiger'],
    ['headings with colons', 'Food:\napple\nice cream\nOther:\nmoon\ntiger'],
    ['Markdown', '```\n# Party\napple\nice cream\n## More\nmoon\ntiger\n```'],
    ['a Markdown table', '| # | Word |\n|--|:-:|\n| 1 | apple |\n| 2 | ice cream |\n| 3 | moon |\n| 4 | tiger |'],
    ['row numbers', '1,apple\n2,ice cream\n3,moon\n4,tiger'],
    ['an unknown header over row numbers', 'Lfd;Ding\n1;apple\n2;ice cream\n3;moon\n4;tiger'],
    ['a missing first row number', 'id,word\n,apple\n2,ice cream\n3,moon\n4,tiger'],
    ['a title, a header and a total', 'Party,\n,\nid,word\n1,apple\n2,ice cream\n3,moon\n4,tiger\nTotal,4'],
    ['a second header row', 'id,word\n(number),(text)\n1,apple\n2,ice cream\n3,moon\n4,tiger'],
    ['a declared separator', 'sep=;\nword;level\napple;1\nice cream;1\nmoon;3\ntiger;2'],
    ['a column of notes', 'Notes;Word\nred, round;apple\ncold;ice cream\n;moon\nbig, wild;tiger'],
    ['a JSON array', '["apple","ice cream",null,"moon","","tiger"]'],
    ['a JSON object', '{"id":"p","tags":["fun","fun"],"words":["apple","ice cream","moon","tiger"]}'],
    ['JSON objects', JSON.stringify(FOUR.map((word, id) => ({ id, category: 'any', word })))],
    ['JSON Lines', FOUR.map((text) => JSON.stringify({ text })).join('\n')],
    ['JSON keyed by number', JSON.stringify({ ...FOUR })],
    ['JSON keyed by word', '{"apple":3,"ice cream":1,"moon":4,"tiger":1}'],
    ['source code', "export const WORDS = [\n'apple', // red\n'ice cream', \"moon\", 'tiger',\n];"],
    ['brackets without quotes', '[apple, ice cream, moon, tiger]'],
  ])('%s', (_, text) => {
    expect(read(text)).toMatchObject({ words: FOUR, questions: [] });
  });

  it.each([
    ['<script>', '=SUM(A1)', '#hashtag', 'C#', '-ism', '__proto__'],
    ['007', '1984', '50 Cent', '3.14', '1. FC Köln', 'moon'],
    ['1', '2', '3', '4'],
    ['Word 1', 'Word 2', 'Word 3', 'Word 4'],
    ['"Weird Al', 'moon', '12" single', "'til", 'tiger'],
    ['[redacted]', 'Mission: Impossible', 'moon', 'tiger'],
    ['👨‍👩‍👧‍👦', '❤️', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'می\u200cخواهم', 'שלום עולם'],
    ['kır', 'kir', 'papa', 'papá'],
  ])('keeps odd entries whole: %s', (...words) => {
    expect(read(words.join('\n')).words).toEqual(words);
    expect(read(JSON.stringify(words)).words).toEqual(words);
  });

  it('keeps separators and quotes inside quoted cells', () => {
    expect(read('"Paris, Texas","a ""b""","two\nlines",moon').words).toEqual([
      'Paris, Texas',
      'a "b"',
      'two lines',
      'moon',
    ]);
  });

  it('says what it dropped and why', () => {
    const long = 'x'.repeat(41);
    expect(read(`Party\nid,word,level\n1,Apple,5\n2,APPLE,\n3,${long},\n4,caf\ufffd,`)).toMatchObject({
      title: 'Party',
      words: ['Apple'],
      dropped: [
        ...['Party', 'id', 'word', 'level'].map((text) => ({ text, reason: 'header' })),
        { text: '1', reason: 'row-number' },
        { text: '5', reason: 'other-column' },
        ...['2', '3', '4'].map((text) => ({ text, reason: 'row-number' })),
        { text: 'APPLE', reason: 'repeat' },
        { text: long, reason: 'too-long' },
        { text: 'caf\ufffd', reason: 'unreadable' },
      ],
    });
  });

  it.each(['id,word', 'id,word,category\n1,,food\n2,,sky\n3,,zoo'])('finds no words under an empty header', (text) => {
    expect(read(text).words).toEqual([]);
  });
});

describe('doubts', () => {
  it.each([
    ['header', 'word\napple\nice cream\nmoon\ntiger'],
    ['header', 'Party\n\napple\nice cream\nmoon\ntiger'],
    ['header', 'Our party words\napple\nice cream\nmoon\ntiger'],
    ['header', 'Party\napple, ice cream, moon, tiger'],
    ['header', 'Fun, games and more\n\napple\nice cream\nmoon\ntiger'],
    ['column', 'apple,ice cream\nmoon,tiger'],
    ['column', 'English,Deutsch\napple,Apfel\nice cream,Eis\nmoon,Mond\ntiger,Tiger'],
    ['column', 'thing,apple\nthing,ice cream\nthing,moon\nthing,tiger'],
    ['column', '{"food":["apple","ice cream"],"other":["moon","tiger"]}'],
    ['column', '{"en":["apple","ice cream","moon","tiger"],"de":["Apfel","Eis","Mond","Tiger"]}'],
    ['column', '{"apple":"a fruit","ice cream":"a sweet","moon":"a rock","tiger":"a cat"}'],
    ['column', '[["apple","ice cream"],["moon","tiger"]]'],
    ['separator', 'apple - a fruit\nice cream - cold, sweet\nmoon - a rock\ntiger - a cat'],
    ['separator', 'apple 31\nice cream 9\nmoon 8\ntiger 2'],
    ['separator', 'apple, ice cream; moon, tiger'],
    ['separator', 'apple   ice cream   moon   tiger'],
    ['separator', 'apple "ice cream" moon tiger'],
  ])('gives the best reading and asks about the %s: %j', (about, text) => {
    expect(read(text).words).toEqual(FOUR);
    expect(asked(text)).toContain(about);
  });

  it('keeps a comma inside one of many lines, and asks', () => {
    const text = 'apple\nParis, Texas\nmoon\ntiger';
    expect(read(text).words).toEqual(['apple', 'Paris, Texas', 'moon', 'tiger']);
    expect(read(text, { separator: 'comma' }).words).toEqual(['apple', 'Paris', 'Texas', 'moon', 'tiger']);
    expect(asked(text)).toEqual(['separator']);
  });

  it('keeps the title of a list with spaces out of its words', () => {
    expect(read('Party night\napple moon tiger lemon piano robot whale')).toMatchObject({
      title: 'Party night',
      words: ['apple', 'moon', 'tiger', 'lemon', 'piano', 'robot', 'whale'],
    });
  });

  it('does not take a grid of placeholders for headers', () => {
    expect(read('word1,word2\nword3,word4\nword5,word6').words).toHaveLength(6);
  });

  it('reads spaced words past a stray comma', () => {
    const words = Array.from({ length: 40 }, (_, index) => `word${index}`);
    expect(read(words.join(' ').replace('word20', 'word20,')).words).toEqual(words);
  });

  it('describes each column, and keeps the question once it is answered', () => {
    const reading = read('English,Deutsch\napple,Apfel\nmoon,Mond', { column: '2' });
    expect(reading.words).toEqual(['Apfel', 'Mond']);
    expect(reading.questions).toEqual([
      {
        about: 'column',
        chosen: '2',
        options: [
          { value: 'all', count: 4, sample: ['apple', 'Apfel', 'moon', 'Mond'] },
          { value: '1', label: 'English', count: 2, sample: ['apple', 'moon'] },
          { value: '2', label: 'Deutsch', count: 2, sample: ['Apfel', 'Mond'] },
        ],
      },
    ]);
  });

  it('gives a supposed header back on request', () => {
    expect(read('word\napple', { header: 'no' }).words).toEqual(['word', 'apple']);
  });

  it('ignores answers that it never offered', () => {
    const nonsense = { encoding: 'x', separator: 'constructor', column: '99', header: 'maybe' };
    expect(read(bytes('apple,ice cream\nmoon,tiger'), nonsense).words).toEqual(FOUR);
  });
});

describe('problems', () => {
  const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index}`).join('\n');

  it.each([
    ['empty', ''],
    ['empty', ' \n,,\n'],
    ['empty', '[]'],
    ['broken-json', '["apple", "moon'],
    ['broken-json', '{"words": ["apple" "moon"]}'],
    ['spreadsheet', bytes('PK\x03\x04\x14\0\0\0xl/workbook.xml')],
    ['spreadsheet', bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')],
    ['document', bytes('PK\x03\x04\x14\0\0\0word/document.xml')],
    ['document', bytes('%PDF-1.7\n')],
    ['document', bytes('{\\rtf1\\ansi apple}')],
    ['picture', bytes('\x89PNG\r\n\x1a\n')],
    ['picture', bytes(`\xff\xd8\xff${'x'.repeat(2 * MAX_LIST_BYTES)}`)],
    ['binary', Uint8Array.from({ length: 999 }, (_, index) => (index * index * 7 + index) % 251)],
    ['binary', new Uint8Array(100)],
    ['too-big', new Uint8Array(MAX_LIST_BYTES + 1)],
    ['too-big', 'я'.repeat(MAX_LIST_BYTES / 2 + 1)],
    ['too-many-words', numbered(MAX_LIST_WORDS + 1)],
  ])('%s (%#)', (problem, input) => {
    expect(readWordList(input)).toEqual({ ok: false, problem });
  });

  it('accepts a list at every limit', () => {
    expect(read(numbered(MAX_LIST_WORDS).padEnd(MAX_LIST_BYTES, '\n')).words).toHaveLength(MAX_LIST_WORDS);
    expect(read(`${'x'.repeat(40)}\n${'👨‍👩‍👧'.repeat(40)}`).words).toHaveLength(2);
  });
});
