import { once } from 'node:events';
import { WebSocket } from 'ws';
import { frameReader } from '../../src/client/frame-reader.js';
import type { PlayerView } from '../../src/core/table/index.js';
import { PATCHES_QUERY } from '../../src/protocol/frames.js';
import type { Created, Seated } from '../../src/protocol/replies.js';
import { Match } from '../harness/match.js';
import type { Side } from '../servers/rules.js';
import { call } from './http.js';

export interface Table extends Record<Side, string> {
  readonly id: string;
}

export async function seatPartner(port: number, { table, token, invite }: Created): Promise<Table> {
  const joined = await call<Seated>(port, '/api/join', { invite, name: 'Bea' });
  return { id: table, a: token, b: joined.token };
}

export async function newTable(port: number): Promise<Table> {
  return seatPartner(port, await call<Created>(port, '/api/tables', { name: 'Ann' }));
}

const commandId = (): string =>
  Array.from({ length: 3 }, () => Math.floor(Math.random() * 2 ** 32).toString(36)).join('');

/** Asks for patches and sends commands as the page does: with a random id, and aimed at the game, turn and step that it last saw. */
export async function connectSeat(
  port: number,
  table: string,
  token: string,
  hear: (view: PlayerView) => void,
): Promise<{ send(action: object): void; close(): void }> {
  const read = frameReader();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${table}/socket?${PATCHES_QUERY}`, [
    'duet',
    `bearer.${token}`,
  ]);
  let game: PlayerView['game'];
  socket.on('message', (data) => {
    const frame = read(data.toString());
    if (frame.type !== 'view' || !frame.view.side) throw new Error(`Duet answered ${data}`);
    game = frame.view.game;
    hear(frame.view);
  });
  await once(socket, 'message');
  return {
    send: (action) =>
      socket.send(JSON.stringify({ id: commandId(), game: game.id, turn: game.turn, step: game.step, ...action })),
    close: () => socket.close(),
  };
}

/** Side b may be on another node. */
export function sitAt(table: Table, port: number, portOfB = port): Promise<Match> {
  return Match.open((side, hear) =>
    connectSeat(side === 'a' ? port : portOfB, table.id, table[side], ({ revision, game }) =>
      hear({ progress: revision, phase: game.phase, face: game.face }),
    ),
  );
}

export async function openDuet(port: number, portOfB = port): Promise<Match> {
  return sitAt(await newTable(port), port, portOfB);
}
