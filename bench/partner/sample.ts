import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A turn played by people. */
export interface SampleTurn {
  readonly words: string[];
  readonly clue: string;
  readonly count: number;
  readonly intended: string[];
}

export function readSample(folder: string | undefined): SampleTurn[] {
  const file = join(folder ?? '', 'guess.jsonl');
  if (!folder || !existsSync(file)) {
    console.error('Name a folder with guess.jsonl: lines of {"words","clue","count","intended"}');
    process.exit(1);
  }
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
