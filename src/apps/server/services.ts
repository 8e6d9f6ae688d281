import { hash } from 'node:crypto';
import { packInfo } from '../../core/words/pack.js';
import { secureRandom } from '../../host/secrets.js';
import type { Services } from '../../host/services.js';
import type { Store } from '../../host/store.js';
import { refereeFor } from '../files/lexicons.js';
import { readPacks } from '../files/packs.js';

/** What a host needs, as Node provides it. */
export function nodeServices(store: Store, report: Services['report']): Services {
  const packs = readPacks();
  return {
    store,
    report,
    packs: packs.map(packInfo),
    loadPack: async (id) => packs.find((pack) => pack.id === id),
    refereeFor,
    now: () => Date.now(),
    random: secureRandom(),
    hash: (secret) => hash('sha256', secret, 'base64url'),
  };
}
