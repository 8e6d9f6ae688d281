import { readdirSync, readFileSync } from 'node:fs';
import type { Pack } from '../../core/words/pack.js';

const DIRECTORY = new URL('../../../data/packs/', import.meta.url);

/** Every file in `data/packs` is a pack, so adding one takes no code. */
export function readPacks(): Pack[] {
  const files = readdirSync(DIRECTORY).filter((file) => file.endsWith('.json'));
  return files.map((file) => ({
    ...(JSON.parse(readFileSync(new URL(file, DIRECTORY), 'utf8')) as Omit<Pack, 'id'>),
    id: file.slice(0, -'.json'.length),
  }));
}
