import { readdirSync, readFileSync } from 'node:fs';
import { baseLanguage } from '../../core/referee/fold.js';
import { type Lexicon, parseLexicon } from '../../core/referee/lexicon.js';

const DIRECTORY = new URL('../../../data/lexicons/', import.meta.url);
const loaded = new Map<string, Lexicon>();
let files: ReadonlySet<string> | undefined;

/** The lexicon for a BCP 47 tag, read on first use. An unknown language ('und') gets the English one. */
export function lexiconFor(language: string): Lexicon | undefined {
  const base = baseLanguage(language);
  const file = `${base === 'und' ? 'en' : base}.txt`;
  files ??= new Set(readdirSync(DIRECTORY));
  if (!files.has(file)) return undefined;

  const lexicon = loaded.get(file) ?? parseLexicon(readFileSync(new URL(file, DIRECTORY), 'utf8'));
  loaded.set(file, lexicon);
  return lexicon;
}
