import { expect, test } from 'vitest';
import { identityOf, isValidKey } from '../../../../core/engine/index.js';
import { replay } from '../../../../core/replay/index.js';
import { LESSON, LESSON_MOVES, lessonRecord } from './lesson.js';

test('the guided game is a legal win on a valid key, and shows what it says it shows', () => {
  const record = lessonRecord([...'abcdefghijklmnopqrstuvwxy'], LESSON_MOVES.length);
  expect(isValidKey(record.key)).toBe(true);
  expect(replay(record)).toMatchObject({ refused: null, state: { phase: 'won' } });
  const onBoth = (card) => [identityOf(record.key.a, card), identityOf(record.key.b, card)];
  expect(onBoth(LESSON.whale)).toEqual(['bystander', 'agent']);
  expect(onBoth(LESSON.shark)).toEqual(['assassin', 'agent']);
  expect(onBoth(LESSON.beach)).toEqual(['agent', 'bystander']);
});
