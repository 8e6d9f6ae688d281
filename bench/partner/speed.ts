// Time a move and memory, over whole games. Usage: node --expose-gc --import tsx bench/partner/speed.ts [LANGUAGE]
import type { Rules } from '../../src/core/engine/index.js';
import { MAX_LESSONS, NO_LESSONS } from '../../src/core/lessons/lessons.js';
import { chooseMove, TableWords } from '../../src/partner/index.js';
import { dealGame, packWords, playOut } from './games.js';
import { knowledgeOf } from './sample.js';

const GAMES = 30;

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

function measure(name: string, table: TableWords, words: readonly string[], rules: Partial<Rules> = {}) {
  const times = { clue: [] as Timing[], guess: [] as Timing[] };
  for (let seed = 0; seed < GAMES; seed++) {
    playOut(dealGame(`speed/${seed}`, { turns: 11, ...rules }, words), (view) => {
      const [started, usage] = [performance.now(), process.cpuUsage()];
      const move = chooseMove(new TableWords(table.knowledge, table.memory), view, { style: 'balanced', seed });
      const { user, system } = process.cpuUsage(usage);
      const timing = { clock: performance.now() - started, processor: (user + system) / 1000 };
      times[view.phase === 'clue' ? 'clue' : 'guess'].push(timing);
      return { move };
    });
  }
  return { [`clue, ${name}`]: summary(times.clue), [`guess, ${name}`]: summary(times.guess) };
}

globalThis.gc?.();
const before = process.memoryUsage.rss();
const added = (): string => `${((process.memoryUsage.rss() - before) / 1e6).toFixed(0)} MB`;
const started = performance.now();
const knowledge = await knowledgeOf(process.argv[2]);
console.log(`Loaded in ${(performance.now() - started).toFixed(0)} ms, adding ${added()} of resident memory`);
const { language, vocabulary, associations } = knowledge;
const [table, pack] = [new TableWords(knowledge), packWords(language)];
const standard = measure('standard pack', table, pack);
console.log(`After ${GAMES} games it has added ${added()}`);

const unlisted = [...vocabulary.clueWords]
  .filter((word) => associations.listOf(word).length === 0)
  .map((word) => vocabulary.spell(word));
const full = Array.from({ length: MAX_LESSONS }, (_, at) => ({
  language,
  clue: unlisted[at] ?? '',
  words: pack.slice(at, at + 3),
}));
const taught = new TableWords(knowledge, { lessons: { ...NO_LESSONS, meant: full, missed: full }, hints: [] });
console.table({
  ...standard,
  ...measure('words with no list', table, unlisted),
  ...measure('old clues hidden, memory full', taught, pack, { hideOldClues: true }),
});
