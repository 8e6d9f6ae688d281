import { expect, test } from 'vitest';
import { KEY } from '../../../test/support/games.js';
import { CARDS, cardsOf, dealKey, isValidKey, sample, seededRandom } from './index.js';

const OVERLAP = { GG: 3, 'G.': 5, GX: 1, '.G': 5, '..': 7, '.X': 1, XG: 1, 'X.': 1, XX: 1 };
const pairsOf = (key) => CARDS.map((card) => key.a[card] + key.b[card]);

function tally(items) {
  const counts = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}

function repeat(times, seed, draw) {
  const random = seededRandom(seed);
  return Array.from({ length: times }, () => draw(random));
}

const chiSquare = (counts, expected) =>
  Object.keys(expected).reduce((sum, kind) => sum + ((counts[kind] ?? 0) - expected[kind]) ** 2 / expected[kind], 0);

test('every deal follows the overlap table, and no two are alike', () => {
  const keys = repeat(300, 'overlap', dealKey);
  for (const key of keys) expect(tally(pairsOf(key))).toEqual(OVERLAP);
  expect(keys.every(isValidKey)).toBe(true);
  expect(new Set(keys.map(({ a, b }) => a + b)).size).toBe(keys.length);
});

test('each kind of cell is equally likely in each position', () => {
  const deals = repeat(10_000, 'positions', dealKey).map(pairsOf);
  const expected = Object.fromEntries(Object.entries(OVERLAP).map(([pair, count]) => [pair, (10_000 * count) / 25]));
  const worst = Math.max(...CARDS.map((card) => chiSquare(tally(deals.map((pairs) => pairs[card])), expected)));
  // With 8 degrees of freedom, a fair deal passes 31.8 once in 10,000 positions.
  expect(worst).toBeLessThan(31.8);
});

test('all six orders of three items are equally likely', () => {
  const orders = tally(repeat(6000, 'orders', (random) => sample([...'xyz'], random).join('')));
  const expected = { xyz: 1000, xzy: 1000, yxz: 1000, yzx: 1000, zxy: 1000, zyx: 1000 };
  expect(chiSquare(orders, expected)).toBeLessThan(25.7);
});

test('a draw that would favour the first item is thrown away', () => {
  const draws = [2 ** 32 - 1, 2 ** 32 - 2];
  expect(sample([...'xyz'], () => draws.shift(), 1)).toEqual(['z']);
});

test('a sample is never longer than its source, which it leaves alone', () => {
  const items = Object.freeze([1, 2, 3]);
  expect(sample(items, seededRandom(''), 5).sort()).toEqual([1, 2, 3]);
  expect(sample(items, seededRandom(''), 0)).toEqual([]);
});

test('a face is read letter by letter', () => {
  expect(cardsOf(KEY.b, 'agent')).toEqual([0, 1, 2, 9, 12, 13, 14, 15, 16]);
  expect(cardsOf(KEY.b, 'assassin')).toEqual([8, 11, 17]);
  expect(cardsOf(KEY.b, 'bystander')).toHaveLength(13);
});

test.each([
  ['the same face twice', { a: KEY.a, b: KEY.a }],
  ['the right counts in the wrong overlap', { a: KEY.a, b: 'GGG......G.XGGGGGXX......' }],
  ['a long first face', { a: `${KEY.a}.`, b: KEY.b }],
  ['a long second face', { a: KEY.a, b: `${KEY.b}.` }],
  ['another letter', { a: KEY.a.replace(/.$/, 'B'), b: KEY.b }],
])('%s is no key', (_, key) => {
  expect(isValidKey(key)).toBe(false);
});

test('a seed gives the same numbers in every release, or an update would change the daily board in mid-day', () => {
  expect(repeat(3, 'daily 2030-03-01', (random) => random())).toEqual([2122248569, 2680133199, 986960686]);
});
