import { baseLanguage } from '../../../core/referee/fold.js';
import { judgeClue, parseLexicon, usesStemmer } from '../../../core/referee/index.js';
import type { Referee } from '../../../core/table/index.js';

const LEXICONS = import.meta.glob<string>('../../../../data/lexicons/*.txt', {
  query: '?url',
  import: 'default',
  eager: true,
});
const referees = new Map<string, Promise<Referee>>();

/** The same referee as the server's, with its lexicon and any stemmer fetched on first use. */
export function refereeFor(language: string): Promise<Referee> {
  const base = baseLanguage(language);
  const referee = referees.get(base) ?? load(base);
  referees.set(base, referee);
  referee.catch(() => referees.delete(base));
  return referee;
}

async function load(base: string): Promise<Referee> {
  const [text, stemmers] = await Promise.all([
    fetchLexicon(base === 'und' ? 'en' : base),
    usesStemmer(base) ? import('snowball-stemmers') : undefined,
  ]);
  const lexicon = { ...parseLexicon(text), newStemmer: stemmers?.newStemmer };
  return (clueCase) => judgeClue(clueCase, lexicon);
}

async function fetchLexicon(base: string): Promise<string> {
  const url = LEXICONS[`../../../../data/lexicons/${base}.txt`];
  if (!url) return '';
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The lexicon could not be fetched: ${response.status}`);
  return response.text();
}
