import { constants, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { partnerService } from '../../partner/index.js';
import { loadKnowledge } from '../files/knowledge.js';
import { partnerLanguages } from '../files/knowledge-files.js';

// On a busy machine, people's moves come first. Only Linux keeps a priority for each thread.
try {
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // The whole server runs lower than that already.
}

expose(partnerService(partnerLanguages(), loadKnowledge), workerData);
