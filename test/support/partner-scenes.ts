import {
  type Card,
  completeRules,
  decide,
  evolve,
  type GameState,
  type Move,
  type Rules,
  type Side,
  startGame,
} from '../../src/core/engine/index.js';

const KEY = { a: 'GGGGGGGGGXXX.............', b: 'GGG.....XG.XGGGGGX.......' };

/** Agents of a: SHARK to PIANO. Agents of b: SHARK, WHALE, BREAD, VOLCANO and HORSE to HAMMER. */
export const WORDS: readonly string[] = `
  SHARK WHALE BREAD DOCTOR CASTLE TRAIN MOON APPLE PIANO VOLCANO LAWYER GHOST HORSE COW PENCIL SNOW HAMMER UMBRELLA
  CAMERA DESERT SPIDER MIRROR WALLET CANDLE SOCK`
  .trim()
  .split(/\s+/);

export type Step = readonly [Side, Move];

export const cardOf = (word: string): Card => WORDS.indexOf(word);
export const clue = (side: Side, word: string, count: number): Step => [side, { type: 'clue', word, count }];
export const guess = (side: Side, word: string): Step => [side, { type: 'guess', card: cardOf(word) }];
export const stop = (side: Side): Step => [side, { type: 'stop' }];

export function play(state: GameState, ...steps: readonly Step[]): GameState {
  return steps.reduce((before, [side, move]) => {
    const decision = decide(before, side, move);
    if (!decision.ok) throw new Error(`${JSON.stringify(move)} was refused: ${decision.refusal}`);
    return decision.events.reduce(evolve, before);
  }, state);
}

export function scene(rules: Partial<Rules> = { turns: 11 }, words: readonly string[] = WORDS): GameState {
  return startGame({ words, key: KEY, rules: completeRules(rules) });
}
