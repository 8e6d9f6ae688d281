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
    uninflected: new Set(['evening']),
    homographs: new Set(['rose']),
    accentPairs: new Set(['pate']),
  });
});

test('a file that is no lexicon is answered with the headings it could have', () => {
  expect(() => parseLexicon('hide')).toThrow('expected one of [words], [forms], [derived]');
});
