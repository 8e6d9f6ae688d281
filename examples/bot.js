// Joins a table and plays one game. Usage: node examples/bot.js INVITE_LINK
// It knows no words, so it cheats: its clue is a card's place, such as "b4". Put a real player into `choose`.
import { Connection, httpTransport, Lobby, TableApi } from 'duet/client';
import { cardsOf, guessableCards, isOver, partnerOf, sidesToMove } from 'duet/engine';
import WebSocket from 'ws';

const placeOf = (card) => `${'abcde'[card % 5]}${Math.floor(card / 5) + 1}`;

function choose(game) {
  if (game.phase === 'clue') {
    const agents = cardsOf(game.face, 'agent').filter((card) => !game.foundCards.includes(card));
    return { type: 'clue', word: agents.map(placeOf).join(''), count: agents.length, intended: agents };
  }
  const open = guessableCards(game, game.side);
  const { clue } = game.log.findLast((turn) => turn.clue?.giver === partnerOf(game.side)) ?? {};
  const card = open.find((each) => clue?.word?.toLowerCase().includes(placeOf(each)));
  if (card === undefined && game.phase === 'guess' && game.log.at(-1).guesses.length > 0) return { type: 'stop' };
  return { type: 'guess', card: card ?? open[0] };
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const link = process.argv[2];
if (!URL.canParse(link)) fail('Usage: node examples/bot.js INVITE_LINK');
const transport = httpTransport(new URL('.', link).href, WebSocket);
const seat = await new Lobby(transport).join(link, 'Bot');
if (!seat.ok) fail(seat.message);

const connection = new Connection(new TableApi(transport, seat.value.table, seat.value.token));
let wake;
connection.subscribe(() => wake?.());
while (!connection.view || !isOver(connection.view.game)) {
  if (connection.status === 'closed') fail(connection.failure.message);
  const { side, game } = connection.view ?? {};
  if (side && sidesToMove(game).includes(side)) {
    const result = await connection.send(choose(game));
    // If the game has moved on, the partner was quicker, and the next view says what to do.
    if (!result.ok && !/^(stale-|game-over|not-clue-time)/.test(result.code)) fail(result.message);
  } else await new Promise((resolve) => (wake = resolve));
}
console.log(`We ${connection.view.game.phase}, with ${connection.view.game.found} agents found.`);
connection.close();
