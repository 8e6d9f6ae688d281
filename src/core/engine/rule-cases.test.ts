import { describe, expect, test } from 'vitest';
import { RULE_CASES } from '../../../test/support/games.js';
import { replay } from '../replay/index.js';
import { partnerOf, standingOf } from './index.js';

function withSidesSwapped({ key, moves, expect: result, ...rest }) {
  return {
    ...rest,
    key: { a: key.b, b: key.a },
    moves: moves.map((move) => ({ ...move, by: partnerOf(move.by) })),
    expect: {
      ...result,
      giver: result.giver && partnerOf(result.giver),
      finished: result.finished.map(partnerOf).sort(),
    },
  };
}

describe.each([
  ['as written', RULE_CASES],
  ['with the sides swapped', RULE_CASES.map(withSidesSwapped)],
])('the worked games, %s', (_, cases) => {
  test.each(cases)('$name', (ruleCase) => {
    const { state, refused } = replay(ruleCase);
    expect({ ...standingOf(state), refused: refused && { move: refused.move } }).toEqual(ruleCase.expect);
  });
});
