// The partner gives every clue, to a guesser that shares no data with it.
// Usage: tsx bench/partner/cross-play.ts [STYLE] [GAMES] [SERIES] [TURNS]. Another SERIES deals other boards.
import type { GameState } from '../../src/core/engine/index.js';
import { COMPUTER_STYLES } from '../../src/core/table/index.js';
import { chooseMove, TableWords } from '../../src/partner/index.js';
import { dealGame, playOut } from './games.js';
import { knowledgeOf, mean, shareOf } from './sample.js';
import { createStranger } from './stranger.js';

const [styleName = 'balanced', gameCount = '400', series = 'cross-play', turnCount = '9'] = process.argv.slice(2);
const style = COMPUTER_STYLES.find((each) => each === styleName);
if (!style || !(Number(gameCount) >= 1) || !(Number(turnCount) >= 1)) {
  console.error(`Usage: tsx bench/partner/cross-play.ts [${COMPUTER_STYLES.join('|')}] [GAMES] [SERIES] [TURNS]`);
  process.exit(1);
}

const table = new TableWords(await knowledgeOf());
const stranger = createStranger();
const games = Array.from({ length: Number(gameCount) }, (_, seed) =>
  playOut(dealGame(`${series}/${seed}`, { turns: Number(turnCount) }), (view) =>
    view.phase === 'clue' ? { move: chooseMove(table, view, { style, seed }) } : stranger(view),
  ),
);

function leftUnclued({ key, log, foundCards, words }: GameState): boolean {
  const clued = [...foundCards, ...log.flatMap(({ clue }) => clue?.intended ?? [])];
  return (
    log.some(({ clue }) => !clue) &&
    words.some((_, card) => (key.a[card] === 'G' || key.b[card] === 'G') && !clued.includes(card))
  );
}

const turns = games.flatMap((game) => game.log.filter((turn) => turn.clue));
console.table({
  won: shareOf(games, (game) => game.phase === 'won'),
  'won before sudden death': shareOf(games, (game) => game.phase === 'won' && game.log.every((turn) => turn.clue)),
  'met an assassin': shareOf(games, (game) => game.lostBy === 'assassin'),
  'met one before sudden death': shareOf(games, (game) => game.lostBy === 'assassin' && game.log.at(-1)?.clue),
  'an agent unclued in sudden death': shareOf(games, leftUnclued),
  'first guess an agent': shareOf(turns, (turn) => turn.guesses[0]?.identity === 'agent'),
  'clues for one word': shareOf(turns, (turn) => turn.clue?.count === 1),
  'words a clue': mean(turns.map((turn) => turn.clue?.count ?? 0)).toFixed(2),
});
