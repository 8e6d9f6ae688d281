import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cuss } from 'cuss';
import { describe, expect, it } from 'vitest';
import { dealGame, packWords, playOut } from '../../../bench/partner/games.js';
import { knowledgeOf } from '../../../bench/partner/sample.js';
import { DATA, knowledgeFiles, partnerLanguages } from '../../apps/files/knowledge-files.js';
import { readPacks } from '../../apps/files/packs.js';
import { visibleWords } from '../../core/engine/index.js';
import { judgeClue } from '../../core/referee/index.js';
import { chooseMove, rankWords, readKnowledge, strangeWords, TableWords } from '../index.js';
import { associationLines } from './associations.js';
import { spellingOf } from './spelling.js';

const filesOf = (language: string) =>
  Object.fromEntries(knowledgeFiles(language).map((path) => [path, readFileSync(join(DATA, path))]));

it('plays in nine languages, English first, and takes in every association file', () => {
  expect(partnerLanguages()).toEqual(['en', 'de', 'es', 'fr', 'it', 'pt', 'nl', 'pl', 'ru']);
  const present = readdirSync(join(DATA, 'associations')).map((name) => `associations/${name}`);
  expect(partnerLanguages().flatMap(knowledgeFiles)).toEqual(expect.arrayContaining(present));
});

describe.each(partnerLanguages())('in %s', (language) => {
  it('keeps within its size', () => {
    const size = Object.values(filesOf(language)).reduce((sum, file) => sum + file.length, 0);
    expect(size).toBeLessThanOrEqual(language === 'en' ? 20e6 : 4e6);
  });

  it('has a list for every word of its packs', async () => {
    const knowledge = await knowledgeOf(language);
    const { associations, vocabulary } = knowledge;
    for (const { id, words } of readPacks().filter((pack) => pack.language === language)) {
      const needed = id === language ? 50 : 25;
      expect(words.filter((word) => associations.listOf(vocabulary.find(spellingOf(word))).length < needed)).toEqual(
        [],
      );
      expect(strangeWords(new TableWords(knowledge), words)).toEqual({ unknown: [], unfamiliar: [] });
    }
  });

  it('finds most agents in a game with itself, with clues that the referee passes', async () => {
    const knowledge = await knowledgeOf(language);
    const game = playOut(dealGame(language, { turns: 11 }, packWords(language)), (view) => {
      const move = chooseMove(new TableWords(knowledge), view, { style: 'balanced', seed: 1 });
      if (move.type === 'clue') {
        expect(knowledge.referee({ clue: move.word, words: visibleWords(view), language }).verdict).toBe('ok');
      }
      return { move };
    });
    expect(game.found).toBeGreaterThan(10);
  });
});

it.each([
  ['de', 'Zügen', 'BAHNHOF', 'APFEL', 'KRONE'],
  ['de', 'gekocht', 'TOPF', 'BAHNHOF', 'KRONE'],
  ['de', 'Piratenschiffe', 'KAPITÄN', 'APFEL', 'KRONE'],
  ['de', 'Laugengebäck', 'BREZEL', 'BAHNHOF', 'KRONE'],
  ['es', 'volaban', 'AVIÓN', 'MANZANA', 'CORONA'],
  ['es', 'MUSICA', 'GUITARRA', 'MANZANA', 'CORONA'],
  ['fr', 'chevaux', 'SELLE', 'POMME', 'PIANO'],
  ['it', 'cucinavano', 'PENTOLA', 'TRENO', 'CORONA'],
  ['pt', 'aviões', 'PILOTO', 'MAÇÃ', 'COROA'],
  ['nl', 'bomen', 'BOS', 'TREIN', 'PIANO'],
  ['pl', 'pociągami', 'TOR', 'JABŁKO', 'KORONA'],
  ['pl', 'zolnierz', 'CZOŁG', 'JABŁKO', 'GITARA'],
  ['ru', 'самолетами', 'ПИЛОТ', 'ЯБЛОКО', 'КОРОНА'],
])('in %s it reads the form %s as a clue for %s', async (language, clue, ...words) => {
  const table = new TableWords(await knowledgeOf(language));
  expect(rankWords(table, { clue, words: words.toReversed(), count: 1 }).guesses).toEqual([words[0]]);
});

it('tells apart words that differ in an accent', async () => {
  const { vocabulary } = await knowledgeOf('es');
  expect(['año', 'caña', 'papá', 'papa'].map((word) => vocabulary.spell(vocabulary.find(word)))).toEqual([
    'año',
    'caña',
    'papá',
    'papa',
  ]);
});

it('offers no filler, part of a name or offensive word as a clue', async () => {
  const { vocabulary } = await knowledgeOf('en');
  const clues = [...vocabulary.clueWords].map((word) => vocabulary.spell(word));
  const unfit = [
    'the',
    'very',
    'didn',
    'uh',
    'nazi',
    'rape',
    'slaves',
    'sexy',
    'bimbo',
    'zealand',
    'york',
    'kong',
    'janeiro',
    'vinci',
  ];
  expect(unfit.filter((word) => clues.includes(word))).toEqual([]);
  expect(clues.filter((word) => cuss[word] === 2 || !/^[a-z]{3,}$/.test(word))).toEqual([]);
  expect(clues).toEqual(expect.arrayContaining(['ocean', 'shakespeare', 'agent']));
});

it('takes up an edit of the unfit words, or of a list, with no rebuild', () => {
  const edits = { 'associations/unfit-de-more.txt': 'Tier', 'associations/de-more.txt': 'xqzzyvk: hund bellen' };
  const bytes = Object.entries(edits).map(([path, text]) => [path, Buffer.from(text)]);
  const knowledge = readKnowledge('de', { ...filesOf('de'), ...Object.fromEntries(bytes) }, judgeClue);
  expect(['tier', 'vogel'].map((word) => knowledge.vocabulary.clueWords.has(knowledge.vocabulary.find(word)))).toEqual([
    false,
    true,
  ]);
  const { guesses } = rankWords(new TableWords(knowledge), { words: ['APFEL', 'XQZZYVK'], clue: 'Pudel', count: 1 });
  expect(guesses).toEqual(['XQZZYVK']);
});

it('names a file that is missing or damaged', () => {
  const files = filesOf('de');
  expect(() => readKnowledge('de', {}, judgeClue)).toThrow('no words.tsv');
  const cut = { ...files, 'partner/de/vectors.bin': files['partner/de/vectors.bin'].subarray(1) };
  expect(() => readKnowledge('de', cut, judgeClue)).toThrow('vectors do not match');
});

describe('an association file', () => {
  it('may give a word several names, and may be saved with any line ends', () => {
    expect([...associationLines('# Food\r\nIce Cream / Gelato: cone  Cold\r\n\r\n')]).toEqual([
      { names: ['ice cream', 'gelato'], clues: ['cone', 'cold'] },
    ]);
  });

  it('has a line that cannot be read quoted', () => {
    expect(() => [...associationLines('cone cold')]).toThrow('"cone cold"');
  });
});
