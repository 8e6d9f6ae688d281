import { isOver, mayGiveClue, mayGuess, SIDES, type Side, sidesToMove, turnNumber } from '../../core/engine/index.js';
import type { Seat, TableState } from '../../core/table/index.js';
import type { WorkKind } from '../store.js';

/** The work that a change calls for. Most changes call for none. */
export function workAfter(before: TableState, after: TableState, by: Side | undefined): WorkKind[] {
  const work: WorkKind[] = [];
  if (before.game === after.game && before.table.game === after.table.game) return work;
  if (computerToMove(after)) work.push('computer');
  for (const side of SIDES) {
    if (side !== by && wantsPush(after, side) && hasNews(before, after, side)) work.push(`push-${side}`);
  }
  return work;
}

export function computerToMove({ table, game }: TableState): Seat | undefined {
  const seat = table.seats.find(({ computer }) => computer);
  if (!seat) return undefined;
  if (mayGuess(game, seat.side)) return seat;
  if (!mayGiveClue(game, seat.side)) return undefined;
  if (game.giver === seat.side) return seat;
  // When either side may give the clue, the computer takes every other one, and opens only when asked.
  const lastGiver = game.log.at(-1)?.clue?.giver;
  return (lastGiver ? lastGiver !== seat.side : table.game.computerOpens) ? seat : undefined;
}

export function awaitsSide({ game }: TableState, side: Side): boolean {
  return isOver(game) || sidesToMove(game).includes(side);
}

function wantsPush({ table }: TableState, side: Side): boolean {
  return table.seats.some((seat) => seat.side === side && seat.devices.some((device) => device.push));
}

function hasNews(before: TableState, after: TableState, side: Side): boolean {
  const movedOn = before.game.phase !== after.game.phase || turnNumber(before.game) !== turnNumber(after.game);
  return movedOn && awaitsSide(after, side);
}
