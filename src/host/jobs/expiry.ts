import { DAY_MS } from '../../core/progress/index.js';
import { TABLE_LIMITS } from '../../core/table/index.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';

const EXPIRE_EVERY_MS = 3_600_000;

/** Deletes the tables that have been left alone for too long. */
export class Expiry {
  private expiredAt = 0;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {}

  async checkNowAndThen(): Promise<void> {
    const { store, keepPlayedDays } = this.services;
    const now = this.services.now();
    if (now - this.expiredAt < EXPIRE_EVERY_MS) return;
    this.expiredAt = now;
    const unplayedBefore = now - TABLE_LIMITS.unplayedDays * DAY_MS;
    const playedBefore = keepPlayedDays === undefined ? undefined : now - keepPlayedDays * DAY_MS;
    for (const table of await store.expire({ unplayedBefore, playedBefore })) this.rooms.forget(table);
  }
}
