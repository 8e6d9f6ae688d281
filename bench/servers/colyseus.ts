// Two rooms: "patches" is Colyseus as it comes, and "views" sends each seat its whole view at once, as Duet does.
import { type Client, Room, Server } from '@colyseus/core';
import { StateView, schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { deal, type Entries, type Key, type Move, play, type Side, viewOf } from './rules.js';

const GuessState = schema({ by: 'string', card: 'uint8', identity: 'string' });
const TurnState = schema({ giver: 'string', word: 'string', count: 'uint8', end: 'string', guesses: [GuessState] });
const FaceState = schema({ letters: 'string' });
const GameState = schema({
  // It never changes, so one string is the cheapest way to hold it.
  table: 'string',
  words: ['string'],
  a: { type: FaceState, view: true },
  b: { type: FaceState, view: true },
  moves: 'uint8',
  phase: 'string',
  giver: 'string',
  turnsLeft: 'uint8',
  found: ['uint8'],
  missedByA: ['uint8'],
  missedByB: ['uint8'],
  log: [TurnState],
});

const ENTRIES: Entries = { turn: (fields) => new TurnState(fields), guess: (fields) => new GuessState(fields) };

class PatchRoom extends Room {
  override maxClients = 2;
  override state = new GameState();

  override onCreate(): void {
    const { table, words, key, board } = deal();
    const { moves, phase, giver, turnsLeft } = board;
    const face = (side: keyof Key) => new FaceState({ letters: key[side] });
    this.state.assign({ table: JSON.stringify(table), moves, phase, giver, turnsLeft, a: face('a'), b: face('b') });
    this.state.words.push(...words);
    this.onMessage('move', (client, move: Move) => play(this.state, key, client.userData, move, ENTRIES));
  }

  override onJoin(client: Client, { side }: { side: Side }): void {
    client.userData = side;
    client.view = new StateView();
    client.view.add(this.state[side]);
  }
}

class ViewRoom extends Room {
  override maxClients = 2;
  private readonly game = deal();

  override onCreate(): void {
    const { game } = this;
    this.onMessage('move', (client, move: Move) => {
      if (!play(game.board, game.key, client.userData, move)) return;
      for (const reader of this.clients) reader.send('view', viewOf(game, reader.userData));
    });
  }

  override onJoin(client: Client, { side }: { side: Side }): void {
    client.userData = side;
    client.send('view', viewOf(this.game, side));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('patches', PatchRoom);
server.define('views', ViewRoom);
await server.listen(Number(process.argv[2]), '127.0.0.1');
console.log('running');
