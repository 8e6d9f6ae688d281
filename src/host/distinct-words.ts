import { entryKey } from '../core/word-list/entry.js';
import type { GiveWay } from './pause.js';

/** The first spelling of each word. It gives way, since 20,000 phrases in a script such as Devanagari take 0.2 s. */
export async function distinctWords(words: readonly string[], giveWay: GiveWay): Promise<string[]> {
  const byKey = new Map<string, string>();
  for (const word of words) {
    const key = entryKey(word);
    if (!byKey.has(key)) byKey.set(key, word);
    await giveWay();
  }
  return [...byKey.values()];
}
