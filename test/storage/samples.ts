import type { GameEvent } from '../../src/core/engine/index.js';
import type { GameSummary } from '../../src/core/progress/index.js';
import { emptyTable, type FinishedGame, type Table } from '../../src/core/table/index.js';
import type { Commit } from '../../src/host/store.js';

/** Text that a careless store would cut short, mend or refuse. */
export const AWKWARD = 'nul\u0000 half\ud83d "quoted" \\u0000 {a,b} NULL 猫🎲';

export function tableRow(id: string, fields: Partial<Table> = {}, firstVersion = 1): Table {
  const table = emptyTable(id, []);
  return { ...table, game: { ...table.game, firstVersion }, ...fields };
}

export function event(word: string): GameEvent {
  return { type: 'clue-written', turn: 1, word };
}

export function finishedGame(number: number, word = `word ${number}`): FinishedGame {
  return { summary: { id: `game-${number}`, number } as GameSummary, events: [event(word)] };
}

/** Version 1 makes the table. */
export function commit(table: string, version: number, fields: Partial<Commit> = {}): Commit {
  const change = { ...(version === 1 && { table: tableRow(table) }), ...fields.change };
  return { table, version, at: 1000, command: null, ...fields, change };
}
