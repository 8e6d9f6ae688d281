import { expect, test } from 'vitest';
import { QUICK_WIN, scriptedRecord } from '../../../test/support/games.js';
import { replay } from '../../core/replay/index.js';
import { tellGame } from './story.js';

const tell = (record) => tellGame(replay(record).events, record, null).split('\n');

test('a game is told in the order it was played', () => {
  const record = {
    ...scriptedRecord('a:2=3,4 b3 a! b. b:1 a18 a18', { turns: 4, mistakes: 0, guessCap: true }),
    names: { a: 'North', b: '' },
    mode: { kind: 'mission', city: 'Paris' },
  };
  record.moves[4].word = '';
  expect(tellGame(replay(record).events, record, { move: 6, reason: 'Tried already.' }).split('\n')).toEqual([
    'Mission in Paris. Turns: 4. Mistakes allowed: 0.',
    'House rules: a cap on guesses.',
    'North sees agents ANCHOR, BAKERY, CACTUS, DRAGON, ENGINE, FEATHER, GLACIER, HARBOR, IGLOO; assassins JUNGLE, KETTLE, LANTERN.',
    'Side b sees agents ANCHOR, BAKERY, CACTUS, JUNGLE, MAGNET, NEEDLE, ORCHARD, PARROT, QUILT; assassins IGLOO, LANTERN, ROCKET.',
    '1. North says "hint0" for 2, meaning DRAGON, ENGINE.',
    '   Side b picks DRAGON: agent for North.',
    '   North calls a penalty.',
    '   Side b stops.',
    '   Tokens left: 2, 0 good for a mistake.',
    '2. Side b speaks a clue for 1.',
    '   North picks SADDLE: bystander for Side b.',
    '   Tokens left: 0.',
    'Sudden death.',
    'Unfinished, with 1 of 15 agents found.',
    'Move 7 is illegal. Tried already.',
  ]);
});

test.each([
  [QUICK_WIN, {}, 'Won. Score: 23 (excellent).'],
  ['a:1 b0 b11', {}, 'Lost to an assassin, with 1 of 15 agents found.'],
  ['a:1 b18 a19', { turns: 1 }, 'Lost to a bystander in sudden death, with 0 of 15 agents found.'],
  ['a:1 b18', { turns: 1, suddenDeath: false }, 'Lost when the bank ran out, with 0 of 15 agents found.'],
  ['a:1 b18', { mistakes: 0, hardMistakes: true }, 'Lost by one mistake too many, with 0 of 15 agents found.'],
])('the ending of "%s" under %j', (script, rules, ending) => {
  expect(tell(scriptedRecord(script, rules)).at(-1)).toBe(ending);
});

test('a name cannot steer the terminal', () => {
  const record = { ...scriptedRecord('a:1'), names: { a: '\u001b[2J\n\u202eN', b: '' } };
  expect(tell(record).at(-2)).toBe('1.  [2J  N says "hint0" for 1.');
});
