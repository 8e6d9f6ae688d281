import { expect, test } from 'vitest';
import { readTypedClue } from './typed-clue.js';

test.each([
  ['zeppelin 3', 'zeppelin', 3],
  ['zeppelin:3', 'zeppelin', 3],
  ['  zeppelin : 0 ', 'zeppelin', 0],
  ['zeppelin, 9', 'zeppelin', 9],
  ['zeppelin - 3', 'zeppelin', 3],
  // A phone makes a full stop of two spaces.
  ['zeppelin 3. ', 'zeppelin', 3],
  ['R2D2 2', 'R2D2', 2],
  ['007:1', '007', 1],
  ['飛行船　３', '飛行船', 3],
  ['بالن، ۴', 'بالن', 4],
  ['منطاد ٧', 'منطاد', 7],
])('%j has its number', (text, word, count) => {
  expect(readTypedClue(text)).toEqual({ word, count });
});

test.each(['zeppelin', 'R2D2', '007', '7', ':7', 'B2', 'catch-22', 'Apollo 13', ''])('%j stays a word', (text) => {
  expect(readTypedClue(text)).toEqual({ word: text });
});

test('what is typed on the way to a number is no part of the word', () => {
  expect(['zeppelin ', 'zeppelin:', 'zeppelin, '].map(readTypedClue)).toEqual(Array(3).fill({ word: 'zeppelin' }));
});

test.each([
  ['zeppelin3', 'zeppelin'],
  ['zeppelin-3', 'zeppelin'],
  ['MP3', 'MP'],
])('only the player can say what %j is', (text, word) => {
  expect(readTypedClue(text)).toEqual({ word: text, perhaps: { word, count: 3 } });
});
