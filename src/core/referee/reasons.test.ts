import { expect, test } from 'vitest';
import { describeVerdict, foldWord, judgeClue, parseLexicon } from './index.js';

/** Small lexicons, so that each case reaches one rule and no list answers for it. */
const LEXICONS = {
  en: `[words]
    snow:nv man:n snowman:n rain:nv rainbow:n ice:n cream:n rise:v rose:n grand:a staircase:n carpet:n carpenter:n
    planet:n planetarium:n mice:n mouse:n trap:n
    [forms]
    rise:rose mouse:mice
    [compounds]
    snow+man rain+bow
    [homographs]
    rose`,
  de: '[forms]\nmaus:mäuse\n[compounds]\nmäuse+falle',
};

function judge(language, clue, words, options = {}) {
  const lexicon = parseLexicon(LEXICONS[language === 'und' ? 'en' : language] ?? '');
  const { verdict, reason } = judgeClue({ clue, words, language, ...options }, lexicon);
  return reason ? `${verdict} ${reason}` : verdict;
}

test.each([
  ['en', 'grand-staircase', 'PIANO', 'warn several-words'],
  ['fr', 'porte-monnaie', 'PIANO', 'ok'],
  ['en', 'snow-man', 'PIANO', 'ok'],
  ['en', 'ice-pick', 'ICES', 'warn compound'],
  ['en', 'rainbow-zog', 'RAIN', 'warn compound'],
  ['en', 'man-o-war', 'SNOWMAN', 'ok'],
  ['en', 'rise', 'ROSE', 'warn form'],
  ['en', 'twerking', 'TWERK', 'warn form'],
  ['en', 'twerk', 'TWERKING', 'warn form'],
  ['en', 'men', 'SNOWMAN', 'warn part'],
  ['en', 'mouse', 'MICE TRAP', 'warn part'],
  ['en', 'rains', 'RAINBOW', 'warn part'],
  ['en', 'planet', 'PLANETARIUM', 'ok'],
  ['en', 'carpel', 'CARPET', 'ok'],
  ['en', 'planetoid', 'PLANET', 'warn compound'],
  ['en', 'exoplanet', 'PLANET', 'warn compound'],
  ['en', 'planetal', 'PLANET', 'ok'],
  ['en', 'creamzog', 'CREAM', 'warn compound'],
  ['en', 'carpenter', 'CARPE', 'ok'],
  ['und', 'mice', 'MOUSE', 'refuse form'],
  ['und', 'carpet', 'CARPENTER', 'ok'],
  ['und', 'carpel', 'CARPET', 'warn form'],
  ['de', 'Baer', 'BÄR', 'refuse same-word'],
  ['sv', 'baer', 'BÄR', 'ok'],
  ['de', 'Maus', 'MÄUSEFALLE', 'warn part'],
  ['de', 'Katzen', 'KATZE', 'warn form'],
  ['de', 'Ei', 'EIMERKETTE', 'ok'],
  ['de', 'Tor', 'TORSO', 'ok'],
  ['de', 'Rose', 'ROSTFLECK', 'ok'],
  ['de', 'Hund', 'WASSERFALL', 'ok'],
  ['de', 'Raum', 'TRAUMLAND', 'ok'],
  ['de', 'Reis', 'SONDERPREISLISTE', 'ok'],
  ['de', 'Hund', 'SCHÄFERHUNDE', 'warn part'],
  ['fr', 'peche', 'PÊCHE', 'refuse same-word'],
  ['fr', 'péché', 'PÊCHE', 'warn look-alike'],
  ['sw', 'kitabu', 'KITABUNI', 'warn form'],
  ['sw', 'safari', 'SAFARINYA', 'warn form'],
  ['sw', 'safaris', 'SAFARINYAA', 'ok'],
  ['sw', 'paa', 'PAI', 'ok'],
  ['sw', 'simba', 'SIMULI', 'ok'],
  ['ja', '猫', '猫CAFE', 'warn part'],
  ['ja', 'cafe', '猫CAFE', 'warn part'],
  ['ru', 'дом', 'Д\u004fМ', 'refuse same-word'],
])('%s: %s beside %s is %s', (language, clue, word, expected) => {
  expect(judge(language, clue, [word])).toBe(expected);
});

test('a warning about a word outranks one about shape, and the first of equals is named', () => {
  expect(judge('en', 'snow-staircase', ['SNOWMAN'])).toBe('warn part');
  expect(judgeClue({ clue: 'cats', words: ['CAT', 'cat'], language: 'en' }).word).toBe('CAT');
});

test('a Vietnamese word may share a syllable with a visible one', () => {
  expect(judge('vi', 'xe lửa', ['XE'])).toBe('warn compound');
});

test('text far longer than any word is still compared whole', () => {
  const long = 'ab-'.repeat(50);
  expect([judge('en', long, [long]), judge('en', 'ab', [long])]).toEqual(['refuse same-word', 'ok']);
});

test.each([
  ['İLAN', 'az', 'ilan'],
  ['QIZ', 'az', 'qız'],
  ['piano™', 'en', 'piano'],
  ['i\u0307z', 'en', 'iz'],
  ['ネコ', 'ja', 'ねこ'],
])('%s in %s folds to %s', (text, language, folded) => {
  expect(foldWord(text, language)).toBe(folded);
});

test('a verdict is worded even without a word', () => {
  expect(describeVerdict({ verdict: 'ok' })).toBe('The clue is allowed.');
  expect(describeVerdict({ verdict: 'refuse', reason: 'form' })).toBe('The clue is a form of a visible word.');
});
