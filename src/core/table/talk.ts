import { type Card, isUnderWay, partnerOf, type Side, sidesToMove, turnNumber } from '../engine/index.js';
import { TABLE_LIMITS } from './limits.js';
import type { Seat } from './seats/types.js';
import type { Outcome, Table, TableState } from './types.js';

export function say({ table, game }: TableState, seat: Seat, to: 'table' | 'side', text: string): Outcome {
  if (to === 'table' && table.quiet && isUnderWay(game)) return { code: 'chat-closed' };
  const channel = to === 'table' ? to : seat.side;
  const earlier = table.chat?.[channel] ?? [];
  const message = { number: (earlier.at(-1)?.number ?? 0) + 1, seat: seat.id, text };
  const chat = { ...table.chat, [channel]: [...earlier, message].slice(-TABLE_LIMITS.messagesKept) };
  return { table: to === 'table' ? { ...table, chat } : privately({ ...table, chat }, seat.side) };
}

export function point({ table, game }: TableState, seat: Seat, cards: readonly Card[]): Outcome {
  const pointers = { ...table.pointers, [seat.id]: { turn: turnNumber(game), cards: [...new Set(cards)] } };
  return { table: privately({ ...table, pointers }, seat.side) };
}

export function nudge({ table, game }: TableState, side: Side, now: number): Outcome {
  if (!sidesToMove(game).includes(partnerOf(side))) return { code: 'stale-turn' };
  const last = table.nudges?.[side];
  const minutesLeft = last === undefined ? 0 : 60 * TABLE_LIMITS.nudgeHours - Math.abs(now - last) / 60_000;
  if (minutesLeft > 0) return { code: 'nudged-lately', count: Math.ceil(minutesLeft) };
  return { table: { ...table, nudges: { ...table.nudges, [side]: now } } };
}

/** Keeps from the other side even the fact that something was said. */
function privately(table: Table, side: Side): Table {
  return { ...table, privateChanges: { ...table.privateChanges, [side]: table.privateChanges[side] + 1 } };
}
