import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA, knowledgeFiles } from '../../src/apps/files/knowledge-files.js';
import { refereeFor } from '../../src/apps/files/lexicons.js';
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
import { type Lessons, NO_LESSONS } from '../../src/core/lessons/lessons.js';
import type { Hint } from '../../src/core/table/index.js';
import { type Knowledge, readKnowledge, TableWords } from '../../src/partner/index.js';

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

/** A table's words, after it has taught the partner these things. */
export function tableWith(knowledge: Knowledge, lessons: Partial<Lessons>, hints: readonly Hint[] = []): TableWords {
  return new TableWords(knowledge, { lessons: { ...NO_LESSONS, ...lessons }, hints });
}

/** The same knowledge of English without its association lists, as it stands for words that have none. */
export async function withoutLists(): Promise<Knowledge> {
  const paths = knowledgeFiles('en').filter((path) => path.startsWith('partner/'));
  const files = paths.map((path) => [path, readFileSync(join(DATA, path))]);
  return readKnowledge('en', Object.fromEntries(files), await refereeFor('en'));
}
