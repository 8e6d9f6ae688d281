import { readdirSync, readFileSync } from 'node:fs';
import { cuss } from 'cuss';
import { describe, expect, it } from 'vitest';
import { loadKnowledge } from '../../apps/files/knowledge.js';
import { knowledgeFiles } from '../../apps/files/knowledge-files.js';
import { readKnowledge } from '../index.js';
import { plainSpelling } from '../meaning/spelling.js';
import { parseAssociations } from './associations.js';

const KNOWLEDGE_FILES = knowledgeFiles('en');
const DATA = new URL('../../../data/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, DATA));
const files = Object.fromEntries(KNOWLEDGE_FILES.map((path) => [path, read(path)]));
const { lists, vocabulary } = await loadKnowledge('en');

describe('the shipped knowledge', () => {
  it('is at most 20 MB', () => {
    expect(Object.values(files).reduce((sum, file) => sum + file.length, 0)).toBeLessThanOrEqual(20e6);
  });

  it('takes in every association file', () => {
    const present = readdirSync(new URL('associations/', DATA)).filter((name) => name.startsWith('en-'));
    expect(KNOWLEDGE_FILES).toEqual(expect.arrayContaining(present.map((name) => `associations/${name}`)));
  });

  it.each(readdirSync(new URL('packs/', DATA)).filter((name) => /^en[-.]/.test(name)))('covers %s', (pack) => {
    const words: string[] = JSON.parse(read(`packs/${pack}`).toString()).words;
    const needed = pack === 'en.json' ? 50 : 25;
    expect(words.filter((word) => (lists.get(plainSpelling(word))?.length ?? 0) < needed)).toEqual([]);
  });

  it('has vectors for the words that spaCy keys as symbols', () => {
    expect(['agent', 'mark', 'number', 'root'].filter((word) => !vocabulary.has(word))).toEqual([]);
  });

  it('offers no filler, fragment or offensive word as a clue', () => {
    const unfit = ['the', 'very', 'didn', 'll', 'uh', 'nazi', 'rape', 'slaves', 'sexy', 'bimbo', 'pornographic'];
    expect(unfit.filter((word) => vocabulary.isGivable(word))).toEqual([]);
    expect(vocabulary.clueWords.filter((word) => cuss[word] === 2 || !/^[a-z]{3,}$/.test(word))).toEqual([]);
  });

  it('names a file that is missing or damaged', () => {
    expect(() => readKnowledge('en', {})).toThrow('words.tsv is missing');
    const cut = { ...files, 'partner/en/vectors.bin': files['partner/en/vectors.bin'].subarray(1) };
    expect(() => readKnowledge('en', cut)).toThrow('cut short');
  });
});

describe('association files', () => {
  it('joins the lists of a word that comes twice', () => {
    expect([...parseAssociations('Ice Cream: cone cold\r\n\nice cream: cold scoop')]).toEqual([
      ['ice cream', ['cone', 'cold', 'scoop']],
    ]);
  });

  it('quotes a line that it cannot read', () => {
    expect(() => parseAssociations('cone cold')).toThrow('"cone cold"');
  });
});
