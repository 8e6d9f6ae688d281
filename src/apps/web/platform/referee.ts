import { baseLanguage } from '../../../core/referee/fold.js';
import { judgeClue, parseLexicon } from '../../../core/referee/index.js';
import type { Referee } from '../../../core/table/index.js';

const LEXICONS = import.meta.glob<string>('../../../../data/lexicons/*.txt', {
  query: '?url',
  import: 'default',
  eager: true,
});
const referees = new Map<string, Promise<Referee>>();

/** The same referee as the server's, with its lexicon fetched on first use. */
export function refereeFor(language: string): Promise<Referee> {
  const base = baseLanguage(language).replace('und', 'en');
  const referee = referees.get(base) ?? load(base);
  referees.set(base, referee);
  referee.catch(() => referees.delete(base));
  return referee;
}

async function load(base: string): Promise<Referee> {
  const url = LEXICONS[`../../../../data/lexicons/${base}.txt`];
  const response = url ? await fetch(url) : undefined;
  if (response && !response.ok) throw new Error(`The lexicon could not be fetched: ${response.status}`);
  const lexicon = response && parseLexicon(await response.text());
  return (clueCase) => judgeClue(clueCase, lexicon);
}
