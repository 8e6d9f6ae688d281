import { mayGiveClue, mayGuess, type Random, type SeatView, seededRandom } from '../core/engine/index.js';
import type { ComputerStyle, Suggestion } from '../core/table/computer.js';
import { type ClueTask, findClue, lastResortClue } from './clue-giving/clue.js';
import { taskAt, taskFor, type WordGroups } from './clue-giving/clue-task.js';
import { type Choice, chooseGuess } from './guessing/guess.js';
import type { Knowledge } from './knowledge/knowledge.js';

export interface PartnerOptions {
  readonly style: ComputerStyle;
  readonly seed: number;
}

function clueFor(knowledge: Knowledge, task: ClueTask, style: ComputerStyle, random?: Random): Suggestion {
  return findClue(knowledge, task, style, random) ?? lastResortClue(knowledge, task);
}

/** The clues given so far. Its own that a house rule hides are worked out again, so that it does not repeat them. */
function usedClues(knowledge: Knowledge, view: SeatView, style: ComputerStyle): string[] {
  const used: string[] = [];
  for (const [turn, { clue }] of view.log.entries()) {
    if (clue?.word) used.push(clue.word);
    else if (clue?.word === null && clue.giver === view.side) {
      const task = taskAt(view, turn, used);
      const key = JSON.stringify([task, view.rules, style]);
      used.push(knowledge.hiddenClues.get(key, () => clueFor(knowledge, task, style).word));
    }
  }
  return used;
}

/** One legal move, from the view and the options alone. Undefined when the game is not waiting for this side. */
export function chooseMove(knowledge: Knowledge, view: SeatView, { style, seed }: PartnerOptions): Choice | undefined {
  if (mayGuess(view, view.side)) return chooseGuess(knowledge, view, style);
  if (!mayGiveClue(view, view.side)) return undefined;
  const task = taskAt(view, view.log.length, usedClues(knowledge, view, style));
  // A clue that has to be worked out again later cannot depend on a seed, which may have changed by then.
  const random = view.rules.hideOldClues ? undefined : seededRandom(`${seed}/${view.turn}`);
  return { move: { type: 'clue', ...clueFor(knowledge, task, style, random) } };
}

/** A clue for the agents still open on the view's own face, whoever's turn it is. */
export function suggestClue(knowledge: Knowledge, view: SeatView): Suggestion | undefined {
  const given = view.log.flatMap(({ clue }) => clue?.word || []);
  return findClue(knowledge, taskAt(view, view.log.length, given), 'balanced');
}

/** A clue for a face with no game around it. */
export function clueForWords(
  knowledge: Knowledge,
  groups: WordGroups,
  style: ComputerStyle = 'balanced',
): { clue: string; count: number; intended: string[] } {
  const { word, count, intended } = clueFor(knowledge, taskFor(groups), style);
  return { clue: word, count, intended: intended.map((card) => groups.agents[card] as string) };
}
