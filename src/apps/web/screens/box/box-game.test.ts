import { expect, test } from 'vitest';
import { isValidKey } from '../../../../core/engine/index.js';
import { afterGame, bankOf, faceOf, freshBox, winningScore, withKey, withMission } from './box-game.js';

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

test('a code of the first release keeps its keys', () => {
  expect([1, 2].map((number) => faceOf(withKey(freshBox('jg530sfbewvn', 'a'), number)))).toEqual([
    'GG..XG.G..X.XG.....GGG..G',
    'G.G..G..GGGGG.....X..G.XX',
  ]);
});

test('a mission begins with a fresh key and a full bank, whatever was being played', () => {
  const begun = withMission({ ...a, spent: Array(9).fill('stop'), covered: [3] }, 'Berlin');
  expect(begun).toMatchObject({ city: 'Berlin', number: 2, spent: [], covered: [] });
  expect(bankOf(begun).bank).toEqual({ turnsLeft: 11, mistakesLeft: 2 });
  expect(faceOf(begun)).not.toBe(faceOf(a));
});

test('a lost mission is up again on the next key, and a won one is done', () => {
  const again = afterGame({ ...withMission(a, 'Berlin'), spent: ['mistake'] }, null);
  expect(again).toMatchObject({ city: 'Berlin', number: 3, spent: [], campaign: { Berlin: { attempts: 1 } } });
  expect(afterGame(again, 9)).toMatchObject({ city: null, number: 4, campaign: { Berlin: { attempts: 2 } } });
});

test('a bank that is made smaller in mid-game stops at empty, and scores as sudden death', () => {
  const shrunk = { ...a, turns: 9, spent: Array(11).fill('stop') };
  expect(bankOf(shrunk).bank).toEqual({ turnsLeft: 0, mistakesLeft: 0 });
  expect(winningScore(shrunk)).toBe(8);
});
