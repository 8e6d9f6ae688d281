import { beforeAll, expect, test, vi } from 'vitest';
import { QUICK_WIN, randomGame, scriptedRecord, WORDS } from '../../../../../test/support/games.js';
import { boardView } from '../../../../core/engine/index.js';
import { replay } from '../../../../core/replay/index.js';
import { withMessages } from '../../platform/language.js';
import { sharedLines } from './picture.js';
import { resultOf } from './result.js';

vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('document', { documentElement: {} });
});
beforeAll(() => withMessages(Promise.resolve()));

const NAMES = { a: 'Ada', b: 'Sam' };
const [SINGLE, DAILY] = [{ kind: 'single' }, { kind: 'daily', day: '2026-03-01' }];
const LOSS = 'a:2 b3 b4 b. b:1 a17';
const result = (script, mode = SINGLE, streak = 0, rules = {}) =>
  resultOf(boardView(replay(scriptedRecord(script, rules)).state), NAMES, mode, streak);

test('a win has both names, the score as its sum, the best clue, and the streak or the city', () => {
  expect(result(QUICK_WIN, SINGLE, 3)).toMatchObject({
    won: true,
    names: 'Ada & Sam',
    figure: '23',
    figureLabel: 'Excellent',
    account: '7 turns left × 3 + 2 clean turns',
    bestClue: 'Best clue: HINT0 (Ada), for 9',
    occasion: '3 wins in a row',
  });
  expect(result(QUICK_WIN, { kind: 'mission', city: 'Prague' }, 1).occasion).toBe('Mission: Prague');
  expect(result(QUICK_WIN, DAILY, 2).occasion).toBe('Daily board · Mar 1, 2026 · 2 days in a row');
});

test('the sum that is shown is the score, in sudden death too', () => {
  const wins = Array.from({ length: 150 }, (_, seed) => randomGame(`sum ${seed}`).final).filter(
    ({ phase }) => phase === 'won',
  );
  const accounts = wins.map((game) => {
    const { account, figure } = resultOf(boardView(game), NAMES, SINGLE);
    const [, spare = 0, clean, late = 0] = /^(?:(\d+) turns? left × 3 \+ )?(\d+) clean turns?(?: − (1) )?/.exec(
      account,
    );
    expect(3 * Number(spare) + Number(clean) - Number(late), account).toBe(Number(figure));
    return account;
  });
  expect(accounts.join()).toContain('sudden death');
  expect(accounts.join()).toContain('× 3');
});

test('a loss says why, and how far the pair got', () => {
  expect(result(LOSS)).toMatchObject({
    won: false,
    figure: '2/15',
    account: `${WORDS[17].toUpperCase()} was an assassin.`,
    turns: [['agent', 'agent'], ['assassin']],
  });
});

test('what is shared of a daily board names none of its words or clues', () => {
  const secrets = new RegExp(`\\b(${[...WORDS, 'hint\\d+'].join('|')})\\b`, 'i');
  for (const [script, rules] of [[QUICK_WIN], [LOSS], ['a:2 b3 b4 b. a18', { turns: 1 }]]) {
    expect(sharedLines(result(script, SINGLE, 0, rules)).join()).toMatch(secrets);
    expect(sharedLines(result(script, DAILY, 0, rules)).join()).not.toMatch(secrets);
  }
});
