// The partner gives every clue, to a guesser that shares no data with it.
// Usage: tsx bench/partner/cross-play.ts [STYLE] [GAMES] [SERIES] [lists-off]. Another SERIES deals other boards.
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import type { GameState } from '../../src/core/engine/index.js';
import { COMPUTER_STYLES } from '../../src/core/table/index.js';
import { chooseMove } from '../../src/partner/index.js';
import { withLists } from '../../src/partner/knowledge/knowledge.js';
import { dealGame, playOut } from './games.js';
import { percent } from './sample.js';
import { createStranger } from './stranger.js';

const [styleName = 'balanced', gameCount = '200', series = 'cross-play', lists] = process.argv.slice(2);
const style = COMPUTER_STYLES.find((each) => each === styleName);
if (!style || !(Number(gameCount) >= 1)) {
  console.error(`Usage: tsx bench/partner/cross-play.ts [${COMPUTER_STYLES.join('|')}] [GAMES] [SERIES] [lists-off]`);
  process.exit(1);
}

const knowledge = lists === 'lists-off' ? withLists(await loadKnowledge('en'), new Map()) : await loadKnowledge('en');
const stranger = createStranger();
const games = Array.from({ length: Number(gameCount) }, (_, seed) =>
  playOut(dealGame(`${series}/${seed}`), (view) =>
    view.phase === 'clue' ? chooseMove(knowledge, view, { style, seed }) : stranger(view),
  ),
);

const share = (test: (game: GameState) => boolean): string => percent(games.filter(test).length, games.length);
const turns = games.flatMap((game) => game.log.filter((turn) => turn.clue));
const meanCount = (counts: number[]): string => (counts.reduce((a, b) => a + b, 0) / counts.length).toFixed(2);
console.table({
  won: share((game) => game.phase === 'won'),
  'won before sudden death': share((game) => game.phase === 'won' && game.log.every((turn) => turn.clue)),
  'met an assassin': share((game) => game.lostBy === 'assassin'),
  'first guess an agent': percent(turns.filter((turn) => turn.guesses[0]?.identity === 'agent').length, turns.length),
  'words a clue, fresh board': meanCount(games.map((game) => game.log[0]?.clue?.count ?? 0)),
  'words a clue, all turns': meanCount(turns.map((turn) => turn.clue?.count ?? 0)),
});
