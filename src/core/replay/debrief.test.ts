import { expect, test } from 'vitest';
import { KEY, scriptedRecord } from '../../../test/support/games.js';
import { cardsWonBy, debriefOf, viewBeforeClue } from './index.js';

const debrief = (script, rules) => debriefOf(scriptedRecord(script, rules));

test('the board steps through the turns, sudden death included', () => {
  const { key, turns, final } = debrief('a:2=3,4 b3 b4 b. b:1=9 a18 a9 b19', { turns: 2 });
  expect(key).toEqual(KEY);
  expect(turns.map(({ clue, board }) => [clue?.intended, board.foundCards, board.missed, board.turnsLeft])).toEqual([
    [[3, 4], [3, 4], { a: [], b: [] }, 1],
    [[9], [3, 4], { a: [18], b: [] }, 0],
    [undefined, [3, 4, 9], { a: [18], b: [19] }, 0],
  ]);
  expect(final.lostBy).toBe('sudden-death');
});

test.each([
  ['the most agents', 'a:2 b3 b4 b. b:3 a12 a13 a14 a18', 1],
  ['a clean turn over one with a miss', 'a:2 b3 b4 b18 b:2 a12 a13 a.', 1],
  ['the earlier of equals', 'a:2 b3 b4 b. b:2 a12 a13 a.', 0],
  ['none that found a single word', 'a:1 b3 b. b:1 a12 a18', null],
])('the best clue is %s', (_, script, turn) => {
  expect(debrief(script).bestTurn).toBe(turn);
});

test('the final board still knows which clue meant a word that was found later', () => {
  const { final } = debrief('a:2=3,4 b3 b. b:1=12 a12 a. a:2=5,6 b5 b6 b4 b11');
  expect([0, 2].map((turn) => cardsWonBy(final.log, turn))).toEqual([
    [3, 4],
    [5, 6],
  ]);
});

test('sudden death is no clue, and no luck either', () => {
  expect(debrief('a:1=3 b3 b. b4 b5 b6', { turns: 1 })).toMatchObject({ bestTurn: null, lucky: [] });
});

test('an agent meant by an earlier clue is no lucky find, and one that was meant is not unclued', () => {
  expect(debrief('a:3=3,4,5 b3 b. b:2=12,13 a12 a14 a. a:1=6 b4 b0 b11')).toMatchObject({
    lucky: [14, 0],
    neverClued: [1, 2, 7, 8, 9, 15, 16],
    allMarked: true,
  });
});

test('a word marked to stay away from was not clued as an agent', () => {
  expect(debrief('a:0=9,10 b11').neverClued).toContain(9);
});

test('nothing is called lucky when a giver did not mark every clue', () => {
  expect(debrief('a:2 b3 b. b:1=12 a12 a. a:1=5 b4 b11')).toMatchObject({ lucky: [], allMarked: false });
});

test('a game with no move has an empty debrief', () => {
  expect(debrief('')).toMatchObject({ turns: [], bestTurn: null, final: { phase: 'clue' } });
});

test('the view before a clue is its giver’s, without the other face', () => {
  const record = scriptedRecord('a:2=3,4 b3 b. b:1 a18 a19', { turns: 2 });
  expect(viewBeforeClue(record, 2)).toMatchObject({ side: 'b', face: KEY.b, key: null, phase: 'clue', found: 1 });
  expect([3, 4].map((turn) => viewBeforeClue(record, turn))).toEqual([undefined, undefined]);
});
