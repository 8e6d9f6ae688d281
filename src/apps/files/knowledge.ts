import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Knowledge, readKnowledge } from '../../partner/index.js';
import { DATA, knowledgeFiles } from './knowledge-files.js';
import { refereeFor } from './lexicons.js';

/** Reads what the computer partner knows of one of `partnerLanguages`. */
export async function loadKnowledge(language: string): Promise<Knowledge> {
  const files = knowledgeFiles(language).map((path) => [path, readFileSync(join(DATA, path))]);
  return readKnowledge(language, Object.fromEntries(files), await refereeFor(language));
}
