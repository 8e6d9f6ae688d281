import { printTable, spread } from '../harness/statistics.js';

/** Repeated measurements, by case and by what was measured. */
export class Samples {
  private readonly cases = new Map<string, Map<string, number[]>>();

  add(name: string, figures: Record<string, number>): void {
    const rows = this.cases.get(name) ?? new Map<string, number[]>();
    for (const [row, value] of Object.entries(figures)) rows.set(row, [...(rows.get(row) ?? []), value]);
    this.cases.set(name, rows);
  }

  print(): void {
    const columns = [...this.cases.values()];
    const rows = [...new Set(columns.flatMap((column) => [...column.keys()]))];
    printTable(
      ['', ...this.cases.keys()],
      rows.map((row) => [row, ...columns.map((column) => spread(column.get(row) ?? []))]),
    );
  }
}

/** Every case once a run, with the order reversed in every other run. */
export function inTurns<Case>(cases: readonly Case[], runs: number): Case[] {
  return Array.from({ length: runs }, (_, run) => (run % 2 === 0 ? cases : cases.toReversed())).flat();
}

export async function timed<Value>(task: () => Promise<Value>): Promise<{ value: Value; ms: number }> {
  const started = performance.now();
  const value = await task();
  return { value, ms: performance.now() - started };
}
