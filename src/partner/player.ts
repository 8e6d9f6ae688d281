import { type Move, mayGiveClue, mayGuess, type Random, type SeatView, seededRandom } from '../core/engine/index.js';
import type { ComputerStyle, Suggestion } from '../core/table/computer.js';
import { cachePer } from './cache.js';
import { findClue, lastResortClue } from './clue-giving/clue.js';
import { type ClueTask, type GivenClue, taskAt, taskFor, type WordGroups } from './clue-giving/clue-task.js';
import { chooseGuess } from './guessing/guess.js';
import type { Knowledge } from './knowledge/knowledge.js';
import type { TableWords } from './meaning/table-words.js';

export interface PartnerOptions {
  readonly style: ComputerStyle;
  readonly seed: number;
}

/** Under the rule that hides old clues, the last few games' worth. It changes how fast a move comes, never what it is. */
const hiddenClues = cachePer<Knowledge, Suggestion>(100);

function clueFor(table: TableWords, task: ClueTask, style: ComputerStyle, random?: Random): Suggestion {
  return findClue(table, task, style, random) ?? lastResortClue(table, task);
}

/** A clue that has to be worked out again later cannot depend on a seed, which may have changed by then. */
function repeatableClue(table: TableWords, task: ClueTask, style: ComputerStyle): Suggestion {
  return hiddenClues(table.knowledge, JSON.stringify([task, style, table.memory]), () => clueFor(table, task, style));
}

/** The clues given so far. Its own that a house rule hides are worked out again, so that it does not repeat them. */
function givenClues(table: TableWords, view: SeatView, style: ComputerStyle): GivenClue[] {
  const given: GivenClue[] = [];
  for (const [turn, { clue, end }] of view.log.entries()) {
    if (!clue) continue;
    const isOwn = clue.giver === view.side;
    const { word, intended } =
      isOwn && clue.word === null ? repeatableClue(table, taskAt(view, turn, given), style) : clue;
    if (word) given.push({ word, intended, cutShort: end === 'mistake' });
  }
  return given;
}

/** One legal move, from the view, the memory and the options alone. Undefined when the game is not waiting for this side. */
export function chooseMove(table: TableWords, view: SeatView, { style, seed }: PartnerOptions): Move | undefined {
  if (mayGuess(view, view.side)) return chooseGuess(table, view, style);
  if (!mayGiveClue(view, view.side)) return undefined;
  const task = taskAt(view, view.log.length, givenClues(table, view, style));
  const clue = view.rules.hideOldClues
    ? repeatableClue(table, task, style)
    : clueFor(table, task, style, seededRandom(`${seed}/${view.turn}`));
  return { type: 'clue', ...clue };
}

/** A clue for the agents still open on the view's own face, whoever's turn it is. */
export function suggestClue(table: TableWords, view: SeatView): Suggestion | undefined {
  const given = view.log.flatMap(({ clue }) => (clue?.word ? { word: clue.word } : []));
  return findClue(table, taskAt(view, view.log.length, given), 'balanced');
}

/** A clue for a face with no game around it. */
export function clueForWords(
  table: TableWords,
  groups: WordGroups,
  style: ComputerStyle = 'balanced',
): { clue: string; count: number; intended: string[] } {
  const { word, count, intended } = clueFor(table, taskFor(groups), style);
  return { clue: word, count, intended: intended.map((card) => groups.agents[card] as string) };
}
