import { expect, test } from 'vitest';
import { entriesOf, splitHints } from './entries.js';

const read = (...words) => ({ words, doubtful: [] });
const kept = (entries) =>
  entries.filter(({ removed }) => !removed).map(({ word, hint }) => [word, hint].join(' ').trim());

test.each([
  ['Biscuit: our dog\nRome', 'Biscuit\nRome', { biscuit: 'our dog' }],
  ['Star Wars: A New Hope', 'Star Wars: A New Hope', {}],
  ['Pets: cat, dog', 'Pets: cat, dog', {}],
  ['12:30', '12:30', {}],
])('the hints in %j', (text, words, hints) => {
  expect(splitHints(text)).toEqual({ words, hints: new Map(Object.entries(hints)) });
});

test('a saved word that is typed again is there once, and takes a typed hint', () => {
  const saved = { words: ['Biscuit', 'Luna'], hints: [{ word: 'Luna', text: 'our cat' }] };
  const entries = entriesOf(saved, read('BISCUIT', 'Rome'), splitHints('BISCUIT: our dog').hints, []);
  expect(kept(entries)).toEqual(['Biscuit our dog', 'Luna our cat', 'Rome']);
});

test('a saved word that was removed or changed can be added again', () => {
  const edits = [
    ['saved cat', { word: 'cat', hint: '', removed: true }],
    ['saved dog', { word: 'hound', hint: '' }],
  ] as const;
  const saved = { words: ['cat', 'dog'] };
  expect(kept(entriesOf(saved, undefined, new Map(), edits))).toEqual(['hound']);
  expect(kept(entriesOf(saved, read('cat', 'dog'), new Map(), edits))).toEqual(['cat', 'hound', 'dog']);
});
