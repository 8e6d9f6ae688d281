import { hash } from 'node:crypto';
import type { Referee } from '../../core/table/index.js';
import { packInfo } from '../../core/words/pack.js';
import { secureRandom } from '../../host/secrets.js';
import type { Services } from '../../host/services.js';
import type { Store } from '../../host/store.js';
import { readPacks } from '../files/packs.js';

let referee: Promise<Referee> | undefined;

async function loadReferee(): Promise<Referee> {
  const { judgeClue } = await import('../../core/referee/index.js');
  const { lexiconFor } = await import('../files/lexicons.js');
  return (clueCase) => judgeClue(clueCase, lexiconFor(clueCase.language));
}

/** What a host needs, as Node provides it. */
export function nodeServices(store: Store, report: Services['report']): Services {
  const packs = readPacks();
  return {
    store,
    report,
    packs: packs.map(packInfo),
    loadPack: async (id) => packs.find((pack) => pack.id === id),
    refereeFor: () => {
      referee ??= loadReferee();
      return referee;
    },
    now: () => Date.now(),
    random: secureRandom(),
    hash: (secret) => hash('sha256', secret, 'base64url'),
  };
}
