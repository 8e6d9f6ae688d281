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
import { progressAfter, summarise } from '../progress/index.js';
import type { ClueCase, Verdict } from '../referee/index.js';
import { RULEBOOKS, rulesVersionOf } from '../replay/index.js';
import type { Aim, MoveAction } from './commands.js';
import type { Refusal } from './refusal.js';
import type { Change, Context, FinishedGame, Outcome, Table, TableState } from './types.js';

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
  return decision.ok ? withConsequences(state, decision.events, context) : { code: decision.refusal };
}

/** Writes down a clue that was spoken. It has been played already, so the referee has no say. */
export function writeClue({ game }: TableState, side: Side, turn: number, word: string): Outcome {
  if (isOver(game)) return { code: 'game-over' };
  const clue = game.log[turn - 1]?.clue;
  if (clue?.giver !== side || clue.word !== '') return { code: 'not-spoken' };
  return { events: [{ type: 'clue-written', turn, word: word.trim() }] };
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
  return {
    table: { ...table, progress: progressAfter(table.progress, summary), proposal: undefined },
    finished: [{ summary, events }],
  };
}

function clueRefusal({ table, game }: TableState, clue: string, referee: Referee): Refusal | undefined {
  const { allowNames, warnOnly } = table.settings;
  const verdict = referee({ clue, words: visibleWords(game), language: table.game.language, allowNames, warnOnly });
  if (verdict.verdict !== 'refuse') return undefined;
  return { code: 'illegal-clue', fault: verdict.reason, words: verdict.word ? [verdict.word] : [] };
}

/** Most moves only add to the log. The table itself is rewritten only when it has to be. */
function withConsequences(
  { table, game, events: earlier }: TableState,
  events: readonly GameEvent[],
  { now }: Context,
): Change {
  if (events.some(({ type }) => type === 'won' || type === 'lost')) {
    return { events, ...archive(table, events.reduce(evolve, game), [...earlier, ...events], now) };
  }
  const { timer } = table;
  if (timer && events.some(({ type }) => type === 'clued' || type === 'turn-ended')) {
    const restarted = { ...timer, startedAt: now, pausedAt: timer.pausedAt === null ? null : now };
    return { events, table: { ...table, played: true, timer: restarted } };
  }
  return table.played ? { events } : { events, table: { ...table, played: true } };
}
