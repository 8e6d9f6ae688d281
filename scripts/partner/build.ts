// Rebuilds data/partner. See docs/partner.md for where MODEL comes from.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAssociations } from '../../src/partner/knowledge/associations.js';
import { addScaled, DIMENSIONS, dot, normalize, packVector } from '../../src/partner/knowledge/vectors.js';
import { buildDefinitions } from './definitions.js';
import { readSpacyVectors } from './spacy.js';
import { chooseVocabulary } from './vocabulary.js';
import { readWordNet } from './wordnet.js';

const DATA = new URL('../../data/', import.meta.url);
const COMMON_WORDS = 20_000;
const DROPPED_COMPONENTS = 2;
const POWER_ITERATIONS = 40;

/** The mean and the first principal components say how frequent a word is, and little about what it means. */
function removeCommonDirections(vectors: readonly Float32Array[]): void {
  const common = vectors.slice(0, COMMON_WORDS);
  const mean = new Float32Array(DIMENSIONS);
  for (const vector of common) addScaled(mean, vector, 1 / common.length);
  for (const vector of vectors) addScaled(vector, mean, -1);

  for (let dropped = 0; dropped < DROPPED_COMPONENTS; dropped++) {
    let component: Float32Array = normalize(new Float32Array(DIMENSIONS).fill(1));
    for (let step = 0; step < POWER_ITERATIONS; step++) {
      const next = new Float32Array(DIMENSIONS);
      for (const vector of common) addScaled(next, vector, dot(vector, component));
      component = normalize(next);
    }
    for (const vector of vectors) addScaled(vector, component, -dot(vector, component));
  }
}

function write(name: string, content: string | Uint8Array): void {
  writeFileSync(new URL(`partner/${name}`, DATA), content);
  console.log(`${name}: ${(content.length / 1e6).toFixed(2)} MB`);
}

const model = process.argv[2];
if (!model || !existsSync(join(model, 'vocab/key2row'))) {
  console.error("Usage: tsx scripts/partner/build.ts MODEL, the folder of spaCy's en_core_web_lg that holds vocab/");
  process.exit(1);
}

const listFiles = readdirSync(new URL('associations/', DATA)).filter((name) => name.endsWith('.txt'));
const lists = parseAssociations(
  listFiles.map((name) => readFileSync(new URL(`associations/${name}`, DATA), 'utf8')).join('\n'),
);
const wordnet = readWordNet();
const vectorOf = readSpacyVectors(model, DIMENSIONS);
const entries = chooseVocabulary(wordnet, lists, vectorOf);
const vectors = entries.map(({ word }) => Float32Array.from(vectorOf(word) ?? []));
removeCommonDirections(vectors);

const lines = entries.map(({ word, count, base, givable }) =>
  [word, count, givable ? 'c' : '', base === word ? '' : base].join('\t').trimEnd(),
);
console.log(`${entries.length} words, ${entries.filter((entry) => entry.givable).length} fit to be clues`);
write('words.tsv', `${lines.join('\n')}\n`);
write('vectors.bin', Buffer.concat(vectors.map((vector) => packVector(normalize(vector)))));
write('definitions.bin', buildDefinitions(entries, wordnet));
