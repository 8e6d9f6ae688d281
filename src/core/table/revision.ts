import type { Side } from '../engine/index.js';
import type { Table } from './types.js';

const REVISION_LEAP = 10_000_000;

export function revisionFor({ privateChanges, revisionOffset = 0 }: Table, version: number, side: Side | null): number {
  return revisionOffset + version - (side === 'a' ? 0 : privateChanges.a) - (side === 'b' ? 0 : privateChanges.b);
}

/**
 * Moves every reader on to the same round revision number, so that nobody's goes backwards on changing sides. Simply
 * dropping the private counts would show each side how often the other had conferred.
 */
export function withCommonRevision(table: Table, version: number): Table {
  const round = (Math.floor(((table.revisionOffset ?? 0) + version) / REVISION_LEAP) + 1) * REVISION_LEAP;
  return { ...table, privateChanges: { a: 0, b: 0 }, revisionOffset: round - version };
}
