import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judgeClue } from '../../core/referee/index.js';
import { type Knowledge, readKnowledge } from '../../partner/index.js';
import { DATA, knowledgeFiles } from './knowledge-files.js';
import { lexiconFor } from './lexicons.js';

/** Reads what the computer partner knows of one of `partnerLanguages`. */
export async function loadKnowledge(language: string): Promise<Knowledge> {
  const files = knowledgeFiles(language).map((path) => [path, readFileSync(join(DATA, path))]);
  return readKnowledge(language, Object.fromEntries(files), (clueCase) => judgeClue(clueCase, lexiconFor(language)));
}
