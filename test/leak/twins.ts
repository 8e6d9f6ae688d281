import {
  CARDS,
  decide,
  evolve,
  type GameState,
  type Key,
  partnerOf,
  type Random,
  type Rules,
  type Side,
  sample,
  seededRandom,
  standingOf,
  startGame,
} from '../../src/core/engine/index.js';
import type { RecordedMove } from '../../src/core/replay/index.js';
import { randomGame, WORDS } from '../support/games.js';

/** A game up to its last move but one, since the end shows everything. */
export interface Script {
  key: Key;
  rules: Rules;
  moves: RecordedMove[];
}

/** The state at the deal and after each move, as far as the moves are legal. */
export function statesOf({ key, rules, moves }: Script): GameState[] {
  const states = [startGame({ words: WORDS, key, rules })];
  for (const move of moves) {
    const state = states[states.length - 1];
    const decision = decide(state, move.by, move);
    if (!decision.ok) break;
    states.push(decision.events.reduce(evolve, state));
  }
  return states;
}

/**
 * Two games that the rules give `reader` no way to tell apart: its own face, each guess's outcome and each notice of
 * a finished side are the same. The rest of the key differs, and so does what the others meant. A null reader has no
 * face. Undefined when so much was revealed that no second key was found.
 */
export function twins(seed: string, reader: Side | null): [Script, Script] | undefined {
  const { key, rules, moves } = randomGame(seed);
  const first = { key, rules, moves: moves.slice(0, -1) };
  const random = seededRandom(`twin of ${seed}`);
  const otherMoves = first.moves.map((move) => (move.by === reader ? move : withOtherSecrets(move, random)));
  const standings = (script: Script) => JSON.stringify(statesOf(script).map(standingOf));
  for (let attempt = 0; attempt < 50; attempt++) {
    const second = { key: otherKey(first, reader, random), rules, moves: otherMoves };
    const differs = second.key.a !== key.a || second.key.b !== key.b;
    if (differs && standings(second) === standings(first)) return [first, second];
  }
  return undefined;
}

/** Shuffles the key's cells among the cards of which the reader knows the same. */
function otherKey({ key, moves }: Script, reader: Side | null, random: Random): Key {
  const isKnown = (side: Side, card: number) =>
    side === reader || moves.some((move) => move.type === 'guess' && move.card === card && move.by === partnerOf(side));
  const known = CARDS.map((card) => (['a', 'b'] as const).map((side) => isKnown(side, card) && key[side][card]).join());
  const groups = [...new Set(known)].map((facts) => CARDS.filter((card) => known[card] === facts));
  const shuffled = groups.map((group) => sample(group, random));
  const sources = CARDS.map((card) => shuffled[groups.findIndex((group) => group.includes(card))].pop() as number);
  const face = (side: Side) => sources.map((source) => key[side][source]).join('');
  return { a: face('a'), b: face('b') };
}

function withOtherSecrets(move: RecordedMove, random: Random): RecordedMove {
  if (move.type === 'clue') return { ...move, intended: sample(CARDS, random, random() % 4) };
  return move.type === 'guess' ? { ...move, reason: { clue: 'zzyzx', link: 'secret', confidence: 0.5 } } : move;
}

/**
 * The first twins of the seeded series whose game is of the wanted kind. They also differ in how many agents the
 * partner has left, the secret that is easiest to give away, unless a finished side has told it.
 */
export function twinsWhere(reader: Side | null, wanted: (last: GameState, script: Script) => boolean) {
  const agentsLeft = ({ key, foundCards }: GameState) =>
    CARDS.filter((card) => key[partnerOf(reader ?? 'a')][card] === 'G' && !foundCards.includes(card)).length;
  for (let index = 0; index < 10_000; index++) {
    const game = randomGame(`leak ${index}`);
    const last = game.states.at(-2) as GameState;
    const pair = wanted(last, game) && twins(`leak ${index}`, reader);
    if (!pair) continue;
    if (last.finished.length > 0 || agentsLeft(last) !== agentsLeft(statesOf(pair[1]).at(-1) as GameState)) return pair;
  }
  throw new Error('No game of that kind came up');
}
