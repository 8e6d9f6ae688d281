// How well the partner reads people's clues, with the shipped weights. Usage: tsx bench/partner/guessing.ts FOLDER
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import { knowsClue, rankWords } from '../../src/partner/index.js';
import { type Knowledge, withLists } from '../../src/partner/knowledge/knowledge.js';
import { percent, readSample } from './sample.js';

const turns = readSample(process.argv[2]);

function measure(knowledge: Knowledge): Record<string, string> {
  const hits = turns.map((turn) => rankWords(knowledge, turn).guesses.map((word) => turn.intended.includes(word)));
  const later = hits.flatMap((turn) => turn.slice(1));
  return {
    'first guess meant': percent(hits.filter(([first]) => first).length, turns.length),
    'later guesses meant': `${later.filter(Boolean).length} of ${later.length}`,
    'clue known': percent(turns.filter((turn) => knowsClue(knowledge, turn.clue)).length, turns.length),
  };
}

const knowledge = await loadKnowledge('en');
console.log(`${turns.length} turns`);
console.table({ 'all lists': measure(knowledge), 'lists off': measure(withLists(knowledge, new Map())) });
