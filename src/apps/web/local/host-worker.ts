import '../platform/no-eval.js';
import { judgeClue } from '../../../core/referee/index.js';
import type { Pack } from '../../../core/words/pack.js';
import { callInProcess, connectInProcess } from '../../../host/connections/in-process.js';
import { Host } from '../../../host/host.js';
import { secureRandom } from '../../../host/secrets.js';
import { partnerService } from '../../../partner/service.js';
import { IndexedDbStore } from '../../../stores/indexeddb/indexeddb-store.js';
import { refereeFor } from '../platform/referee.js';
import { fetchKnowledge } from './knowledge.js';
import type { FromWorker, ToWorker } from './messages.js';

const PACKS = import.meta.glob<Omit<Pack, 'id'>>('../../../../data/packs/*.json', { import: 'default' });
const sockets = new Map<number, ReturnType<typeof connectInProcess>>();
const send = (message: FromWorker): void => postMessage(message);

/** The server's own host, over this browser's database. */
async function startHost(knowledgeFolder: string): Promise<Host> {
  return new Host({
    store: await IndexedDbStore.open('duet'),
    packs: BUNDLED_PACKS,
    async loadPack(id) {
      const pack = await PACKS[`../../../../data/packs/${id}.json`]?.();
      return pack && { ...pack, id };
    },
    // A game can do without a lexicon that cannot be fetched.
    refereeFor: (language) => refereeFor(language).catch(() => judgeClue),
    now: () => Date.now(),
    random: secureRandom(),
    // Both faces are on this device anyway, so hashing would protect nothing.
    hash: (secret) => secret,
    onDevice: true,
    report: console.error,
    partner: partnerService(() => fetchKnowledge(knowledgeFolder)),
  });
}

let started: Promise<Host> | undefined;

addEventListener('message', async ({ data: message }: MessageEvent<ToWorker>) => {
  const { id } = message;
  if (message.type === 'start') started = startHost(message.knowledge);
  const host = await started?.catch(() => undefined);
  if (!host) return send({ id, type: 'answer', status: 503, body: { code: 'storage-unavailable', message: '' } });

  if (message.type === 'request') {
    const { method, path, body } = message.request;
    send({
      id,
      type: 'answer',
      ...(await callInProcess(host, { browser: message.player, label: '' }, method, path, body)),
    });
  } else if (message.type === 'connect') {
    const far = {
      onFrame: (text: string) => send({ id, type: 'frame', text }),
      onClose: () => send({ id, type: 'close' }),
    };
    sockets.set(id, connectInProcess(host, { browser: message.player, label: '' }, message.table, far));
  } else if (message.type === 'frame') {
    sockets.get(id)?.send(message.text);
  } else if (message.type === 'close') {
    sockets.get(id)?.close();
    sockets.delete(id);
  }
});
