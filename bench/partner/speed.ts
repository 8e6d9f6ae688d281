// Time a move and memory, over whole games. Usage: node --expose-gc --import tsx bench/partner/speed.ts
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import type { Rules } from '../../src/core/engine/index.js';
import { chooseMove } from '../../src/partner/index.js';
import { type Knowledge, withLists } from '../../src/partner/knowledge.js';
import { dealGame, playOut } from './games.js';

const GAMES = 50;

function summary(times: number[]): Record<string, number> {
  times.sort((a, b) => a - b);
  const at = (share: number): number => Number(times[Math.ceil(share * times.length) - 1]?.toFixed(1));
  return { moves: times.length, 'p50 ms': at(0.5), 'p99 ms': at(0.99), 'max ms': at(1) };
}

function measure(name: string, knowledge: Knowledge, rules: Partial<Rules> = {}) {
  const times = { clue: [] as number[], guess: [] as number[] };
  for (let seed = 0; seed < GAMES; seed++) {
    playOut(dealGame(`speed/${seed}`, { turns: 11, ...rules }), (view) => {
      const started = performance.now();
      const choice = chooseMove(knowledge, view, { style: 'balanced', seed });
      times[view.phase === 'clue' ? 'clue' : 'guess'].push(performance.now() - started);
      return choice;
    });
  }
  return { [`clue, ${name}`]: summary(times.clue), [`guess, ${name}`]: summary(times.guess) };
}

globalThis.gc?.();
const before = process.memoryUsage.rss();
const added = (): string => `${((process.memoryUsage.rss() - before) / 1e6).toFixed(0)} MB`;
const started = performance.now();
const knowledge = loadKnowledge();
console.log(`Loaded in ${(performance.now() - started).toFixed(0)} ms, adding ${added()} of resident memory`);
const standard = measure('standard pack', knowledge);
console.log(`After ${GAMES} games it has added ${added()}`);
console.table({
  ...standard,
  ...measure('lists off', withLists(knowledge, new Map())),
  ...measure('old clues hidden', knowledge, { hideOldClues: true }),
});
