import { expect, test } from 'vitest';
import { scriptedRecord } from '../../../../test/support/games.js';
import { boardView } from '../../../core/engine/index.js';
import { replay } from '../../../core/replay/index.js';
import { leftoversOf } from './leftovers.js';

/** As "turn found/number". It is given no face, so it can tell nothing of one. */
function leftovers(script, guesser, rules = {}) {
  const { state, refused } = replay(scriptedRecord(script, rules));
  expect(refused).toBeNull();
  return leftoversOf(boardView(state), guesser).map(({ turn, found, count }) => `${turn + 1} ${found}/${count}`);
}

const TWO_OPEN = 'a:3 b3 b18 b:1 a12 a. a:2 b19';

test.each([
  ['a clue that is being played is not left over yet', 'a:3 b3', []],
  ['a miss leaves the rest', 'a:3 b3 b18', ['1 1/3']],
  ['so does ending the turn', 'a:3 b3 b4 b.', ['1 2/3']],
  ['a clue that was completed, or was for zero, leaves nothing', 'a:1 b3 b. b:1 a12 a. a:0 b18', []],
  ['the newest comes first', TWO_OPEN, ['3 0/2', '1 1/3']],
  ['a guess beyond the number counts for the only one left', 'a:3 b3 b. b:1 a12 a. a:1 b4 b5', ['1 2/3']],
  ['and can finish it', 'a:2 b3 b. b:1 a12 a. a:1 b4 b5 b6', []],
  ['but is not shared out among several', `${TWO_OPEN} b:1 a13 a. a:1 b4 b5`, ['3 0/2', '1 1/3']],
  ['nothing is left of a face that is finished', 'a:9 b3 b. b:3 a0 a1 a2 a. a:9 b4 b5 b6 b7 b8', []],
])('%s', (_, script, expected) => {
  expect(leftovers(script, 'b')).toEqual(expected);
});

test('each side has the other’s clues, which last into sudden death', () => {
  const script = 'a:3 b3 b. b:2 a18 a12 b4';
  expect(leftovers(script, 'a', { turns: 2 })).toEqual(['2 1/2']);
  expect(leftovers(script, 'b', { turns: 2 })).toEqual(['1 2/3']);
});

test('a table that plays from memory gets none', () => {
  expect(leftovers(TWO_OPEN, 'b', { hideOldClues: true })).toEqual([]);
});
