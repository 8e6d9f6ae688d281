import {
  type BoardView,
  boardView,
  CARDS,
  type Card,
  evolve,
  type GameState,
  type Guess,
  type Key,
  partnerOf,
  type SeatView,
  type Side,
  stateOf,
  type Turn,
  viewFor,
} from '../engine/index.js';
import { type GameRecord, replay } from './record.js';

export interface DebriefTurn extends Turn {
  /** The board when this turn was over. */
  readonly board: BoardView;
}

export interface Debrief {
  readonly key: Key;
  readonly final: BoardView;
  readonly turns: readonly DebriefTurn[];
  /** The index of the clue that found the most agents, if any found two or more. */
  readonly bestTurn: number | null;
  /** Agents that were neither found nor marked as meant by any clue. */
  readonly neverClued: readonly Card[];
  /** Whether every clue came with the words it meant. If not, `neverClued` may hold agents that were meant. */
  readonly allMarked: boolean;
  /** Agents that were found although their finder's partner had marked other words. */
  readonly lucky: readonly Card[];
}

export function agentsFoundIn(turn: Pick<Turn, 'guesses'>): number {
  return turn.guesses.filter((guess) => guess.identity === 'agent').length;
}

/**
 * The index of the turn whose clue a guess answers. That is the turn of the guess, unless its clue did not mean the word
 * and an earlier one by the same giver did.
 */
export function creditedTurn(log: readonly Turn[], turn: number, { by, card }: Guess): number {
  const meaning = log.findLastIndex(
    ({ clue }, index) =>
      index <= turn && clue?.giver === partnerOf(by) && clue.count > 0 && clue.intended?.includes(card),
  );
  return meaning < 0 ? turn : meaning;
}

/** The agents that were found by one turn's clue, then or later. */
export function cardsWonBy(log: readonly Turn[], turn: number): Card[] {
  return log.flatMap(({ guesses }, index) =>
    guesses
      .filter((guess) => guess.identity === 'agent' && creditedTurn(log, index, guess) === turn)
      .map(({ card }) => card),
  );
}

export function debriefOf(record: GameRecord): Debrief {
  const { openings, final } = statesOf(record);
  const turns = final.log.map((turn, index) => ({ ...turn, board: boardView(openings[index + 1] ?? final) }));
  const { key, foundCards } = final;
  // A giver may also mark words to stay away from, and some of those are agents on the other face.
  const meantBy = (side: Side): Card[] =>
    turns
      .flatMap(({ clue }) => (clue?.giver === side ? (clue.intended ?? []) : []))
      .filter((card) => key[side][card] === 'G');
  const meant = { a: meantBy('a'), b: meantBy('b') };
  const isAgent = (card: Card): boolean => key.a[card] === 'G' || key.b[card] === 'G';
  const wasMeant = (card: Card): boolean => meant.a.includes(card) || meant.b.includes(card);
  // Only a giver who marked words for every clue can be said not to have meant one.
  const alwaysMarked = (side: Side): boolean => turns.every(({ clue }) => clue?.giver !== side || clue.intended);
  return {
    key,
    // With what each clue meant, which a view with no face leaves out.
    final: { ...boardView(final), log: final.log },
    turns,
    bestTurn: bestTurnOf(turns),
    neverClued: CARDS.filter((card) => isAgent(card) && !foundCards.includes(card) && !wasMeant(card)),
    allMarked: alwaysMarked('a') && alwaysMarked('b'),
    lucky: turns.flatMap(({ clue, guesses }) =>
      guesses
        .filter(({ identity }) => identity === 'agent')
        .map(({ card }) => card)
        .filter((card) => clue && alwaysMarked(clue.giver) && !meant[clue.giver].includes(card)),
    ),
  };
}

/** What the giver of a turn's clue saw just before giving it. */
export function viewBeforeClue(record: GameRecord, turn: number): SeatView | undefined {
  const { openings, final } = statesOf(record);
  const giver = final.log[turn - 1]?.clue?.giver;
  const state = openings[turn - 1];
  return giver && state && viewFor(state, giver);
}

/** The state as each turn began, and the last of all. */
function statesOf(record: GameRecord): { openings: GameState[]; final: GameState } {
  const { events } = replay(record);
  const openings: GameState[] = [];
  let state = stateOf(events.slice(0, 1));
  for (const event of events) {
    if (event.type === 'clued' || event.type === 'sudden-death') openings.push(state);
    state = evolve(state, event);
  }
  return { openings, final: state };
}

export function bestTurnOf(turns: readonly Turn[]): number | null {
  // Between equals, a turn without a mistake wins, and then the earlier one.
  const merits = turns.map(({ clue, end }, index) => {
    const found = cardsWonBy(turns, index).length;
    return clue && found >= 2 ? 2 * found + Number(end === 'stop') : 0;
  });
  const best = Math.max(0, ...merits);
  return best > 0 ? merits.indexOf(best) : null;
}
