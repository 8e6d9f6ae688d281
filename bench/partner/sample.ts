import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { loadKnowledge } from '../../src/apps/files/knowledge.js';
import { partnerLanguages } from '../../src/apps/files/knowledge-files.js';
import type { Knowledge } from '../../src/partner/index.js';

/** A clue with the words that its giver meant. */
export interface SampleTurn {
  readonly knowledge: Knowledge;
  readonly words: string[];
  readonly clue: string;
  readonly count: number;
  readonly intended: string[];
}

const loaded = new Map<string, Knowledge>();

export async function knowledgeOf(language: string = partnerLanguages()[0] as string): Promise<Knowledge> {
  const knowledge = loaded.get(language) ?? (await loadKnowledge(language));
  loaded.set(language, knowledge);
  return knowledge;
}

/** The turns of each file, by its name. */
export async function readSamples(files: readonly string[]): Promise<Map<string, SampleTurn[]>> {
  if (files.length === 0) {
    console.error('Name one or more files with lines of {"words","clue","count","intended"} and perhaps "language"');
    process.exit(1);
  }
  const samples = new Map<string, SampleTurn[]>();
  for (const file of files) {
    const turns: SampleTurn[] = [];
    for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
      const turn = JSON.parse(line);
      turns.push({ ...turn, knowledge: await knowledgeOf(turn.language) });
    }
    samples.set(basename(file), turns);
  }
  return samples;
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): string {
  return items.length > 0 ? `${((100 * items.filter(test).length) / items.length).toFixed(1)}%` : '';
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
