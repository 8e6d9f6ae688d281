import { expect, it } from 'vitest';
import { cardOf, clue, guess, play, type Step, scene, stop } from '../../../test/support/partner-scenes.js';
import { lessonsAfter, MAX_LESSONS, NO_LESSONS } from './lessons.js';
import { lessonsSchema } from './schema.js';

const marked = (side, word, ...words): Step => [
  side,
  { type: 'clue', word, count: words.length, intended: words.map(cardOf) },
];
const answer = (word, clue): Step => ['b', { type: 'guess', card: cardOf(word), reason: { clue, confidence: 0.5 } }];
const after = (before, ...steps: Step[]) => lessonsAfter(before, play(scene(), ...steps), 'b', 'en');
const lesson = (clue, ...words) => ({ language: 'en', clue, words });

it('keeps the agents that the person marked, whatever was guessed', () => {
  expect(
    after(NO_LESSONS, marked('a', 'Gran', 'PIANO', 'APPLE', 'SOCK'), guess('b', 'SHARK'), guess('b', 'WALLET')),
  ).toEqual({
    meant: [lesson('gran', 'PIANO', 'APPLE')],
    missed: [],
    guesses: 2,
    agents: 1,
  });
});

it('credits an unmarked agent to the clue that it answered, and learns nothing from luck', () => {
  const { meant } = after(
    NO_LESSONS,
    ...[clue('a', 'fort', 1), answer('SHARK', ''), stop('b'), clue('b', 'pony', 1), guess('a', 'HORSE'), stop('a')],
    ...[clue('a', 'rails', 2), answer('TRAIN', 'rails'), answer('CASTLE', 'fort')],
  );
  expect(meant).toEqual([lesson('fort', 'CASTLE'), lesson('rails', 'TRAIN')]);
});

it('keeps one lesson for a clue, and drops a word that has proved wrong', () => {
  const before = { ...NO_LESSONS, meant: [lesson('gran', 'SOCK', 'PIANO'), lesson('fort', 'CASTLE')] };
  expect(after(before, marked('a', 'gran', 'APPLE'), guess('b', 'SOCK')).meant).toEqual([
    lesson('fort', 'CASTLE'),
    lesson('gran', 'PIANO', 'APPLE'),
  ]);
});

it('notes a word that needed a second clue, until the first one works', () => {
  const between = [clue('a', 'fort', 1), guess('b', 'CASTLE'), stop('b')];
  const opening = [marked('b', 'farm', 'HORSE', 'COW'), guess('a', 'COW'), stop('a'), ...between];
  const lessons = after(NO_LESSONS, ...opening, marked('b', 'pony', 'HORSE'), guess('a', 'HORSE'));
  expect(lessons.missed).toEqual([lesson('farm', 'HORSE')]);
  expect(
    after(lessons, ...opening, marked('b', 'ink', 'PENCIL'), guess('a', 'PENCIL'), guess('a', 'HORSE')).missed,
  ).toEqual([]);
});

it('holds nothing against a clue that was never tried, and learns nothing from a zero', () => {
  expect(after(NO_LESSONS, marked('b', 'farm', 'HORSE'))).toEqual(NO_LESSONS);
  expect(after(NO_LESSONS, ['a', { type: 'clue', word: 'law', count: 0, intended: [0] }], guess('b', 'MOON'))).toEqual(
    NO_LESSONS,
  );
});

it('stays bounded, and follows recent games', () => {
  let lessons = { ...NO_LESSONS, guesses: 100, agents: 10 };
  for (let game = 0; game < MAX_LESSONS + 20; game++) {
    lessons = after(lessons, marked('a', `clue${game}`, 'MOON'), guess('b', 'MOON'), guess('b', 'APPLE'));
  }
  expect(lessonsSchema.parse(lessons).meant).toHaveLength(MAX_LESSONS);
  expect(lessons.meant[0].clue).toBe('clue20');
  expect(lessons.guesses).toBeLessThanOrEqual(150);
  expect(lessons.agents / lessons.guesses).toBeGreaterThan(0.95);
});
