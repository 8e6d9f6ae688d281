import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lexiconFor } from '../src/apps/files/lexicons.js';
import { judgeClue } from '../src/core/referee/index.js';
import { entryKey, readWordList } from '../src/core/word-list/index.js';

const DIRECTORY = new URL('../data/packs/', import.meta.url);
const files = readdirSync(DIRECTORY);

function minimumSize({ kind, language }) {
  if (kind !== 'standard') return 150;
  return language === 'en' ? 800 : 400;
}

/** Each word is judged against one other at a time, so that a graver objection cannot hide a form. */
function formsOfOneWord({ words, language }) {
  const lexicon = lexiconFor(language);
  const judge = (clue, others) => judgeClue({ clue, words: others, language, allowNames: true }, lexicon);
  return words.flatMap((clue, index) => {
    const others = words.toSpliced(index, 1);
    if (judge(clue, others).verdict === 'ok') return [];
    return others
      .filter((word) => ['same-word', 'form'].includes(judge(clue, [word]).reason))
      .map((word) => `${clue}/${word}`);
  });
}

it('has a standard pack in each of twenty languages', () => {
  const expected = 'cs da de el en es fi fr hu it ja nb nl pl pt ru sv tr uk zh'
    .split(' ')
    .map((language) => `${language}.json`);
  expect(files).toEqual(expect.arrayContaining(expected));
});

it('would notice two forms of one word', () => {
  expect(formsOfOneWord({ words: ['MOUSE', 'MOON', 'MICE'], language: 'en' })).toContain('MICE/MOUSE');
});

describe.each(files)('%s', (file) => {
  const pack = JSON.parse(readFileSync(new URL(file, DIRECTORY), 'utf8'));

  it('is named, and large enough for its kind', () => {
    expect(pack.name).toMatch(/\S/);
    expect(Intl.getCanonicalLocales(pack.language)).toEqual([pack.language]);
    expect(['standard', 'easy', 'theme']).toContain(pack.kind);
    expect(pack.words.length).toBeGreaterThanOrEqual(minimumSize(pack));
  });

  it('has no repeats', () => {
    const keys = pack.words.map(entryKey);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  it('holds clean words in capitals', async () => {
    const words = pack.words.map((word) => word.toLocaleUpperCase(pack.language));
    expect(await readWordList(JSON.stringify(pack.words))).toMatchObject({ words, dropped: [], doubtful: [] });
  });

  it('has no two forms of one word', () => {
    expect(formsOfOneWord(pack)).toEqual([]);
  });
});
