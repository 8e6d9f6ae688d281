import type { OtherNodes } from '../rooms/other-nodes.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import type { Work } from '../store.js';
import { moveComputer } from './computer-move.js';
import { Notifier } from './notify.js';

const LEASE_MS = 15_000;
const BATCH = 100;

/** Does the work that is due: the computer's moves and notifications. */
export class JobRunner {
  private readonly notifier: Notifier;
  private stopped = false;
  private started = false;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
    otherNodes: OtherNodes,
  ) {
    this.notifier = new Notifier(services, rooms, otherNodes, () => this.stopped);
  }

  async claim(): Promise<void> {
    if (this.stopped) return;
    const { store, report } = this.services;
    const now = this.services.now();
    // A lease that is held at the start is likely that of the host before a restart or a reload. A move made twice
    // counts once, so it is taken over and nobody waits for it to run out.
    const dueBy = this.started ? now : now + LEASE_MS;
    this.started = true;
    for (const work of await store.claimWork(dueBy, now + LEASE_MS, BATCH)) this.carryOut(work).catch(report);
  }

  stop(): void {
    this.stopped = true;
  }

  private async carryOut(work: Work): Promise<void> {
    const { store } = this.services;
    if (work.kind === 'computer') {
      await moveComputer(this.services, this.rooms, work.table, () => this.stopped);
      if (!this.stopped) await store.finishWork(work);
    } else {
      // Finished first, so that a restart never sends it again: a second "your move" would be worse than none.
      await store.finishWork(work);
      await this.notifier.notify(work.table, work.kind === 'push-a' ? 'a' : 'b');
    }
  }
}
