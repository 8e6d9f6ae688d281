import { expect, it } from 'vitest';
import { tableWith } from '../../../test/support/partner-scenes.js';
import { loadKnowledge } from '../../apps/files/knowledge.js';
import { clueForWords, knowsClue, rankWords, strangeWords, type TableWords } from '../index.js';

const knowledge = await loadKnowledge('en');
const stranger = tableWith(knowledge, {});
const words = ['CAKE', 'WOLF', 'Biscuit', 'PIANO', 'Zorblat'];
const pick = (table: TableWords, clue: string) => rankWords(table, { words, clue, count: 1 }).guesses[0];
const lesson = (clue: string, word: string, language = 'en') => ({ language, clue, words: [word] });

it('reads a word by its hint, and still by its usual meaning', () => {
  const table = tableWith(knowledge, {}, [{ word: 'Biscuit', text: 'Our dog' }]);
  expect([pick(stranger, 'puppy'), pick(table, 'puppy'), pick(table, 'dogs')]).toEqual(['WOLF', 'Biscuit', 'Biscuit']);
  expect(pick(table, 'digestive')).toBe('Biscuit');
  expect(knowsClue(table, 'our', ['Biscuit'])).toBe(false);
});

it('plays a word that it knows by its hint alone', () => {
  const table = tableWith(knowledge, {}, [{ word: 'Zorblat', text: 'the old camper van' }]);
  expect([stranger, table].map((each) => strangeWords(each, words).unknown)).toEqual([['Zorblat'], []]);
  expect(pick(table, 'caravan')).toBe('Zorblat');
  expect(clueForWords(table, { agents: ['Zorblat'], bystanders: ['CAKE'], assassins: ['PIANO'] }).intended).toEqual([
    'Zorblat',
  ]);
});

it('remembers what a clue meant, even one that is no word, in that language alone', () => {
  const table = tableWith(knowledge, { meant: [lesson('birthday', 'PIANO'), lesson('snorfle', 'WOLF')] });
  expect([pick(stranger, 'birthday'), pick(table, 'Birthdays'), pick(table, 'SNORFLE')]).toEqual([
    'CAKE',
    'PIANO',
    'WOLF',
  ]);
  expect([knowsClue(table, 'snorfle', words), knowsClue(table, 'snorfle', ['CAKE'])]).toEqual([true, false]);
  expect(pick(tableWith(knowledge, { meant: [lesson('birthday', 'PIANO', 'de')] }), 'birthday')).toBe('CAKE');
});

it('does not give a clue again that this person missed', () => {
  const face = { agents: ['PIANO'], bystanders: ['CAKE'], assassins: ['WOLF'] };
  const { clue } = clueForWords(stranger, face);
  expect(clueForWords(tableWith(knowledge, { missed: [lesson(clue, 'PIANO')] }), face).clue).not.toBe(clue);
  expect(clueForWords(stranger, face).clue).toBe(clue);
});
