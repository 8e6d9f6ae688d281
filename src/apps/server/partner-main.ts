import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { partnerService } from '../../partner/service.js';
import { loadKnowledge } from '../files/knowledge.js';
import type { Question, Reply } from './partner-thread.js';

// On a busy machine, people's moves come first. Only Linux keeps a priority for each thread.
try {
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // The whole server runs lower than that already.
}

const partner = partnerService(loadKnowledge);
const send = (reply: Reply): void => parentPort?.postMessage(reply);

parentPort?.on('message', ({ id, method, args }: Question) => {
  (Reflect.apply(partner[method], partner, args) as Promise<unknown>).then(
    (result) => send({ id, result }),
    (error: unknown) => send({ id, error }),
  );
});
