import { type Side, stateOf } from '../engine/index.js';
import { cardsWonBy } from '../replay/index.js';
import { TABLE_LIMITS } from './limits.js';
import type { FinishedGame, Outcome, Table } from './types.js';

/** A clue in the table's hall of its best. It holds all that the hall shows, so that no game has to be read. */
export interface StarredClue {
  readonly game: string;
  /** The game's place in the history, and the clue's turn in the game, both from 1. */
  readonly number: number;
  readonly turn: number;
  readonly word: string;
  readonly count: number;
  readonly giver: Side;
  readonly name: string;
  /** The agents that it found. */
  readonly found: readonly string[];
  readonly endedAt: number;
}

export function starredClue({ summary, events }: FinishedGame, turn: number): StarredClue | undefined {
  const { log, words } = stateOf(events);
  const clue = log[turn - 1]?.clue;
  if (!clue) return undefined;
  const { id: game, number, names, endedAt } = summary;
  const found = cardsWonBy(log, turn - 1).map((card) => words[card] ?? '');
  return {
    game,
    number,
    turn,
    word: clue.word,
    count: clue.count,
    giver: clue.giver,
    name: names[clue.giver],
    found,
    endedAt,
  };
}

export function star(table: Table, finished: FinishedGame | undefined, turn: number, on: boolean): Outcome {
  const clue = finished && starredClue(finished, turn);
  if (!clue) return { code: 'not-found' };
  const others = (table.hall ?? []).filter((each) => each.game !== clue.game || each.turn !== turn);
  if (on && others.length >= TABLE_LIMITS.starredClues) return { code: 'hall-full', count: TABLE_LIMITS.starredClues };
  return { table: { ...table, hall: on ? [...others, clue] : others } };
}
