// With credentials and a player view, and with undo turned off to spare it the copies. Given a folder, it stores there.
import { createRequire } from 'node:module';
import { deal, type Game, type Move, play, viewOf } from './rules.js';

// It has no ES module entry that Node can resolve.
const require = createRequire(import.meta.url);
const { FlatFile, Server } = require('boardgame.io/server');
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

const [port, folder] = process.argv.slice(2);
const db = folder && new FlatFile({ dir: folder });
await Server({ games: [duet], origins: false, db }).run({ port: { port: Number(port), host: '127.0.0.1' } });
console.log('running');
