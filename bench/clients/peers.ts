import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Client } from '@colyseus/sdk';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { Match, type Seen } from '../harness/match.js';
import type { View } from '../servers/rules.js';
import { call } from './http.js';

function seenIn({ board, face }: View): Seen {
  return { progress: board.moves, phase: board.phase, face };
}

export function openBareWs(port: number): Promise<Match> {
  const id = randomUUID();
  return Match.open(async (side, hear) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${id}/${side}`);
    socket.on('message', (data) => hear(seenIn(JSON.parse(data.toString()))));
    await once(socket, 'open');
    return { send: (move) => socket.send(JSON.stringify(move)), close: () => socket.close() };
  });
}

/** Speaks its client's protocol without its client's store, which would take CPU from the server on a small machine. */
export async function openBoardgameIo(port: number): Promise<Match> {
  const { matchID } = await call<{ matchID: string }>(port, '/games/duet/create', { numPlayers: 2 });
  return Match.open(async (side, hear) => {
    const playerID = side === 'a' ? '0' : '1';
    const seat = { playerID, playerName: side };
    const joined = await call<{ playerCredentials: string }>(port, `/games/duet/${matchID}/join`, seat);
    const credentials = joined.playerCredentials;
    const socket = io(`http://127.0.0.1:${port}/duet`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    let stateID = 0;
    const update = (state: { G: View; _stateID: number }): void => {
      stateID = state._stateID;
      hear(seenIn(state.G));
    };
    socket.on('sync', (_, { state }) => update(state));
    socket.on('update', (_, state) => update(state));
    socket.emit('sync', matchID, playerID, credentials, 2);
    return {
      send: (move) => {
        const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID, credentials } };
        socket.emit('update', action, stateID, matchID, playerID);
      },
      close: () => socket.close(),
    };
  });
}

export function openColyseus(port: number, kind: 'patches' | 'views'): Promise<Match> {
  const client = new Client(`ws://127.0.0.1:${port}`);
  let roomId: string | undefined;
  return Match.open(async (side, hear) => {
    const room = await (roomId ? client.joinById(roomId, { side }) : client.create(kind, { side }));
    roomId = room.roomId;
    room.reconnection.enabled = false;
    room.onMessage('view', (view: View) => hear(seenIn(view)));
    room.onStateChange((state) => {
      if (state[side]?.letters) hear({ progress: state.moves, phase: state.phase, face: state[side].letters });
    });
    return { send: (move) => room.send('move', move), close: () => void room.leave() };
  });
}
