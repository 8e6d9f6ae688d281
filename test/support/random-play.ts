import { expect } from 'vitest';
import type { TableApi } from '../../src/client/index.js';
import { guessableCards, isOver, moveRefusal, type Random, type Side, sample } from '../../src/core/engine/index.js';
import { type GameRecord, replay } from '../../src/core/replay/index.js';
import type { Action, PlayerView } from '../../src/core/table/index.js';
import { CLUE, must } from './players.js';

export const LONG = process.env.DUET_LONG === '1';

/** Something that is legal on this view, if anything is. */
export function randomAction({ game, side }: PlayerView, random: Random): Action | undefined {
  if (isOver(game)) return { type: 'new-game' };
  const guesses = sample(guessableCards(game, side), random, 3).map((card) => ({ type: 'guess', card }) as const);
  const rare = random() % 8 === 0 ? [{ type: 'penalty' } as const] : [];
  const moves = [{ ...CLUE, count: random() % 10 }, { type: 'stop' } as const, ...guesses, ...rare];
  return sample(moves, random).find((move) => !moveRefusal(game, side, move));
}

/** What a table's players were told is stored. */
export class Ledger {
  readonly games = new Map<string, object[]>();
  messages = 0;

  get moves() {
    return [...this.games.values()].flat().length;
  }

  note(game: string, by: Side, action: Action) {
    if (action.type === 'say') this.messages++;
    else if (action.type !== 'new-game') this.games.set(game, [...(this.games.get(game) ?? []), { by, ...action }]);
  }

  /** Gives up the last game, then checks that the table holds exactly what was noted, and that it all replays. */
  async audit(seat: TableApi) {
    const last = (await must(seat.view())) as PlayerView;
    expect(last.tableChat?.at(-1)?.number ?? 0, 'messages stored').toBe(this.messages);
    await must(seat.command({ id: 'audit', game: last.game.id, type: 'new-game', abandon: true }));
    expect((await must(seat.details())).progress.games, 'games stored').toBe(this.games.size);

    // Answers reach different devices in any order. The replay checks the order that was stored.
    const inAnyOrder = (moves: readonly object[]) => moves.map((move) => Object.entries(move).sort().join()).sort();
    for (const [game, moves] of this.games) {
      const record: GameRecord = await must(seat.record(game));
      expect(inAnyOrder(record.moves), `moves of game ${game}`).toEqual(inAnyOrder(moves));
      expect(replay(record).refused).toBeNull();
    }
  }
}
