import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const MAX_LENGTH = 120;
const PACKS = new URL('../data/packs/', import.meta.url);

const readJson = (url) => JSON.parse(readFileSync(url, 'utf8'));
const definitions = readJson(new URL('../data/definitions/en.json', import.meta.url));
const englishPacks = readdirSync(PACKS)
  .map((file) => ({ file, ...readJson(new URL(file, PACKS)) }))
  .filter((pack) => pack.language === 'en');

function wordsWhere(isFaulty) {
  return Object.keys(definitions).filter((word) => isFaulty(definitions[word], word));
}

describe('English definitions', () => {
  it('have packs to cover', () => {
    expect(englishPacks.map((pack) => pack.file)).toContain('en.json');
  });

  it.each(englishPacks)('cover every word of $file', ({ words }) => {
    expect(words.filter((word) => !definitions[word])).toEqual([]);
  });

  it(`are at most ${MAX_LENGTH} characters long`, () => {
    expect(wordsWhere((text) => text.length > MAX_LENGTH)).toEqual([]);
  });

  it('start with a capital and end with a full stop', () => {
    expect(wordsWhere((text) => !/^[A-Z].*\.$/.test(text))).toEqual([]);
  });

  it('do not use the word they explain', () => {
    expect(wordsWhere((text, word) => new RegExp(`\\b${word}(s|es|d|ed|ing)?\\b`, 'i').test(text))).toEqual([]);
  });

  it('are sorted by word', () => {
    const words = Object.keys(definitions);
    expect(words).toEqual(words.toSorted());
  });
});
