// Rebuilds data/partner/TAG. See docs/partner.md for what FOLDER has to hold.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DATA, knowledgeFiles } from '../../src/apps/files/knowledge-files.js';
import { associationLines } from '../../src/partner/knowledge/associations.js';
import { Spelling } from '../../src/partner/knowledge/spelling.js';
import { buildDefinitions } from './definitions.js';
import type { Entry, Sources } from './entry.js';
import { rankedVocabulary, rankingFrom } from './ranked-vocabulary.js';
import { readSpacyVectors, SPACY_DIMENSIONS } from './spacy.js';
import { readWordNet } from './wordnet.js';
import { wordNetVocabulary } from './wordnet-vocabulary.js';

/** An entry of data/partner/languages.json. */
interface Recipe {
  readonly tag: string;
  readonly spacy: string;
  /** A model of sentence-transformers. */
  readonly encoder: string;
  readonly dimensions: number;
  readonly words: number;
  readonly wordNet?: boolean;
  /** The spaCy model's words are not in the order of their frequency. */
  readonly alphabetical?: boolean;
}

const read = (path: string): string => readFileSync(join(DATA, path), 'utf8');

function python(...args: string[]): string {
  const script = fileURLToPath(new URL('vectors.py', import.meta.url));
  return execFileSync('python3', [script, ...args], { encoding: 'utf8', maxBuffer: 2 ** 26, stdio: [0, 'pipe', 2] });
}

function sourcesOf({ tag, spacy, words }: Recipe, folder: string): Sources {
  const model = readdirSync(folder, { recursive: true, encoding: 'utf8' }).find((path) =>
    path.endsWith(join(spacy, 'vocab')),
  );
  if (!model) throw new Error(`The spaCy model ${spacy} is not under ${folder}`);
  const lists = knowledgeFiles(tag).filter((path) => path.startsWith(`associations/${tag}`));
  const lines = [...associationLines(lists.map(read).join('\n'))];
  return {
    spacy: readSpacyVectors(join(folder, model, '..')),
    spelling: new Spelling(JSON.parse(read(`partner/${tag}/spelling.json`))),
    headwords: new Set(lines.flatMap(({ names }) => names)),
    listed: new Set(lines.flatMap(({ names, clues }) => [...names, ...clues])),
    maxWords: words,
  };
}

/** spaCy has no phrases, so a phrase gets the mean of its words there. The encoder reads it whole. */
function spacyTable(entries: readonly Entry[], { spacy, spelling }: Sources): Float32Array {
  const table = new Float32Array(entries.length * SPACY_DIMENSIONS);
  for (const [row, { word }] of entries.entries()) {
    const parts = spelling
      .mainWords(word)
      .flatMap((part) => [spacy.vectorOf(part) ?? []])
      .filter(({ length }) => length);
    const mean = (at: number): number => parts.reduce((sum, part) => sum + (part[at] as number) / parts.length, 0);
    for (let at = 0; at < SPACY_DIMENSIONS; at++) table[row * SPACY_DIMENSIONS + at] = mean(at);
  }
  return table;
}

function build(recipe: Recipe, folder: string): void {
  const write = (name: string, content: string | Uint8Array): void => {
    writeFileSync(join(DATA, 'partner', recipe.tag, name), content);
    console.log(`${recipe.tag}/${name}: ${(Buffer.byteLength(content) / 1e6).toFixed(2)} MB`);
  };
  const sources = sourcesOf(recipe, folder);
  const wordnet = recipe.wordNet ? readWordNet() : undefined;
  const ranking = recipe.alphabetical
    ? rankingFrom(python('words', recipe.encoder).split('\n'), sources)
    : sources.spacy.words;
  const entries = wordnet ? wordNetVocabulary(sources, wordnet) : rankedVocabulary(sources, ranking);
  writeFileSync(join(folder, 'words.json'), JSON.stringify(entries.map(({ word }) => word)));
  writeFileSync(join(folder, 'spacy.f32'), spacyTable(entries, sources));
  python('join', recipe.encoder, String(recipe.dimensions), folder);

  const lines = entries.map(({ word, count, base, givable }) =>
    [word, count, givable ? 'c' : '', base === word ? '' : base].join('\t').trimEnd(),
  );
  write('words.tsv', `${lines.join('\n')}\n`);
  write('vectors.bin', readFileSync(join(folder, 'vectors.bin')));
  if (wordnet) write('definitions.bin', buildDefinitions(entries, wordnet));
}

const [folder, ...tags] = process.argv.slice(2);
const recipes: Recipe[] = JSON.parse(read('partner/languages.json'));
if (!folder || tags.some((wanted) => !recipes.some(({ tag }) => tag === wanted))) {
  console.error(`Usage: tsx scripts/partner/build.ts FOLDER [${recipes.map(({ tag }) => tag).join('|')} ...]`);
  process.exit(1);
}
for (const recipe of recipes.filter(({ tag }) => tags.length === 0 || tags.includes(tag))) build(recipe, folder);
