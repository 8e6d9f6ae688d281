import { readFileSync } from 'node:fs';
import {
  CARDS,
  completeRules,
  dealKey,
  decide,
  evolve,
  type GameEvent,
  type GameState,
  guessableCards,
  type Identity,
  identityOf,
  isOver,
  type Key,
  mayGiveClue,
  moveRefusal,
  partnerOf,
  type Random,
  type Rules,
  type Side,
  sample,
  seededRandom,
  sidesToMove,
  startGame,
} from '../../src/core/engine/index.js';
import type { GameRecord, RecordedMove } from '../../src/core/replay/index.js';

export const RULE_CASES_FILE = new URL('../fixtures/rule-cases.jsonl', import.meta.url);
export const RULE_CASES = readFileSync(RULE_CASES_FILE, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

export const WORDS: string[] = RULE_CASES[0].words;

/**
 * Agents: 0–2 on both faces, 3–8 on a's, 9 and 12–16 on b's. Assassins: 9–11 on a's face, 8, 11 and 17 on b's.
 * Cards 18–24 are bystanders on both.
 */
export const KEY: Key = { a: 'GGGGGGGGGXXX.............', b: 'GGG.....XG.XGGGGGX.......' };

/**
 * Moves from a short notation. `a:2` is side a's clue for 2 and `a:2=3,4` marks the cards it means; `b3` is side b's
 * guess of card 3, `b.` its stop and `b!` its penalty.
 */
export function movesOf(script: string): RecordedMove[] {
  return (script.match(/\S+/g) ?? []).map((step, index) => {
    const [by, rest] = [step[0] as Side, step.slice(1)];
    if (rest === '.') return { by, type: 'stop' };
    if (rest === '!') return { by, type: 'penalty' };
    if (rest[0] !== ':') return { by, type: 'guess', card: Number(rest) };
    const [count, meant] = rest.slice(1).split('=');
    const intended = meant && { intended: meant.split(',').map(Number) };
    return { by, type: 'clue', word: `hint${index}`, count: Number(count), ...intended };
  });
}

export function scriptedRecord(script: string, rules: Partial<Rules> = {}): GameRecord {
  return { format: 'duet-record', version: 1, words: WORDS, key: KEY, rules, moves: movesOf(script) };
}

/** Wins on `KEY` in two turns. */
export const QUICK_WIN = 'a:9 b0 b1 b2 b3 b4 b5 b6 b7 b8 b:6 a9 a12 a13 a14 a15 a16';

function pick<Item>(items: readonly Item[], random: Random): Item {
  return sample(items, random, 1)[0];
}

function randomRules(random: Random): Rules {
  const turns = 1 + (random() % 15);
  const rarely = () => random() % 4 === 0;
  return completeRules({
    turns,
    mistakes: random() % 2 ? turns : random() % (turns + 1),
    clueOrder: rarely() ? 'free' : 'alternate',
    guessCap: rarely(),
    suddenDeath: !rarely(),
    hardMistakes: rarely(),
    hideOldClues: rarely(),
  });
}

/** A legal move. It peeks at the key, so that games last and every ending comes up. */
function randomMove(state: GameState, random: Random): RecordedMove {
  const by = pick(sidesToMove(state), random);
  if (mayGiveClue(state, by)) {
    const intended = sample(CARDS, random, random() % 3);
    return { by, type: 'clue', word: 'zzyzx', count: random() % 10, ...(intended.length > 0 && { intended }) };
  }
  const roll = random() % 100;
  if (roll < 4 && !moveRefusal(state, by, { type: 'penalty' }))
    return { by: pick(['a', 'b'], random), type: 'penalty' };
  if (roll < 22 && !moveRefusal(state, by, { type: 'stop' })) return { by, type: 'stop' };
  const open = guessableCards(state, by);
  const wanted: Identity = roll < 86 ? 'agent' : roll < 99 ? 'bystander' : 'assassin';
  const fitting = open.filter((card) => identityOf(state.key[partnerOf(by)], card) === wanted);
  return { by, type: 'guess', card: pick(fitting.length > 0 ? fitting : open, random) };
}

/** A whole game under random house rules. `states` has the deal first, then the state after each move. */
export function randomGame(seed: string) {
  const random = seededRandom(seed);
  const deal = { words: WORDS, key: dealKey(random), rules: randomRules(random) };
  const events: GameEvent[] = [{ type: 'dealt', deal }];
  const moves: RecordedMove[] = [];
  const states = [startGame(deal)];
  for (let state = states[0]; !isOver(state); states.push(state)) {
    const move = randomMove(state, random);
    const decision = decide(state, move.by, move);
    if (!decision.ok) throw new Error(`${seed}: a move that looked legal was refused: ${decision.refusal}`);
    moves.push(move);
    events.push(...decision.events);
    state = decision.events.reduce(evolve, state);
  }
  return { ...deal, moves, events, states, final: states[states.length - 1] };
}
