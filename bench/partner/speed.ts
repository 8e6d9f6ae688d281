// Time a move and memory, over whole games. Usage: node --expose-gc --import tsx bench/partner/speed.ts
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import type { Rules } from '../../src/core/engine/index.js';
import { chooseMove } from '../../src/partner/index.js';
import { type Knowledge, withLists } from '../../src/partner/knowledge/knowledge.js';
import { dealGame, playOut } from './games.js';

const GAMES = 50;

/** Processor time, of all the process's threads, says more than the clock does on a busy machine. */
interface Timing {
  readonly clock: number;
  readonly processor: number;
}

function summary(timings: readonly Timing[]): Record<string, number> {
  const at = (share: number, kind: keyof Timing): number => {
    const sorted = timings.map((timing) => timing[kind]).sort((a, b) => a - b);
    return Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
  };
  return {
    moves: timings.length,
    'p50 ms': at(0.5, 'clock'),
    'p99 ms': at(0.99, 'clock'),
    'p99 processor ms': at(0.99, 'processor'),
  };
}

function measure(name: string, knowledge: Knowledge, rules: Partial<Rules> = {}) {
  const times = { clue: [] as Timing[], guess: [] as Timing[] };
  for (let seed = 0; seed < GAMES; seed++) {
    playOut(dealGame(`speed/${seed}`, { turns: 11, ...rules }), (view) => {
      const [started, usage] = [performance.now(), process.cpuUsage()];
      const choice = chooseMove(knowledge, view, { style: 'balanced', seed });
      const { user, system } = process.cpuUsage(usage);
      const timing = { clock: performance.now() - started, processor: (user + system) / 1000 };
      times[view.phase === 'clue' ? 'clue' : 'guess'].push(timing);
      return choice;
    });
  }
  return { [`clue, ${name}`]: summary(times.clue), [`guess, ${name}`]: summary(times.guess) };
}

globalThis.gc?.();
const before = process.memoryUsage.rss();
const added = (): string => `${((process.memoryUsage.rss() - before) / 1e6).toFixed(0)} MB`;
const started = performance.now();
const knowledge = await loadKnowledge('en');
console.log(`Loaded in ${(performance.now() - started).toFixed(0)} ms, adding ${added()} of resident memory`);
const standard = measure('standard pack', knowledge);
console.log(`After ${GAMES} games it has added ${added()}`);
console.table({
  ...standard,
  ...measure('lists off', withLists(knowledge, new Map())),
  ...measure('old clues hidden', knowledge, { hideOldClues: true }),
});
