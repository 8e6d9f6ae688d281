import {
  isOver,
  mayGiveClue,
  mayGuess,
  partnerOf,
  SIDES,
  type Side,
  sidesToMove,
  turnNumber,
} from '../../core/engine/index.js';
import { giveBackAt, type Seat, seatsOn, type TableState } from '../../core/table/index.js';
import type { WorkKind } from '../store.js';

/** A notification that goes out this soon after a nudge or a give-back is about that. */
const FRESH_MS = 10 * 60_000;

export type Occasion = 'giveBack' | 'proposal' | 'nudge' | 'move';

/** The work that a change calls for. Most changes call for none. */
export function workAfter(before: TableState, after: TableState, by: Side | undefined): WorkKind[] {
  const moved = before.game !== after.game || before.table.game !== after.table.game;
  const restored = before.table.deleted !== undefined;
  const work: WorkKind[] = (moved || restored) && computerToMove(after) ? ['computer'] : [];
  for (const side of SIDES) {
    if (side !== by && wantsPush(after, side) && hasNews(before, after, side)) work.push(`push-${side}`);
  }
  return work;
}

export function computerToMove({ table, game }: TableState): Seat | undefined {
  const seat = table.seats.find(({ computer }) => computer);
  if (!seat || table.game.computerStuck || table.deleted) return undefined;
  if (mayGuess(game, seat.side)) {
    // In sudden death it lets the person play what they know first.
    const personFirst = game.phase === 'sudden-death' && mayGuess(game, partnerOf(seat.side));
    return !personFirst || table.game.computerOpens ? seat : undefined;
  }
  if (!mayGiveClue(game, seat.side)) return undefined;
  if (game.giver === seat.side) return seat;
  // When either side may give the clue, the computer takes every other one, and opens only when asked.
  const lastGiver = game.log.at(-1)?.clue?.giver;
  return (lastGiver ? lastGiver !== seat.side : table.game.computerOpens) ? seat : undefined;
}

/** What a seat has to be told of now, the most pressing first. */
export function occasionFor(state: TableState, seat: Seat, now: number): Occasion | undefined {
  const { table } = state;
  const across = partnerOf(seat.side);
  if (table.deleted) return undefined;
  if (giveBackAt(seat) && now - (giveBackAt(seat)?.since ?? 0) < FRESH_MS) return 'giveBack';
  if (table.proposal?.by === across) return 'proposal';
  if (!awaitsSide(state, seat.side)) return undefined;
  return now - (table.nudges?.[across] ?? 0) < FRESH_MS ? 'nudge' : 'move';
}

function awaitsSide({ game }: TableState, side: Side): boolean {
  return isOver(game) || sidesToMove(game).includes(side);
}

function wantsPush({ table }: TableState, side: Side): boolean {
  return table.seats.some((seat) => seat.side === side && seat.devices.some((device) => device.push));
}

function hasNews(before: TableState, after: TableState, side: Side): boolean {
  const across = partnerOf(side);
  const giveBacks = ({ table }: TableState): string[] =>
    seatsOn(table, side).flatMap((seat) => giveBackAt(seat)?.id ?? []);
  const movedOn = before.game.phase !== after.game.phase || turnNumber(before.game) !== turnNumber(after.game);
  return (
    (movedOn && awaitsSide(after, side)) ||
    (after.table.proposal?.by === across && before.table.proposal?.by !== across) ||
    after.table.nudges?.[across] !== before.table.nudges?.[across] ||
    giveBacks(after).some((device) => !giveBacks(before).includes(device))
  );
}
