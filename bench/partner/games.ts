import { readFileSync } from 'node:fs';
import {
  BOARD_SIZE,
  completeRules,
  dealKey,
  decide,
  evolve,
  type GameState,
  isOver,
  type Move,
  type Rules,
  type SeatView,
  type Side,
  sample,
  seededRandom,
  sidesToMove,
  startGame,
  viewFor,
} from '../../src/core/engine/index.js';
import { STANDARD_PACK } from '../../src/core/words/pack.js';

export function packWords(pack: string = STANDARD_PACK): string[] {
  return JSON.parse(readFileSync(new URL(`../../data/packs/${pack}.json`, import.meta.url), 'utf8')).words;
}

const STANDARD_WORDS = packWords();

export function dealGame(
  seed: string,
  rules: Partial<Rules> = {},
  words: readonly string[] = STANDARD_WORDS,
): GameState {
  const random = seededRandom(seed);
  return startGame({ words: sample(words, random, BOARD_SIZE), key: dealKey(random), rules: completeRules(rules) });
}

/** When both sides may move, the one with the higher `strength` goes first. */
export type Player = (view: SeatView) => { readonly move?: Move; readonly strength?: number } | undefined;

export function playOut(start: GameState, player: Player): GameState {
  let state = start;
  while (!isOver(state)) {
    const sides = sidesToMove(state).slice(0, state.phase === 'clue' ? 1 : 2);
    const offers = sides.map((side: Side) => ({ side, ...player(viewFor(state, side)) }));
    const [offer] = offers.sort((a, b) => (b.strength ?? 0) - (a.strength ?? 0));
    if (!offer?.move) throw new Error(`Nobody has a move in the ${state.phase} phase`);
    const decision = decide(state, offer.side, offer.move);
    if (!decision.ok) throw new Error(`${JSON.stringify(offer.move)} was refused: ${decision.refusal}`);
    state = decision.events.reduce(evolve, state);
  }
  return state;
}
