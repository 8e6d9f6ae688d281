// Duet against its peers. Usage: npm run bench -- [--quick] [--json] [--seconds N] [--chart FILE]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chart } from './harness/chart.js';
import { CONTENDERS, type Figures, GAMES, measure, PACE, type Trial } from './harness/contenders.js';
import { figure, machine, median, printTable, spread } from './harness/statistics.js';

type Id = keyof typeof CONTENDERS;
type Column = keyof Figures;

const COLUMNS: Record<Column, string> = {
  flatCpu: 'CPU µs per move, flat out',
  movesPerSecond: 'moves/s, flat out',
  bytesPerMove: 'bytes sent per move',
  pacedCpu: `CPU µs per move at ${PACE} moves/s`,
  medianMs: 'median ms from move to partner',
  p99Ms: '99th percentile, ms',
  residentKiB: 'resident KiB per open game',
  liveKiB: 'live heap KiB per open game',
  emptyMiB: 'resident MiB when empty',
  fullMiB: `resident MiB with ${GAMES} games`,
};

/** `name` is the figure's field in the JSON line. With no `peer`, it is Duet's own figure and not a ratio. */
const HEADLINES: readonly { name: string; column: Column; peer?: Id; target?: number }[] = [
  { name: 'cpuVsBoardgameIo', column: 'flatCpu', peer: 'boardgameIo', target: 0.3 },
  { name: 'pacedCpuVsColyseus', column: 'pacedCpu', peer: 'colyseus', target: 1 },
  { name: 'latencyVsColyseus', column: 'medianMs', peer: 'colyseus', target: 0.1 },
  { name: 'bytesPerMove', column: 'bytesPerMove', target: 700 },
  { name: 'wholeMemoryVsBoardgameIo', column: 'fullMiB', peer: 'boardgameIo', target: 1 },
  { name: 'memoryVsBoardgameIo', column: 'residentKiB', peer: 'boardgameIo' },
  { name: 'cpuVsBareWs', column: 'flatCpu', peer: 'bareWs' },
  { name: 'pacedCpuVsFloor', column: 'pacedCpu', peer: 'bareWsSqlite' },
  { name: 'cpuVsBoardgameIoFiles', column: 'flatCpu', peer: 'boardgameIoFiles' },
];

const { values: flags } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    json: { type: 'boolean' },
    seconds: { type: 'string' },
    chart: { type: 'string' },
  },
});
const plan = flags.quick ? { runs: 3, seconds: 180 } : { runs: 5, seconds: 1500 };
const ALL_TRIALS: readonly Trial[] = ['flat out', 'paced', 'memory'];
const ids = (Object.keys(CONTENDERS) as Id[]).filter((id) => !flags.quick || CONTENDERS[id].quick.length > 0);
const runs: Partial<Record<Id, Figures>>[] = [];
const valuesOf = (id: Id, column: Column): number[] => runs.flatMap((run) => run[id]?.[column] ?? []);

console.log(`Before: ${machine()}`);
// On a slow machine it makes fewer runs, not shorter ones, so that the figures mean the same.
const hasTimeForAnother = (): boolean =>
  process.uptime() * (1 + 1 / runs.length) < Number(flags.seconds ?? plan.seconds);
do {
  const run: (typeof runs)[number] = {};
  for (const id of runs.length % 2 === 0 ? ids : ids.toReversed()) {
    const contender = CONTENDERS[id];
    console.error(`Run ${runs.length + 1} of ${plan.runs}: ${contender.name}`);
    run[id] = await measure(contender, flags.quick ? contender.quick : ALL_TRIALS);
  }
  runs.push(run);
} while (runs.length < plan.runs && hasTimeForAnother());

console.log(`After: ${machine()}\n${GAMES} games; median (least–greatest) of ${runs.length} runs.`);
printTable(
  ['', ...ids.map((id) => CONTENDERS[id].name)],
  Object.entries(COLUMNS).map(([column, title]) => [title, ...ids.map((id) => spread(valuesOf(id, column as Column)))]),
);

const headlines = HEADLINES.filter(({ peer }) => !peer || ids.includes(peer)).map((headline) => {
  const theirs = headline.peer ? valuesOf(headline.peer, headline.column) : [];
  // Run by run, so that a slow spell of the machine falls on both sides of a ratio.
  return { ...headline, values: valuesOf('duet', headline.column).map((ours, run) => ours / (theirs[run] ?? 1)) };
});
printTable(
  ['Duet', 'measured', 'target', ''],
  headlines.map(({ column, peer, target, values }) => [
    peer ? `${COLUMNS[column]} ÷ ${CONTENDERS[peer].name}` : COLUMNS[column],
    spread(values),
    ...(target ? [`≤ ${figure(target)}`, median(values) <= target ? 'met' : 'missed'] : ['', '']),
  ]),
);

if (flags.chart) {
  const panels = (['flatCpu', 'pacedCpu', 'medianMs', 'fullMiB'] as const).map((column) => ({
    title: COLUMNS[column],
    bars: ids
      .map((id) => ({ name: CONTENDERS[id].name, values: valuesOf(id, column) }))
      .filter(({ values }) => values.length > 0),
  }));
  writeFileSync(flags.chart, chart(panels));
}
if (flags.json) {
  const line = Object.fromEntries(headlines.map(({ name, values }) => [name, Number(median(values).toFixed(3))]));
  console.log(`\n${JSON.stringify(line)}`);
}
