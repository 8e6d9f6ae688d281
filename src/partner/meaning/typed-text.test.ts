import { describe, expect, it } from 'vitest';
import { WORDS } from '../../../test/support/partner-scenes.js';
import { loadKnowledge } from '../../apps/files/knowledge.js';
import { knowsClue, rankWords, unknownWords } from '../index.js';
import { readClue } from './typed-text.js';

const knowledge = await loadKnowledge('en');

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
    expect(knowsClue(knowledge, clue)).toBe(true);
    expect(rankWords(knowledge, { words: WORDS, clue, count: 1 }).guesses).toEqual([word]);
  });

  it.each(['', ',', 'xqzzyvk', 'собака', '🙂', 'a'.repeat(10_000)])('does not know clue %#', (clue) => {
    expect(knowsClue(knowledge, clue)).toBe(false);
  });

  it('does not correct a rare word into a common one', () => {
    expect(readClue(knowledge, 'moat')).toEqual(['moat']);
  });

  it('lists the board words that it does not know, as they were given', () => {
    const words = ['Harbor', 'SCHMETTERLING', 'ice cream', '猫', 'hopsital', 'xqzzyvk cake'];
    expect(unknownWords(knowledge, words)).toEqual(['SCHMETTERLING', '猫', 'hopsital', 'xqzzyvk cake']);
  });
});
