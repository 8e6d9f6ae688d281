import { expect, test } from 'vitest';
import { analyseEnglish, regularLemmas, withSuffix } from './english.js';
import { parseLexicon } from './lexicon.js';

const lexicon = () =>
  parseLexicon(`
    [words]
    cat:n sing:v red:a reds:n new:a news:n numb:a number:n cold:a colder:a bank:n moon:n base:n sun:n tie:v
    armour:v wound:v teach:v teacher:n teacherly:a happy:a happiness:n paris bore:v boring:a
    [forms]
    armor:armour wind:wound lens:lenses
    [derived]
    teach:~er teacher:~ly happy:happiness bear:bore
    [homographs]
    wound`);

test.each([
  ['berry', 's', ['berries', 'berrys']],
  ['myth', 's', ['myths']],
  ['hero', 's', ['heroes', 'heros']],
  ['dog', 's', ['dogs']],
  ['cry', 'ing', ['crying']],
  ['hope', 'ful', ['hopeful']],
  ['hop', 'less', ['hopless']],
  ['tie', 'ed', ['tied', 'tieed']],
  ['see', 'ing', ['seeing']],
  ['dye', 'ed', ['dyed', 'dyeed']],
  ['breeze', 'ing', ['breezing', 'breezeing']],
])('%s with -%s is spelt %j', (base, suffix, spellings) => {
  expect(withSuffix(base, suffix)).toEqual(spellings);
});

test.each([
  ['cats', ['cat']],
  ['sings', ['sing']],
  ['news', []],
  ['lenses', []],
  ['wookiees', ['wookiee']],
  ['banked', []],
  ['number', []],
  ['colder', ['cold']],
  ['coldest', ['cold']],
  ['banker', []],
  ['bases', ['base']],
])('%s is a regular form of %j', (word, lemmas) => {
  expect(regularLemmas(word, lexicon())).toEqual(lemmas);
});

test.each([
  ['armoured', { lemmas: ['armoured', 'armour', 'armor'] }],
  ['wounded', { lemmas: ['wounded', 'wound'] }],
  ['cats', { stems: [], roots: [], parts: [], possibleParts: [] }],
  ['twerked', { stems: ['twerk', 'twerke'] }],
  ['twerking', { stems: ['twerk', 'twerke'] }],
  ['teacherly', { roots: ['teacher', 'teach'] }],
  ['boring', { roots: [] }],
  ['anticat', { roots: ['cat'] }],
  ['unzog', { roots: [] }],
  ['minijedi', { roots: ['jedi'] }],
  ['moonbase', { roots: [], possibleParts: ['moon', 'base'] }],
  ['catsun', { possibleParts: ['cat', 'sun'] }],
  ['moonbases', { possibleParts: expect.arrayContaining(['moon', 'bases', 'base']) }],
  ['moonzog', { possibleParts: [] }],
])('%s is analysed as %j', (word, morphology) => {
  expect(analyseEnglish(word, lexicon())).toMatchObject(morphology);
});
