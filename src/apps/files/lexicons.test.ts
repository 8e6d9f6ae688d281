import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldWord, judgeClue } from '../../core/referee/index.js';
import { lexiconFor, refereeFor } from './lexicons.js';

const path = (name) => new URL(`../../../${name}`, import.meta.url);
const lines = (name) => readFileSync(path(name), 'utf8').trim().split('\n');
const verdictOn = (clueCase) => judgeClue(clueCase, lexiconFor(clueCase.language)).verdict;

function tableCases() {
  let heading = [];
  return lines('test/fixtures/clue-table.txt').flatMap((line) => {
    if (line.startsWith('[')) heading = line.slice(1, -1).split(' ');
    if (/^(#|\[|$)/.test(line)) return [];
    return line.split(' · ').map((pair) => {
      const [word, ...clue] = pair.split('/');
      return { words: [word], clue: clue.join('/'), language: heading[0], accept: heading.slice(1) };
    });
  });
}

test.each([...lines('test/fixtures/clue-cases.jsonl').map((line) => JSON.parse(line)), ...tableCases()])(
  '$language: $clue beside $words is $accept',
  (clueCase) => {
    expect(clueCase.accept).toContain(verdictOn(clueCase));
  },
);

test('finds a lexicon by the base of any tag, and never by a path', () => {
  expect(lexiconFor('EN-us')?.forms.get('mice')).toEqual(['mouse']);
  expect(lexiconFor('und')).toBe(lexiconFor('en'));
  expect(lexiconFor('sources/en')).toBe(lexiconFor('und'));
  expect(lexiconFor('zu')).toBeUndefined();
});

test('gives a referee with the stemmer of its language, also where there is no lexicon file', async () => {
  const clueCase = { words: ['CASĂ'], clue: 'casele', language: 'ro' };
  expect((await refereeFor('ro'))(clueCase)).toMatchObject({ verdict: 'warn', reason: 'form' });
});

test.each(readdirSync(path('data/lexicons')).filter((file) => file.endsWith('.txt')))(
  '%s is in folded form',
  (file) => {
    const entries = lines(`data/lexicons/${file}`).filter((line) => !/^[#[]/.test(line));
    const words = entries
      .join(' ')
      .split(/[\s:,~+()]+/)
      .filter(Boolean);
    expect(words.length).toBeGreaterThan(0);
    expect(words.filter((word) => foldWord(word, file.replace('.txt', '')) !== word)).toEqual([]);
  },
);

test('every English headword is found in its sorted section', () => {
  const all = lines('data/lexicons/en.txt').map((line) => line.trim());
  const entries = all
    .slice(all.indexOf('[sorted words]') + 1, all.indexOf('[sorted forms]'))
    .map((line) => line.split(':'));
  expect(entries.length).toBeGreaterThan(30_000);
  expect(entries.filter(([word, partsOfSpeech]) => lexiconFor('en').words.get(word) !== partsOfSpeech)).toEqual([]);
});
