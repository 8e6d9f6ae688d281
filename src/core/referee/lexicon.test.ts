import { expect, test } from 'vitest';
import { parseLexicon } from './lexicon.js';

test('every section of a lexicon file is read', () => {
  const file = `# A comment
    [words]\r
    hide:nv   paris
    [forms]
    hide:hid,hidden leaf:leaves leave:~s
    [derived]
    teach:~er
    [compounds]
    snow+man kind(er)+garten
    [unrelated]
    eis:~en
    [uninflected]
    evening
    [homographs]
    rose
    [accent-pairs]
    pate`;
  const mapOf = (entries) => new Map(Object.entries(entries));
  expect(parseLexicon(file)).toEqual({
    words: mapOf({ hide: 'nv', paris: '' }),
    forms: mapOf({ hid: ['hide'], hidden: ['hide'], leaves: ['leaf', 'leave'] }),
    roots: mapOf({ teacher: ['teach'] }),
    compounds: mapOf({ snowman: ['snow', 'man'], kindergarten: ['kind', 'garten'] }),
    unrelated: mapOf({ eisen: ['eis'] }),
    uninflected: new Set(['evening']),
    homographs: new Set(['rose']),
    accentPairs: new Set(['pate']),
  });
});

test.each(['\n', '\r\n'])('sorted sections are searched, with %j ending their lines', (end) => {
  const words = ['a', 'ab', 'abc', 'b', 'ba', 'z'];
  const lines = [
    '[sorted words]',
    ...words.map((word) => `${word}:n`),
    '[sorted forms]',
    'leaves:3f,5',
    '[sorted roots]',
    '[sorted compounds]',
    'snowman:4,man',
  ];
  const lexicon = parseLexicon(lines.join(end));
  expect(words.map((word) => lexicon.words.get(word))).toEqual(words.map(() => 'n'));
  expect(['', 'aa', 'c', 'zz', 'a:n'].filter((word) => lexicon.words.has(word))).toEqual([]);
  expect(lexicon.forms.get('leaves')).toEqual(['leaf', 'leave']);
  expect(lexicon.roots.get('leaves')).toBeUndefined();
  expect(lexicon.compounds.get('snowman')).toEqual(['snow', 'man']);
});

test('a file that is no lexicon is answered with the headings it could have', () => {
  expect(() => parseLexicon('hide')).toThrow('expected one of [words], [forms], [derived]');
});
