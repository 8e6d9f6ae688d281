import {
  evolve,
  type GameEvent,
  type GameState,
  isOver,
  moveRefusal,
  type Side,
  turnNumber,
  visibleWords,
} from '../engine/index.js';
import { lessonsAfter, NO_LESSONS } from '../lessons/lessons.js';
import { addClueFigures, progressAfter, summarise } from '../progress/index.js';
import type { ClueCase, Verdict } from '../referee/index.js';
import { RULEBOOKS, rulesVersionOf } from '../replay/index.js';
import type { ActionOf, Aim, MoveAction } from './commands.js';
import { TABLE_LIMITS } from './limits.js';
import type { Refusal } from './refusal.js';
import type { Change, Context, FinishedGame, Outcome, Table, TableState } from './types.js';
import { clueRulesOf } from './view.js';

export type Referee = (clueCase: ClueCase) => Verdict;

export function staleRefusal({ table, game }: TableState, side: Side, aim: Aim): Refusal | undefined {
  if (aim.game !== undefined && aim.game !== table.game.id) return { code: 'stale-game' };
  const late =
    (aim.turn ?? turnNumber(game)) !== turnNumber(game) || (aim.step ?? game.steps[side]) !== game.steps[side];
  return late ? { code: 'stale-turn' } : undefined;
}

export function playMove(
  state: TableState,
  side: Side,
  action: MoveAction,
  referee: Referee,
  context: Context,
): Outcome {
  const move = action.type === 'clue' ? { ...action, word: action.word.trim() } : action;
  if (move.type === 'clue' && !(move.spoken && move.word === '') && !moveRefusal(state.game, side, move)) {
    const illegal = clueRefusal(state, move.word, referee);
    if (illegal) return illegal;
  }
  const decision = RULEBOOKS[rulesVersionOf(state.events)](state.game, side, move);
  return decision.ok ? withConsequences(state, side, decision.events, context) : { code: decision.refusal };
}

/** Writes down a clue that was spoken. It has been played already, so the referee has no say. */
export function writeClue({ game }: TableState, side: Side, turn: number, word: string): Outcome {
  if (isOver(game)) return { code: 'game-over' };
  const clue = game.log[turn - 1]?.clue;
  if (clue?.giver !== side || clue.word !== '') return { code: 'not-spoken' };
  return { events: [{ type: 'clue-written', turn, word: word.trim() }] };
}

/** Mends a slip in the word or the number, while nothing has been guessed on it. */
export function correctClue(
  state: TableState,
  side: Side,
  action: ActionOf<'correct-clue'>,
  referee: Referee,
): Outcome {
  const { game, events } = state;
  const turn = game.log.length;
  const { clue, guesses = [], penalty } = game.log.at(-1) ?? {};
  const made = events.filter((each) => each.type === 'clue-written' && each.turn === turn && each.count !== undefined);
  const open = game.phase === 'guess' && guesses.length === 0 && !penalty && made.length < TABLE_LIMITS.corrections;
  if (clue?.giver !== side || !open) return { code: 'no-correction' };
  const word = action.word.trim();
  if (word === clue.word && action.count === clue.count) return {};
  const illegal = word === clue.word ? undefined : clueRefusal(state, word, referee);
  return illegal ?? { events: [{ type: 'clue-written', turn, word, count: action.count }] };
}

/** Moves a game into the history: its summary and the table's progress are stored together with its end. */
export function archive(
  table: Table,
  game: GameState,
  events: readonly GameEvent[],
  now: number,
): { table: Table; finished: FinishedGame[] } {
  const { id, mode, language } = table.game;
  const nameOf = (side: Side): string =>
    table.seats.flatMap((seat) => (seat.side === side && seat.name ? seat.name : [])).join(', ');
  const names = { a: nameOf('a'), b: nameOf('b') };
  const summary = summarise(game, { id, mode, language, names, number: table.progress.games + 1, endedAt: now });
  const counts = summary.outcome !== 'abandoned';
  const seats = table.seats.map((seat) =>
    counts ? { ...seat, clues: addClueFigures(seat.clues, summary.clues[seat.side]) } : seat,
  );
  const computer = table.seats.find((seat) => seat.computer)?.side;
  const lessons = computer && lessonsAfter(table.lessons ?? NO_LESSONS, game, computer, language);
  return {
    table: { ...table, seats, lessons, progress: progressAfter(table.progress, summary), proposal: undefined },
    finished: [{ summary, events }],
  };
}

function clueRefusal({ table, game }: TableState, clue: string, referee: Referee): Refusal | undefined {
  const verdict = referee({ clue, words: visibleWords(game), language: table.game.language, ...clueRulesOf(table) });
  if (verdict.verdict !== 'refuse') return undefined;
  return { code: 'illegal-clue', fault: verdict.reason, words: verdict.word ? [verdict.word] : [] };
}

/** Most moves only add to the log. The table itself is rewritten only when it has to be. */
function withConsequences(state: TableState, by: Side, events: readonly GameEvent[], { now }: Context): Change {
  const { game, events: earlier } = state;
  let { table } = state;
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  if (has('won', 'lost'))
    return { events, ...archive(table, events.reduce(evolve, game), [...earlier, ...events], now) };

  if (!table.played) table = { ...table, played: true };
  const { timer } = table;
  if (timer && has('clued', 'turn-ended')) {
    table = { ...table, timer: { ...timer, startedAt: now, pausedAt: timer.pausedAt === null ? null : now } };
  }
  // In sudden death the person plays what they know first, and takes the lead back with each guess.
  const personLeads =
    has('sudden-death') ||
    (game.phase === 'sudden-death' && !table.seats.some((seat) => seat.computer && seat.side === by));
  if ((table.game.computerOpens && personLeads) || table.game.computerStuck) {
    const computerOpens = personLeads ? undefined : table.game.computerOpens;
    table = { ...table, game: { ...table.game, computerOpens, computerStuck: undefined } };
  }
  return table === state.table ? { events } : { events, table };
}
