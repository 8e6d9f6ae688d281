// The floor: rules and sockets, and nothing else.
import { type WebSocket, WebSocketServer } from 'ws';
import { deal, type Game, play, type Side, viewOf } from './rules.js';

const port = Number(process.argv[2]);
const tables = new Map<string, { game: Game; seats: Map<Side, WebSocket> }>();

new WebSocketServer({ host: '127.0.0.1', port }, () => console.log('running')).on('connection', (socket, { url }) => {
  const [, id, side] = String(url).split('/') as [string, string, Side];
  const { game, seats } = tables.get(id) ?? { game: deal(), seats: new Map<Side, WebSocket>() };
  tables.set(id, { game, seats: seats.set(side, socket) });
  socket.send(JSON.stringify(viewOf(game, side)));
  socket.on('message', (data) => {
    if (!play(game.board, game.key, side, JSON.parse(data.toString()))) return;
    for (const [reader, seat] of seats) seat.send(JSON.stringify(viewOf(game, reader)));
  });
  socket.on('close', () => tables.delete(id));
});
