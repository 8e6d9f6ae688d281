import { seededRandom, turnNumber, viewFor } from '../../core/engine/index.js';
import { type Command, isRefusal, type RefusalCode, type Seat, type TableState } from '../../core/table/index.js';
import { backgroundOf } from '../commands/background.js';
import { judge } from '../commands/judge.js';
import { pause } from '../pause.js';
import { decided, type Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import { StoreFailure } from '../store.js';
import { computerToMove } from './needed-jobs.js';

const COMPUTER_PACE_MS = 1500;
const ATTEMPTS = 3;
/** The game moved on while the computer was thinking, and that change has asked for it again. */
const OVERTAKEN: readonly RefusalCode[] = ['stale-turn', 'stale-game', 'game-over', 'not-clue-time', 'no-seat'];

/** Makes the move that the computer owes. If it keeps failing, the player is told and can ask for it again. */
export async function moveComputer(
  services: Services,
  rooms: Rooms,
  table: string,
  stopped: () => boolean,
): Promise<void> {
  const state = (await rooms.read(table))?.state;
  const seat = state && computerToMove(state);
  if (!state || !seat) return;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await tryMove(services, rooms, state, seat, stopped);
    } catch (error) {
      // Nothing can be told while storage is away. The work is done again when its lease runs out.
      if (error instanceof StoreFailure) throw error;
      if (stopped()) return;
      services.report(error);
    }
  }
  await rooms.change(table, (current) =>
    current.table.game.id === state.table.game.id && current.events.length === state.events.length
      ? { change: { table: { ...current.table, game: { ...current.table.game, computerStuck: true } } } }
      : { code: 'stale-turn' },
  );
}

async function tryMove(
  services: Services,
  rooms: Rooms,
  { table, game }: TableState,
  seat: Seat,
  stopped: () => boolean,
): Promise<void> {
  const { partner, computerPaceMs = COMPUTER_PACE_MS } = services;
  const view = viewFor(game, seat.side);
  const seed = seededRandom(table.game.id)();
  // The wait runs beside the thinking, so that the delay says nothing about the computer's face.
  const [move] = await Promise.all([
    partner?.chooseMove(view, table.settings.computerStyle, seed, backgroundOf(table)),
    pause(computerPaceMs),
  ]);
  if (stopped()) return;
  if (!move) throw new Error('The computer found no move');

  const command: Command = { ...move, id: '', game: table.game.id, turn: turnNumber(game), step: view.step };
  const result = await rooms.change(table.id, async (current, context) =>
    current.game.found === game.found && computerToMove(current)
      ? decided(await judge(services, current, { seat, device: null }, command, context), { by: seat.side })
      : { code: 'stale-turn' },
  );
  if (isRefusal(result) && !OVERTAKEN.includes(result.code))
    throw new Error(`The computer's move was refused: ${result.code}`);
}
