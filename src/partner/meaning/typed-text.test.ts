import { describe, expect, it } from 'vitest';
import { WORDS } from '../../../test/support/partner-scenes.js';
import { loadKnowledge } from '../../apps/files/knowledge.js';
import { knowsClue, rankWords, strangeWords, TableWords } from '../index.js';
import { readBoardWord, readClue } from './typed-text.js';

const knowledge = await loadKnowledge('en');
const table = new TableWords(knowledge);

describe('reading what people type', () => {
  it.each([
    ['HOSPITAL', 'DOCTOR'],
    ['  Fortresses ', 'CASTLE'],
    ['galloped', 'HORSE'],
    ['hopsital', 'DOCTOR'],
    ['atorney', 'LAWYER'],
    ['photograpph', 'CAMERA'],
    ['éruption', 'VOLCANO'],
    ["Beethoven's", 'PIANO'],
    ['rail-way', 'TRAIN'],
    ['fortresslike', 'CASTLE'],
    ['unhaunted', 'GHOST'],
    ['lavaflow', 'VOLCANO'],
  ])('takes %s to %s', (clue, word) => {
    expect(knowsClue(table, clue, WORDS)).toBe(true);
    expect(rankWords(table, { words: WORDS, clue, count: 1 }).guesses).toEqual([word]);
  });

  it.each(['', ',', 'xqzzyvk', 'собака', '🙂', 'a'.repeat(10_000)])('does not know clue %#', (clue) => {
    expect(knowsClue(table, clue, WORDS)).toBe(false);
  });

  it('does not correct a rare word into a common one', () => {
    expect(readClue(knowledge, 'moat').words.map((word) => knowledge.vocabulary.spell(word))).toEqual(['moat']);
  });

  it('says that it would be guessing at a coinage, or a known word, that fits nothing here', () => {
    const words = ['SALMON', 'PENCIL', 'SOCK', 'CANDLE'];
    expect(['swiftish', 'quantitative', 'fishlike'].map((clue) => knowsClue(table, clue, words))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it.each([
    ['The Lord of the Rings', 'lord of rings', 'LORD OF THE RINGS'],
    ['Beyoncé', 'beyonce', 'BEYONCÉ'],
    ['fish and chips', 'Fish & Chips', 'fish-and-chips'],
    ["McDonald's", 'McDonald’s', 'mcdonalds'],
  ])('reads %s however it is typed', (...spellings) => {
    const [first, ...others] = spellings.map((text) => readBoardWord(knowledge, text).words);
    expect(first).toHaveLength(1);
    expect(others).toEqual([first, first]);
  });

  it('sorts the words of a list into unknown and unfamiliar ones, as they were given', () => {
    const words = [
      'Harbor',
      'SCHMETTERLING',
      'ice cream',
      '猫',
      'hopsital',
      'xqzzyvk cake',
      'Psycho',
      'Tuesday Kettle Club',
    ];
    expect(strangeWords(table, words)).toEqual({
      unknown: ['SCHMETTERLING', '猫', 'hopsital', 'xqzzyvk cake'],
      unfamiliar: ['Tuesday Kettle Club'],
    });
  });

  it.each([
    ['Hitchcock', 'Psycho'],
    ['Pixar', 'Ratatouille'],
    ['hobbits', 'The Lord of the Rings'],
    ['Trekkie', 'Star Trek'],
  ])('knows the wider world: %s for %s', (clue, film) => {
    const words = ['Ratatouille', 'Psycho', 'The Lord of the Rings', 'Star Trek', 'Rocky'];
    expect(rankWords(table, { words, clue, count: 1 }).guesses).toEqual([film]);
  });
});
