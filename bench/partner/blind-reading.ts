// Draws 60 of the partner's clues from all stages of play, for a reader who does not see the key.
// Usage: tsx bench/partner/blind-reading.ts SERIES          prints the boards and clues
//        tsx bench/partner/blind-reading.ts SERIES ANSWERS  marks a file with a line of comma-separated guesses for each
import { readFileSync } from 'node:fs';
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import { identityOf, sample, seededRandom } from '../../src/core/engine/index.js';
import { taskAt } from '../../src/partner/clue-giving/clue-task.js';
import { chooseMove } from '../../src/partner/index.js';
import { dealGame, playOut } from './games.js';
import { percent } from './sample.js';

const CLUES = 60;
const [series = 'reading', answerFile] = process.argv.slice(2);
const knowledge = await loadKnowledge('en');

function drawClue(seed: number) {
  const given: { clue: string; meant: string[]; board: Map<string, string> }[] = [];
  playOut(dealGame(`${series}/${seed}`), (view) => {
    const choice = chooseMove(knowledge, view, { style: 'balanced', seed });
    if (choice?.move.type === 'clue') {
      const { word, count, intended = [] } = choice.move;
      const { cards } = taskAt(view, view.log.length, []);
      given.push({
        clue: `${word} ${count}`,
        meant: intended.map((card) => view.words[card]?.toLowerCase() ?? ''),
        board: new Map(cards.map((entry) => [entry.word.toLowerCase(), identityOf(view.face, entry.card)])),
      });
    }
    return choice;
  });
  return sample(given, seededRandom(`${series}/draw/${seed}`), 1);
}

const drawn = Array.from({ length: CLUES }, (_, seed) => drawClue(seed)).flat();
if (answerFile) {
  const answers = readFileSync(answerFile, 'utf8').trim().split('\n');
  const marks = drawn.map(({ clue, meant, board }, at) => {
    const guesses = answers[at]?.split(',').map((word) => word.trim()) ?? [];
    const results = guesses.map((word) => board.get(word) ?? 'not on the board');
    if (results.some((result) => result !== 'agent')) console.log(`${clue}, for ${meant}: ${guesses} is ${results}`);
    return results;
  });
  const agentsIn = (results: (string | undefined)[]): string => {
    const agents = results.filter((result) => result === 'agent').length;
    return `${agents} of ${results.length} (${percent(agents, results.length)})`;
  };
  console.log(`Agents: first guesses ${agentsIn(marks.map(([first]) => first))}, all ${agentsIn(marks.flat())}`);
} else {
  for (const [at, { clue, board }] of drawn.entries())
    console.log(`${at + 1}. ${clue}: ${[...board.keys()].join(' ')}`);
}
