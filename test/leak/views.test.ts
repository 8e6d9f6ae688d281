import { expect, test } from 'vitest';
import { boardView, CARDS, decide, isValidKey, viewFor } from '../../src/core/engine/index.js';
import { statesOf, twins } from './twins.js';

const MOVES = [
  { type: 'clue', word: 'zzyzx', count: 1, intended: CARDS },
  { type: 'stop' },
  { type: 'penalty' },
  ...CARDS.map((card) => ({ type: 'guess', card })),
];

test.each(['a', 'b', null])('reader %s gets the same views and refusals in twin games', (reader) => {
  const seenIn = (state) =>
    reader ? [viewFor(state, reader), MOVES.map((move) => decide(state, reader, move).refusal)] : boardView(state);
  const pairs = Array.from({ length: 100 }, (_, index) => twins(`views ${index}`, reader)).filter(Boolean);
  expect(pairs.length).toBeGreaterThan(80);
  for (const pair of pairs) {
    const [one, other] = pair.map((script) => statesOf(script).map((state) => JSON.stringify(seenIn(state))));
    expect(isValidKey(pair[1].key)).toBe(true);
    expect(other).toEqual(one);
  }
});
