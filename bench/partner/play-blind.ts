// Plays a nine-turn game against the partner from a shell, showing only your own face until it is over.
// Usage: tsx bench/partner/play-blind.ts FILE PACK [MOVE...]. FILE keeps the game, and must not be looked into.
// A move is a clue with the words that it means (ocean=SHARK,WHALE), a word to guess, `stop`, or `go`, which lets the
// partner go on in sudden death. Guesses that come after a wrong one are skipped.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { readPacks } from '../../src/apps/files/packs.js';
import {
  CARDS,
  type Card,
  decide,
  evolve,
  type GameState,
  identityOf,
  isOver,
  type Move,
  mayGuess,
  type Side,
  viewFor,
  visibleWords,
} from '../../src/core/engine/index.js';
import { chooseMove, knowsClue, TableWords } from '../../src/partner/index.js';
import { dealGame } from './games.js';
import { knowledgeOf } from './sample.js';

const [file, packId, ...moves] = process.argv.slice(2);
const pack = readPacks().find(({ id }) => id === packId);
if (!file || !pack) {
  console.error('Usage: tsx bench/partner/play-blind.ts FILE PACK [MOVE...]');
  process.exit(1);
}
const table = new TableWords(await knowledgeOf(pack.language));
let game: GameState = existsSync(file)
  ? JSON.parse(readFileSync(file, 'utf8'))
  : dealGame(randomUUID(), {}, pack.words);

const cardOf = (text: string): Card => game.words.findIndex((word) => word.toLowerCase() === text.toLowerCase());
const wordsOn = (cards: readonly Card[]): string => cards.map((card) => game.words[card]).join(' ');

function make(side: Side, move: Move): void {
  const decision = decide(game, side, move);
  if (decision.ok) game = decision.events.reduce(evolve, game);
  else if (!['not-guessing', 'no-clue', 'game-over'].includes(decision.refusal))
    console.log(`Refused: ${decision.refusal}`);
}

function partnerPlays(inSuddenDeath: boolean): void {
  const isDue = (): boolean =>
    game.phase === 'clue' ? game.giver === 'b' : mayGuess(game, 'b') && (inSuddenDeath || !mayGuess(game, 'a'));
  while (isDue()) make('b', chooseMove(table, viewFor(game, 'b'), { style: 'balanced', seed: 0 }) as Move);
}

function giveClue(word: string, meant: string): void {
  const words = visibleWords(game);
  const { verdict } = table.knowledge.referee({ clue: word, words, language: table.knowledge.language });
  if (verdict === 'refuse') throw new Error(`The referee refuses ${word}, so none of these moves was made`);
  if (!knowsClue(table, word, words)) console.log(`It would only be guessing at ${word}`);
  const intended = meant.split(',').map(cardOf);
  make('a', { type: 'clue', word, count: intended.length, intended });
}

for (const move of moves) {
  const [word = '', meant] = move.split('=');
  const isPause = meant !== undefined || move === 'go';
  if (meant !== undefined) giveClue(word, meant);
  else if (move === 'stop') make('a', { type: 'stop' });
  else if (!isPause) make('a', { type: 'guess', card: cardOf(word) });
  if (isPause) partnerPlays(move === 'go');
}
partnerPlays(false);
writeFileSync(file, JSON.stringify(game));

const view = viewFor(game, 'a');
for (const { clue, guesses } of view.log) {
  const given = clue ? `${clue.giver === 'a' ? 'you' : 'it'}: ${clue.word} ${clue.count}` : 'sudden death:';
  const played = guesses.map(({ card, identity, reason }) => {
    const why = reason && reason.clue !== clue?.word ? ` (${reason.clue || 'blind'})` : '';
    return `${game.words[card]}${identity === 'agent' ? '' : ` ${identity}!`}${why}`;
  });
  console.log(`${given}${isOver(view) && clue ? ` [${wordsOn(clue.intended ?? [])}]` : ''} > ${played.join(', ')}`);
}
console.log(`${view.phase}, ${view.found} found, ${view.turnsLeft} turns left`);
for (const identity of isOver(view) ? [] : ['agent', 'assassin', 'bystander']) {
  const open = CARDS.filter((card) => !view.foundCards.includes(card) && identityOf(view.face, card) === identity);
  console.log(`  your ${identity}s: ${wordsOn(open)}`);
}
