import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lexiconFor } from '../src/apps/files/lexicons.js';
import { readPacks } from '../src/apps/files/packs.js';
import { judgeClue } from '../src/core/referee/index.js';

const MAX_LENGTH = 120;
const DIRECTORY = new URL('../data/definitions/', import.meta.url);
const languages = readdirSync(DIRECTORY).map((file) => file.replace('.json', ''));

/** The words of a text that are the given word or, by the referee's certain knowledge, a form of it. */
function usesOf(word, text, language) {
  const isForm = (clue) => {
    const { verdict, reason } = judgeClue({ clue, words: [word], language }, lexiconFor(language));
    return verdict === 'refuse' && ['same-word', 'form'].includes(reason);
  };
  return text.split(/[^\p{L}-]+/u).filter(isForm);
}

it('has definitions in nine languages', () => {
  expect(languages).toEqual(expect.arrayContaining(['de', 'en', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru']));
});

it('would notice a definition that uses its word', () => {
  expect(usesOf('GARTEN', 'Einer von vielen Gärten.', 'de')).toEqual(['Gärten']);
});

describe.each(languages)('the definitions in %s', (language) => {
  const definitions = JSON.parse(readFileSync(new URL(`${language}.json`, DIRECTORY), 'utf8'));
  const words = Object.keys(definitions);
  const faulty = (isFaulty) => Object.entries(definitions).filter(([word, text]) => isFaulty(text, word));

  it('are those of the words in its packs', () => {
    const packs = readPacks().filter((pack) => pack.language === language);
    expect(new Set(words)).toEqual(new Set(packs.flatMap((pack) => pack.words)));
  });

  it(`are at most ${MAX_LENGTH} characters long`, () => {
    expect(faulty((text) => text.length > MAX_LENGTH)).toEqual([]);
  });

  it('start with a capital and end with a full stop', () => {
    expect(faulty((text) => !/^\p{Lu}.*\.$/u.test(text))).toEqual([]);
  });

  it('do not use the word they explain', () => {
    expect(faulty((text, word) => usesOf(word, text, language).length > 0)).toEqual([]);
  });

  it('are sorted by word', () => {
    expect([words.toSorted(), words.toSorted(new Intl.Collator(language).compare)]).toContainEqual(words);
  });
});
