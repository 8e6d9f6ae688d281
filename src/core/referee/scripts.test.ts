import { expect, test } from 'vitest';
import { judgeClue } from './index.js';

const LATIN_O = 'O';
const CYRILLIC_O = 'О';

test.each([
  ['ru', `К${LATIN_O}Т`, 'кот'],
  ['en', `C${CYRILLIC_O}AT`, 'coat'],
])('in %s, one stray letter of the other script does not hide a word', (language, word, clue) => {
  expect(judgeClue({ words: [word], clue, language })).toMatchObject({ verdict: 'refuse', reason: 'same-word' });
});
