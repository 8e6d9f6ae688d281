import '../platform/no-eval.js';
import { expose, proxy } from 'comlink';
import type { SocketListener, TransportRequest } from '../../../client/index.js';
import { judgeClue } from '../../../core/referee/index.js';
import type { Refusal } from '../../../core/table/index.js';
import type { Pack } from '../../../core/words/pack.js';
import { callInProcess, connectInProcess } from '../../../host/connections/in-process.js';
import { Host } from '../../../host/host.js';
import { secureRandom } from '../../../host/secrets.js';
import { partnerService, readKnowledge } from '../../../partner/index.js';
import { IndexedDbStore } from '../../../stores/indexeddb/indexeddb-store.js';
import { refereeFor } from '../platform/referee.js';
import { filesToPlay } from './knowledge.js';

const PACKS = import.meta.glob<Omit<Pack, 'id'>>('../../../../data/packs/*.json', { import: 'default' });

class NotDownloaded extends Error {}

class DeviceHost extends Host {
  override refusalFor(error: unknown): Refusal {
    return error instanceof NotDownloaded ? { code: 'no-computer' } : super.refusalFor(error);
  }
}

/** The server's own host, over this browser's database. */
async function startHost(page: string): Promise<Host> {
  return new DeviceHost({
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
    partner: partnerService(Object.keys(KNOWLEDGE_FILES), async (language) => {
      const files = await filesToPlay(language, page);
      if (!files) throw new NotDownloaded(`The computer's data for "${language}" is not on this device`);
      return readKnowledge(language, files, await refereeFor(language));
    }),
  });
}

let started: Promise<Host | undefined> | undefined;

/** On one device, `player` stands in for the browser's cookie and tells the two seats apart. */
const calls = {
  start(page: string): void {
    started = startHost(page).catch(() => undefined);
  },
  async request(player: string, { method, path, body }: TransportRequest) {
    const host = await started;
    return host
      ? callInProcess(host, { browser: player, label: '' }, method, path, body)
      : { status: 503, body: { code: 'storage-unavailable', message: '' } };
  },
  async connect(player: string, table: string, listener: SocketListener) {
    const host = await started;
    if (!host) throw new Error("This browser's storage cannot be opened");
    const far = { onFrame: (text: string) => listener.onFrame(text), onClose: () => listener.onClose() };
    return proxy(connectInProcess(host, { browser: player, label: '' }, table, far));
  },
};

export type HostCalls = typeof calls;

expose(calls);
