import { expect, test } from 'vitest';
import { readJson } from './read.js';

const listOf = (item: string) => `[${Array(100_000).fill(item)}]`;

test('a text that would swell in memory is refused, and the densest real one is not', () => {
  expect(readJson(listOf('{}'))).toEqual({ code: 'bad-request', detail: 'too many objects and arrays for its size' });
  expect(readJson(listOf('{"by":"a","type":"stop"}'))).toHaveProperty('value.length', 100_000);
  expect(readJson(listOf('"{}[]"'))).toHaveProperty('value.length', 100_000);
});
