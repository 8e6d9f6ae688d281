import { cpus, loadavg, totalmem } from 'node:os';

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  const place = share * (sorted.length - 1);
  const [below = Number.NaN, above = Number.NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function figure(value: number): string {
  const size = Math.abs(value);
  return value.toLocaleString('en', { maximumFractionDigits: size < 2 ? 2 : size < 20 ? 1 : 0 });
}

/** The median, with the least and the greatest. */
export function spread(values: readonly number[]): string {
  if (values.length === 0) return '';
  const [least, greatest] = [figure(Math.min(...values)), figure(Math.max(...values))];
  return least === greatest ? least : `${figure(median(values))} (${least}–${greatest})`;
}

/** As Markdown, so that it can go into the docs as it is. */
export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  console.log(`\n${[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export function machine(): string {
  const cores = cpus();
  const memory = Math.round(totalmem() / 2 ** 30);
  const load = loadavg()[0]?.toFixed(1);
  return `Node ${process.version}, ${cores.length} × ${cores[0]?.model}, ${memory} GiB, load average ${load}`;
}
