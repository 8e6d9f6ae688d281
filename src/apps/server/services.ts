import { hash } from 'node:crypto';
import { judgeClue } from '../../core/referee/index.js';
import type { Referee } from '../../core/table/index.js';
import { packInfo } from '../../core/words/pack.js';
import { secureRandom } from '../../host/secrets.js';
import type { Services } from '../../host/services.js';
import type { Store } from '../../host/store.js';
import { lexiconFor } from '../files/lexicons.js';
import { readPacks } from '../files/packs.js';

const referee: Referee = (clueCase) => judgeClue(clueCase, lexiconFor(clueCase.language));

/** What a host needs, as Node provides it. */
export function nodeServices(store: Store, report: Services['report']): Services {
  const packs = readPacks();
  // Read now, or the first clue would hold up every table while it loads.
  lexiconFor('en');
  return {
    store,
    report,
    packs: packs.map(packInfo),
    loadPack: async (id) => packs.find((pack) => pack.id === id),
    refereeFor: () => referee,
    now: () => Date.now(),
    random: secureRandom(),
    hash: (secret) => hash('sha256', secret, 'base64url'),
  };
}
