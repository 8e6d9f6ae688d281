// The floor: rules and sockets, and nothing else. Given a folder, it also stores a row for each move before it tells.
import { type WebSocket, WebSocketServer } from 'ws';
import { deal, type Game, play, type Side, viewOf } from './rules.js';

const [port, folder] = process.argv.slice(2);
const tables = new Map<string, { game: Game; seats: Map<Side, WebSocket> }>();
const store = folder ? (await import('./move-log.js')).moveLog(folder) : undefined;

const server = new WebSocketServer({ host: '127.0.0.1', port: Number(port) }, () => console.log('running'));
server.on('connection', (socket, { url }) => {
  const [, id, side] = String(url).split('/') as [string, string, Side];
  const { game, seats } = tables.get(id) ?? { game: deal(), seats: new Map<Side, WebSocket>() };
  tables.set(id, { game, seats: seats.set(side, socket) });
  socket.send(JSON.stringify(viewOf(game, side)));
  const tell = (): void => {
    for (const [reader, seat] of seats) seat.send(JSON.stringify(viewOf(game, reader)));
  };
  socket.on('message', (data) => {
    const move = data.toString();
    if (!play(game.board, game.key, side, JSON.parse(move))) return;
    if (store) store(id, move, tell);
    else tell();
  });
  socket.on('close', () => tables.delete(id));
});
