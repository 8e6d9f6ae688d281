import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readWordList } from './index.js';

describe('the lists in test/fixtures/word-lists', () => {
  const folder = new URL('../../../test/fixtures/word-lists/', import.meta.url);
  const answer = readFileSync(new URL('right-answer.txt', folder), 'utf8').trim().split('\n');

  it.each(readdirSync(folder))('%s gives the right words, or doubts each wrong one', async (file) => {
    const { words, doubtful } = await readWordList(readFileSync(new URL(file, folder)));
    expect(doubtful.map(({ word }) => word)).toEqual(words.filter((word) => !answer.includes(word)));
    expect(file === 'some-dashes.txt' ? words.map((word) => word.replace(/^[-=]/, '')) : words).toEqual(answer);
  });
});
