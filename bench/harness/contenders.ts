import { openDuet } from '../clients/duet.js';
import { openBareWs, openBoardgameIo, openColyseus } from '../clients/peers.js';
import { type Cost, closeAll, flatOut, many, paced, round } from './load.js';
import type { Match } from './match.js';
import { type Server, scratchFolder, startDuet, startPeer, withServer } from './server.js';
import { mean } from './statistics.js';

export const GAMES = 200;
export const PACE = 400;
const PACED_MOVES_EACH = 10;
const WARM_UP_ROUNDS = 2;
const MEASURED_ROUNDS = 2;
const MID_GAME = 12;

export type Trial = 'flat out' | 'paced' | 'memory';

export interface Contender {
  readonly name: string;
  /** The trials that the ratios need. */
  readonly quick: readonly Trial[];
  start(): Promise<Server>;
  open(port: number): Promise<Match>;
}

export const CONTENDERS = {
  duet: { name: 'Duet', quick: ['flat out', 'paced', 'memory'], start: () => startDuet(), open: openDuet },
  boardgameIo: {
    name: 'boardgame.io',
    quick: ['flat out', 'memory'],
    start: () => startPeer('boardgame-io'),
    open: openBoardgameIo,
  },
  boardgameIoFiles: {
    name: 'boardgame.io with files',
    quick: [],
    start: () => startPeer('boardgame-io', scratchFolder()),
    open: openBoardgameIo,
  },
  colyseus: {
    name: 'Colyseus as it comes',
    quick: ['paced'],
    start: () => startPeer('colyseus'),
    open: (port) => openColyseus(port, 'patches'),
  },
  colyseusViews: {
    name: 'Colyseus, whole views',
    quick: [],
    start: () => startPeer('colyseus'),
    open: (port) => openColyseus(port, 'views'),
  },
  bareWs: { name: 'bare ws', quick: ['flat out'], start: () => startPeer('bare-ws'), open: openBareWs },
  bareWsSqlite: {
    name: 'bare ws with SQLite',
    quick: [],
    start: () => startPeer('bare-ws', scratchFolder()),
    open: openBareWs,
  },
} satisfies Record<string, Contender>;

export interface Figures {
  flatCpu?: number;
  movesPerSecond?: number;
  bytesPerMove?: number;
  pacedCpu?: number;
  medianMs?: number;
  p99Ms?: number;
  emptyMiB?: number;
  fullMiB?: number;
  residentKiB?: number;
  liveKiB?: number;
}

/** One run of one contender, on fresh servers. */
export async function measure(contender: Contender, trials: readonly Trial[]): Promise<Figures> {
  const figures: Figures = {};
  if (trials.includes('flat out') || trials.includes('paced')) {
    Object.assign(figures, await withServer(contender.start(), (server) => speed(contender, server, trials)));
  }
  if (trials.includes('memory')) {
    Object.assign(figures, await withServer(contender.start(), (server) => memory(contender, server)));
  }
  return figures;
}

async function speed(contender: Contender, server: Server, trials: readonly Trial[]): Promise<Figures> {
  const open = (): Promise<Match> => contender.open(server.port);
  const figures: Figures = {};
  for (let done = 0; done < WARM_UP_ROUNDS; done++) await round([server], GAMES, open);
  if (trials.includes('paced')) {
    const cost = await round([server], GAMES, open, (matches) => paced(matches, PACE, PACED_MOVES_EACH));
    Object.assign(figures, { pacedCpu: cost.cpuMicrosPerMove, medianMs: cost.medianMs, p99Ms: cost.p99Ms });
  }
  if (trials.includes('flat out')) {
    const costs: Cost[] = [];
    while (costs.length < MEASURED_ROUNDS) costs.push(await round([server], GAMES, open));
    figures.flatCpu = mean(costs.map((cost) => cost.cpuMicrosPerMove));
    figures.movesPerSecond = mean(costs.map((cost) => cost.movesPerSecond));
    figures.bytesPerMove = mean(costs.map((cost) => cost.bytesPerMove));
  }
  return figures;
}

async function memory(contender: Contender, server: Server): Promise<Figures> {
  const empty = await server.read('memory');
  const matches = await many(GAMES, () => contender.open(server.port));
  await flatOut(matches, MID_GAME);
  const full = await server.read('memory');
  await closeAll(matches);
  return {
    emptyMiB: empty.resident / 2 ** 20,
    fullMiB: full.resident / 2 ** 20,
    residentKiB: (full.resident - empty.resident) / 1024 / GAMES,
    liveKiB: (full.live - empty.live) / 1024 / GAMES,
  };
}
