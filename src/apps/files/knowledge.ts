import { readFileSync } from 'node:fs';
import { KNOWLEDGE_FILES, type Knowledge, readKnowledge } from '../../partner/index.js';

const DIRECTORY = new URL('../../../data/', import.meta.url);
let loaded: Knowledge | undefined;

/** The computer partner's knowledge, read on first use. */
export function loadKnowledge(): Knowledge {
  loaded ??= readKnowledge(
    Object.fromEntries(KNOWLEDGE_FILES.map((path) => [path, readFileSync(new URL(path, DIRECTORY))])),
  );
  return loaded;
}
