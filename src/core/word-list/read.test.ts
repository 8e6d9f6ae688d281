import { describe, expect, it } from 'vitest';
import { MAX_LIST_BYTES, MAX_LIST_WORDS, readWordList } from './index.js';

async function read(input, choices?) {
  const reading = await readWordList(input, choices);
  if (!reading.ok) throw new Error(reading.problem);
  return reading;
}
const asked = async (input, choices?) => (await read(input, choices)).questions.map(({ about }) => about);
const bytes = (text) => Buffer.from(text, 'latin1');
const FOUR = ['apple', 'ice cream', 'moon', 'tiger'];

describe('forms that leave no doubt', async () => {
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
    ['a JSON string of words', '{"name":"Party","words":"apple, ice cream, moon, tiger"}'],
    ['a YAML list', '---\n- apple\n- "ice cream"\n- moon # bright\n- tiger'],
    ['a YAML key', 'name: Party\nlanguage: en\nwords:\n  - apple\n  - ice cream\n  - moon\n  - tiger'],
    ['a YAML flow list', 'title: Party\nwords: [apple, ice cream, moon, tiger]'],
    ['a YAML block', 'name: Party\nwords: |\n  apple\n  ice cream\n  moon\n  tiger'],
    ['YAML records', FOUR.map((word) => `- word: ${word}\n  level: easy`).join('\n')],
    ['TOML', '[pack]\nname = "Party"\nwords = [\n  "apple", "ice cream",\n  "moon", "tiger",\n]'],
    ['Python', '#!/usr/bin/env python\nimport random\nWORDS = ("apple", "ice cream",  # it\'s cold\n "moon", "tiger")'],
    ['a long Python string', 'WORDS = """\napple\nice cream\nmoon\ntiger\n""".splitlines()'],
    ['Java', 'class A {\n  static String[] WORDS = {"apple", "ice cream", "moon", "tiger"};\n}'],
    ['Go', 'package a\nimport "fmt"\nvar Words = []string{\n\t"apple",\n\t"ice cream",\n\t"moon",\n\t"tiger",\n}'],
    ['PHP', "<?php\n$words = array('apple', 'ice cream', 'moon', 'tiger');"],
    ['Rust', 'pub const WORDS: [&str; 4] = ["apple", "ice cream", "moon", "tiger"];'],
    [
      'a module',
      "'use strict';\n/* Don't sort */\nconst list = ['apple', 'ice\\u0020cream', 'moon', 'tiger'];\nexport { list };",
    ],
    ['a Python set', '{"apple", "ice cream", "moon", "tiger"}'],
    ['counts in front', '31 apple\n9 ice cream\n8 moon\n2 tiger'],
    ['slashes', 'apple / ice cream / moon / tiger'],
    ['calls', FOUR.map((word) => `words.add("${word}");`).join('\n')],
    ['SQL', "-- Seed\nINSERT INTO words (word) VALUES ('apple'), ('ice cream'),\n('moon'), ('tiger');"],
    ['XML', `<?xml version="1.0"?>\n<array name="x">${FOUR.map((word) => `<item>${word}</item>`).join('')}</array>`],
    ['an HTML list', `<h1>Party</h1>\n<ul>\n${FOUR.map((word) => `<li class="a">${word}</li>`).join('\n')}\n</ul>`],
    ['numbered properties', FOUR.map((word, index) => `word${index}="${word}"`).join('\n')],
    ['quotes and stops', '%% Party\n"apple".\n"ice cream".\n"moon".\n"tiger".'],
    ['ruled headings', '== Food ==\napple\nice cream\n--- Other ---\nmoon\ntiger'],
    ['brackets without quotes', '[apple, ice cream, moon, tiger]'],
  ])('%s', async (_, text) => {
    expect(await read(text)).toMatchObject({ words: FOUR, questions: [] });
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
  ])('keeps odd entries whole: %s', async (...words) => {
    expect((await read(words.join('\n'))).words).toEqual(words);
    expect((await read(JSON.stringify(words))).words).toEqual(words);
  });

  it('keeps separators and quotes inside quoted cells', async () => {
    expect((await read('"Paris, Texas","a ""b""","two\nlines",moon')).words).toEqual([
      'Paris, Texas',
      'a "b"',
      'two lines',
      'moon',
    ]);
  });

  it('says what it dropped and why', async () => {
    const long = 'x'.repeat(41);
    expect(await read(`Party\nid,word,level\n1,Apple,5\n2,APPLE,\n3,${long},\n4,caf\ufffd,`)).toMatchObject({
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

  it.each(['id,word', 'id,word,category\n1,,food\n2,,sky\n3,,zoo'])(
    'finds no words under an empty header',
    async (text) => {
      expect((await read(text)).words).toEqual([]);
    },
  );
});

describe('doubts', async () => {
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
    ['header', 'party_pack_en\napple\nice cream\nmoon\ntiger'],
    ['column', 'apple,苹果\nice cream,冰淇淋\nmoon,月亮\ntiger,老虎'],
    ['column', 'word_en;word_de\napple;Apfel\nice cream;Eis\nmoon;Mond\ntiger;Tiger'],
    ['column', '[{"name":"A","words":["apple","ice cream"]},{"name":"B","words":["moon","tiger"]}]'],
    ['column', '{"en":{"words":["apple","ice cream","moon","tiger"]},"de":{"words":["Apfel","Eis","Mond","Tiger"]}}'],
    ['column', 'var easy = ["apple", "ice cream"];\nvar hard = ["moon", "tiger"];'],
    ['separator', 'apple (fruit)\nice cream (sweet)\nmoon (rock)\ntiger (cat)'],
    ['separator', 'apple: red, round\nice cream: cold, sweet\nmoon: far, pale\ntiger: big, wild'],
    ['column', '{"k1":"apple","k2":"ice cream","k3":"moon","k4":"tiger"}'],
    ['separator', 'apple 31\nice cream 9\nmoon 8\ntiger 2'],
    ['separator', 'apple, ice cream; moon, tiger'],
    ['separator', 'apple   ice cream   moon   tiger'],
    ['separator', 'apple "ice cream" moon tiger'],
  ])('gives the best reading and asks about the %s: %j', async (about, text) => {
    expect((await read(text)).words).toEqual(FOUR);
    expect(await asked(text)).toContain(about);
  });

  it('keeps a comma inside one of many lines, and asks', async () => {
    const text = 'apple\nParis, Texas\nmoon\ntiger';
    expect((await read(text)).words).toEqual(['apple', 'Paris, Texas', 'moon', 'tiger']);
    expect((await read(text, { separator: 'comma' })).words).toEqual(['apple', 'Paris', 'Texas', 'moon', 'tiger']);
    expect(await asked(text)).toEqual(['separator']);
  });

  it('reads a grid of words between spaces', async () => {
    expect((await read('apple moon tiger\nlemon piano robot\nwhale bridge castle')).words).toHaveLength(9);
  });

  it('keeps the rows above a stray blank line', async () => {
    expect((await read('a1,b1\na2,b2\n\na3,b3\na4,b4\na5,b5\na6,b6')).words).toHaveLength(12);
  });

  it('does not cut phrases at their spaces', async () => {
    const phrases = ['Rock, Paper, Scissors', 'Salt and Pepper', 'Tom & Jerry'];
    expect(await read(phrases.join('\n'))).toMatchObject({ words: phrases });
    const titles = ['The Lord of the Rings', 'Gone with the Wind again', 'Alice in Wonderland and more'];
    expect(await read(titles.join('\n'))).toMatchObject({ words: titles });
  });

  it('keeps the title of a list with spaces out of its words', async () => {
    expect(await read('Party night\napple moon tiger lemon piano robot whale')).toMatchObject({
      title: 'Party night',
      words: ['apple', 'moon', 'tiger', 'lemon', 'piano', 'robot', 'whale'],
    });
  });

  it('does not take a grid of placeholders for headers', async () => {
    expect((await read('word1,word2\nword3,word4\nword5,word6')).words).toHaveLength(6);
  });

  it('reads spaced words past a stray comma', async () => {
    const words = Array.from({ length: 40 }, (_, index) => `word${index}`);
    expect((await read(words.join(' ').replace('word20', 'word20,'))).words).toEqual(words);
  });

  it('describes each column, and keeps the question once it is answered', async () => {
    const reading = await read('English,Deutsch\napple,Apfel\nmoon,Mond', { column: '2' });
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

  it('gives a supposed header back on request', async () => {
    expect((await read('word\napple', { header: 'no' })).words).toEqual(['word', 'apple']);
  });

  it('ignores answers that it never offered', async () => {
    const nonsense = { encoding: 'x', separator: 'constructor', column: '99', header: 'maybe' };
    expect((await read(bytes('apple,ice cream\nmoon,tiger'), nonsense)).words).toEqual(FOUR);
  });
});

describe('doubtful words', () => {
  const PLAIN = 'apple moon tiger lemon piano robot whale anchor bridge castle dragon engine'.split(' ');
  const doubtsAbout = async (word) => (await read([...PLAIN, word].join('\n'))).doubtful;

  it.each([
    ['code', ['say "hi"', "'quoted'", '</body>', 'x = 1', 'words];', 'snake_case', 'Tom &amp; Jerry', 'done)']],
    ['marker', ['-dash', '=sign', '#tag', '*star', '7. seven', 'stopped.']],
    ['heading', ['More party words']],
    ['several', ['cat, dog', 'cat - a pet', 'cat (pet)', 'this is a whole sentence here']],
    ['garbled', ['cafÃ©', 'Br?cke', 'çàìîê', '¯ó³w³a']],
    ['stray', ['42', '&', 'ключ']],
  ])('names %s', async (reason, words) => {
    for (const word of words) expect(await doubtsAbout(word)).toEqual([{ word, reason }]);
  });

  it.each([
    'Dr. No',
    "jack-o'-lantern",
    "'til",
    'R2-D2',
    'AC/DC',
    'C++',
    'U.S.A.',
    'Tom & Jerry',
    'café',
    '🐱',
    '50 Cent',
  ])('trusts %s', async (word) => expect(await doubtsAbout(word)).toEqual([]));
});

describe('problems', async () => {
  const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index}`).join('\n');

  it.each([
    ['empty', ''],
    ['empty', ' \n,,\n'],
    ['empty', '[]'],
    ['broken-json', '["apple", "moon'],
    ['broken-json', '{"words": ["apple" "moon"]}'],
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
  ])('%s (%#)', async (problem, input) => {
    expect(await readWordList(input)).toEqual({ ok: false, problem });
  });

  it('accepts a list at every limit', async () => {
    expect((await read(numbered(MAX_LIST_WORDS).padEnd(MAX_LIST_BYTES, '\n'))).words).toHaveLength(MAX_LIST_WORDS);
    expect((await read(`${'x'.repeat(40)}\n${'👨‍👩‍👧'.repeat(40)}`)).words).toHaveLength(2);
  });
});
