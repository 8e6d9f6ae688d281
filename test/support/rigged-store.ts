import type { Deal } from '../../src/core/engine/index.js';
import type { Commit } from '../../src/host/store.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';

/** A store that gives each new table's first game these words and this key. The host reads that game back from here. */
export class RiggedStore extends MemoryStore {
  constructor(private readonly deal: Partial<Deal>) {
    super();
  }

  override commit(commit: Commit) {
    const [event] = commit.change.events ?? [];
    if (commit.version > 1 || event?.type !== 'dealt') return super.commit(commit);
    const events = [{ ...event, deal: { ...event.deal, ...this.deal } }];
    return super.commit({ ...commit, change: { ...commit.change, events } });
  }
}
