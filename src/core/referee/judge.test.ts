import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeVerdict, foldWord, judgeClue, parseLexicon } from './index.js';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const english = parseLexicon(read('data/lexicons/en.txt'));
const judge = (clue, words, options = {}) => judgeClue({ clue, words, language: 'en', ...options }, english);

describe('a board', () => {
  test('names the word behind the gravest objection, wherever it lies', () => {
    const words = ['SNOWMAN', 'SNOWS', 'Snow', 'SNOWY'];
    expect(judge('snow', words)).toEqual({ verdict: 'refuse', reason: 'same-word', word: 'Snow' });
    expect(judge('snowman', ['SNOW', 'SNOWMEN'])).toEqual({ verdict: 'refuse', reason: 'form', word: 'SNOWMEN' });
  });

  test.each([
    ['', 'PIANO', 'empty', 'The clue is empty.'],
    ['two\twords', 'PIANO', 'several-words', 'The clue is more than one word.'],
    ['ice cream', 'ICE CREAM', 'same-word', 'The clue repeats ICE CREAM, which is on the board.'],
    ['mice', 'MOUSE', 'form', 'The clue is a form of MOUSE.'],
    ['rain', 'RAINBOW', 'part', 'The clue is a part of RAINBOW.'],
    ['sunny', 'SUN', 'derived', 'The clue may be from the same root as SUN.'],
    ['rainbow', 'RAIN', 'compound', 'The clue may be built on RAIN.'],
    ['rosé', 'ROSE', 'look-alike', 'The clue is spelt almost like ROSE, and may be the same word.'],
  ])('explains %j beside %s', (clue, word, reason, sentence) => {
    expect(judge(clue, [word])).toMatchObject({ reason });
    expect(describeVerdict(judge(clue, [word]))).toBe(sentence);
  });

  test('reads a word anew for each language', () => {
    const verdicts = ['en', 'es', 'en'].map((language) => judgeClue({ clue: 'cana', words: ['CAÑA'], language }));
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(['refuse', 'warn', 'refuse']);
  });
});

describe('a relaxed table', () => {
  test('allows a name, unless it says a visible word', () => {
    const allowNames = true;
    expect(judge('New York', ['APPLE'], { allowNames })).toEqual({ verdict: 'ok' });
    expect(judge('Bank of England', ['STATUE OF LIBERTY'], { allowNames })).toEqual({ verdict: 'ok' });
    expect(judge('New York', ['YORK'], { allowNames })).toEqual({
      verdict: 'refuse',
      reason: 'compound',
      word: 'YORK',
    });
    expect(judge('Snow White', ['SNOWMAN'], { allowNames })).toMatchObject({ verdict: 'warn', reason: 'part' });
  });

  test('only warns, except of an empty clue', () => {
    expect(judge('mice', ['MOUSE'], { warnOnly: true })).toEqual({ verdict: 'warn', reason: 'form', word: 'MOUSE' });
    expect(judge('\u200b', ['MOUSE'], { warnOnly: true })).toEqual({ verdict: 'refuse', reason: 'empty' });
  });
});

describe('any text', () => {
  const settings = { seed: 4, numRuns: 1000 };
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string());
  const language = fc.constantFrom('en', 'und', 'de', 'tr', 'ru', 'ar', 'fr', 'ja', '', '__proto__', 'pt-BR');

  test('is refused beside itself, also with invisible characters', () => {
    const property = fc.property(text, language, (word, language) => {
      expect(judge(`\u2060${word}\u00ad`, [word], { language }).verdict).toBe('refuse');
    });
    fc.assert(property, settings);
  });

  test('gets the same verdict whatever the order of the board', () => {
    const property = fc.property(text, fc.array(text), language, (clue, words, language) => {
      expect(judge(clue, words, { language }).verdict).toBe(judge(clue, words.toReversed(), { language }).verdict);
    });
    fc.assert(property, settings);
  });

  test('passes beside a card with no letters', () => {
    for (const clue of ['cat', '猫', 'x-ray']) expect(judge(clue, ['', '?!'])).toEqual({ verdict: 'ok' });
  });
});

test.each([
  [' Ice-Cream ', 'en', 'icecream'],
  ['CAFÉ', 'en-GB', 'cafe'],
  ['CAÑA', 'es', 'caña'],
  ['Straße', 'de', 'strasse'],
  ['IŞIK', 'tr', 'ışık'],
  ['İSTANBUL', 'und', 'istanbul'],
])('foldWord makes %j in %s %j', (text, language, folded) => {
  expect(foldWord(text, language)).toBe(folded);
});

test('parseLexicon names the line of a file that is no lexicon', () => {
  expect(() => parseLexicon('# note\n<!doctype html>')).toThrow(/line 2/);
  expect(() => parseLexicon('[forms]\ngo:went\n[verbs]')).toThrow(/line 3/);
});
