// In memory, with credentials and a player view, and with undo turned off to spare it the copies.
import { createRequire } from 'node:module';
import { deal, type Game, type Move, play, viewOf } from './rules.js';

// It has no ES module entry that Node can resolve.
const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server');
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');

interface Seated {
  readonly G: Game;
  readonly playerID: string;
}

const sideOf = (playerID: string) => (playerID === '0' ? 'a' : 'b');

const duet = {
  name: 'duet',
  disableUndo: true,
  setup: deal,
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }: Seated) => viewOf(G, sideOf(playerID)),
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }: Seated, move: Move) =>
        play(G.board, G.key, sideOf(playerID), move) ? undefined : INVALID_MOVE,
    },
  },
};

await Server({ games: [duet], origins: false }).run({ port: { port: Number(process.argv[2]), host: '127.0.0.1' } });
console.log('running');
