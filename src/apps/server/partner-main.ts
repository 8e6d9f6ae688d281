import { parentPort } from 'node:worker_threads';
import { partnerService } from '../../partner/service.js';
import { loadKnowledge } from '../files/knowledge.js';
import type { Question, Reply } from './partner-thread.js';

const partner = partnerService(loadKnowledge);
const send = (reply: Reply): void => parentPort?.postMessage(reply);

parentPort?.on('message', ({ id, method, args }: Question) => {
  (Reflect.apply(partner[method], partner, args) as Promise<unknown>).then(
    (result) => send({ id, result }),
    (error: unknown) => send({ id, error }),
  );
});
