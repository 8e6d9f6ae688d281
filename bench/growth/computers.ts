import { guessableCards, isOver, mayGiveClue, mayGuess } from '../../src/core/engine/index.js';
import type { PlayerView } from '../../src/core/table/index.js';
import type { Created } from '../../src/protocol/replies.js';
import { connectSeat, openDuet } from '../clients/duet.js';
import { call } from '../clients/http.js';
import { GAMES, PACE } from '../harness/contenders.js';
import { many, paced, round } from '../harness/load.js';
import { nextClue } from '../harness/script.js';
import { scratchFolder, startDuet, withServer } from '../harness/server.js';
import { inTurns, Samples, timed } from './samples.js';

const PARTNERS = 20;
const RUNS = 3;

/** People's moves, alone and beside computer partners that never pause. */
export async function computers(scale: number): Promise<void> {
  const samples = new Samples();
  await withServer(startDuet(scratchFolder(), '--computer-pace', '0'), async (server) => {
    const open = () => openDuet(server.port);
    const warmUp = await many(PARTNERS, () => keepComputerBusy(server.port));
    for (let done = 0; done < 2; done++) await round([server], GAMES * scale, open);
    await Promise.all(warmUp.map((table) => table.stop()));

    for (const partners of inTurns([0, PARTNERS], RUNS)) {
      const { value, ms } = await timed(async () => {
        const busy = await many(partners, () => keepComputerBusy(server.port));
        const cost = await round([server], GAMES * scale, open, (matches) => paced(matches, PACE * scale, 10));
        return { cost, moves: await Promise.all(busy.map((table) => table.stop())) };
      });
      samples.add(`${partners} computer partners`, {
        'median ms from a person’s move to the partner': value.cost.medianMs,
        '99th percentile, ms': value.cost.p99Ms,
        'computer moves a second': value.moves.reduce((sum, moves) => sum + moves, 0) / (ms / 1000),
      });
    }
  });
  samples.print();
}

/** Answers the computer at once, game after game. `stop` gives the number of moves that the computer made. */
async function keepComputerBusy(port: number): Promise<{ stop(): Promise<number> }> {
  const { table, token } = await call<Created>(port, '/api/tables', { computer: true });
  const madeByGame = new Map<string, number>();
  let answered = 0;
  let stopped: (() => void) | undefined;

  const answer = ({ revision, game }: PlayerView): void => {
    const own = game.log.flatMap(({ clue, guesses }) => [clue?.giver, ...guesses.map(({ by }) => by)]);
    madeByGame.set(game.id, own.filter((side) => side === 'b').length);
    const action = actionIn(game);
    if (!action || revision === answered) return;
    answered = revision;
    if (stopped) stopped();
    else seat.then(({ send }) => send(action));
  };
  const seat = connectSeat(port, table, token, answer);
  await seat;
  return {
    stop: async () => {
      await new Promise<void>((resolve) => {
        stopped = resolve;
      });
      (await seat).close();
      return [...madeByGame.values()].reduce((sum, made) => sum + made, 0);
    },
  };
}

function actionIn(game: PlayerView['game']): object | undefined {
  // Sudden death is left out, because there both sides may move at once.
  if (isOver(game) || game.phase === 'sudden-death') return { type: 'new-game', abandon: true, turn: undefined };
  if (mayGiveClue(game, 'a')) return { type: 'clue', word: nextClue(), count: 1, insist: true };
  return mayGuess(game, 'a') ? { type: 'guess', card: guessableCards(game, 'a')[0] } : undefined;
}
