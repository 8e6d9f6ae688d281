import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { baseLanguage } from '../../core/referee/fold.js';
import { judgeClue, type Lexicon, parseLexicon, usesStemmer } from '../../core/referee/index.js';
import type { Referee } from '../../core/table/index.js';

const DIRECTORY = new URL('../../../data/lexicons/', import.meta.url);
const require = createRequire(import.meta.url);
const loaded = new Map<string, Lexicon>();
let files: ReadonlySet<string> | undefined;

/** Required at the first word that needs a stem, since the package takes several megabytes. */
const newStemmer: Lexicon['newStemmer'] = (algorithm) => require('snowball-stemmers').newStemmer(algorithm);

/** The lexicon for a BCP 47 tag, read on first use. An unknown language ('und') gets the English one. */
export function lexiconFor(language: string): Lexicon | undefined {
  const base = baseLanguage(language);
  const file = `${base === 'und' ? 'en' : base}.txt`;
  if (loaded.has(file)) return loaded.get(file);
  files ??= new Set(readdirSync(DIRECTORY));
  if (!files.has(file) && !usesStemmer(base)) return undefined;

  const text = files.has(file) ? readFileSync(new URL(file, DIRECTORY), 'utf8') : '';
  const lexicon = { ...parseLexicon(text), newStemmer };
  loaded.set(file, lexicon);
  return lexicon;
}

/** The referee for a table's language. The host asks for one at every command, so nothing is read before a clue. */
export async function refereeFor(language: string): Promise<Referee> {
  return (clueCase) => judgeClue(clueCase, lexiconFor(language));
}
