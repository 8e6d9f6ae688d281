import { expect, test } from 'vitest';
import { isValidKey } from '../../../../core/engine/index.js';
import { afterGame, bankOf, faceOf, freshBox, winningScore, withKey } from './box-game.js';

const [a, b] = [freshBox('k7q2m9x4p1', 'a'), freshBox('k7q2m9x4p1', 'b')];

test('two phones with one code show the two faces of one key, each the right way up', () => {
  const keys = [1, 2, 3].map((number) => ({
    a: faceOf(withKey(a, number)),
    b: faceOf(withKey({ ...b, opposite: false }, number)),
  }));
  expect(keys.every(isValidKey)).toBe(true);
  expect(new Set(keys.map((key) => key.a)).size).toBe(3);
  expect([...faceOf(b)].reverse().join('')).toBe(keys[0].b);
});

test('the bank and the score follow the rules of the mission', () => {
  const berlin = { ...a, city: 'Berlin', spent: ['mistake', 'stop', 'mistake', 'mistake', 'penalty'] as const };
  expect(bankOf(berlin).bank).toEqual({ turnsLeft: 5, mistakesLeft: 0 });
  expect(winningScore(berlin)).toBe(3 * 4 + 2);
  expect(winningScore({ ...a, spent: Array(9).fill('stop') })).toBe(8);
  expect(afterGame(berlin, 14)).toMatchObject({
    number: 2,
    spent: [],
    campaign: { Berlin: { attempts: 1, bestScore: 14 } },
  });
});
