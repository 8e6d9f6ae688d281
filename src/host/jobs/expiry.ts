import { DAY_MS } from '../../core/progress/index.js';
import { isRefusal, markDeleted, type Refusal, TABLE_LIMITS, type Table } from '../../core/table/index.js';
import type { Rooms, Verdict } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import type { LastChange, TableStatus } from '../store.js';

// Time is counted here in rounds of upkeep, two seconds each, because the clock is the thing in doubt.
const ROUNDS_BETWEEN_SEARCHES = 1800;
/** Nothing is erased until the clock has run evenly for ten minutes, after a start as after a jump. */
export const ROUNDS_TO_TRUST_CLOCK = 300;
/** A change of this much between two rounds is a jump. It is also more than the clocks of nodes may differ. */
const JUMP_MS = 60_000;
/** An import that has stored nothing for this long was cut short. */
const ABANDONED_MS = 600_000;
const TABLES_A_ROUND = 50;
const NOTHING_TO_DO: Refusal = { code: 'not-found' };

/** Hides the tables that have been left alone for too long, and erases hidden ones once their grace is over. */
export class Expiry {
  private lastRoundAt: number | undefined;
  private evenRounds = 0;
  private roundsToSearch = 0;
  private candidates: LastChange[] = [];

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {}

  /** Call it in each round of upkeep. */
  async advance(): Promise<void> {
    const now = this.services.now();
    this.evenRounds = this.hasJumped(now) ? 0 : this.evenRounds + 1;
    this.lastRoundAt = now;
    if (--this.roundsToSearch <= 0 || this.evenRounds === 0 || this.evenRounds === ROUNDS_TO_TRUST_CLOCK) {
      // If the search fails, the next round tries again.
      this.roundsToSearch = 0;
      await this.search(now);
      this.roundsToSearch = ROUNDS_BETWEEN_SEARCHES;
    }
    const some = this.candidates.splice(0, TABLES_A_ROUND);
    await Promise.all(some.map((candidate) => this.settle(candidate).catch(this.services.report)));
  }

  private hasJumped(now: number): boolean {
    return this.lastRoundAt === undefined || Math.abs(now - this.lastRoundAt) > JUMP_MS;
  }

  private trustsClock(now: number): boolean {
    return this.evenRounds >= ROUNDS_TO_TRUST_CLOCK && !this.hasJumped(now);
  }

  private idleLimitMs(played: boolean): number {
    const { keepPlayedDays = Number.POSITIVE_INFINITY } = this.services;
    return Math.min(keepPlayedDays, played ? Number.POSITIVE_INFINITY : TABLE_LIMITS.unplayedDays) * DAY_MS;
  }

  private async search(now: number): Promise<void> {
    const { store } = this.services;
    const idle = async (status: TableStatus, idleMs: number): Promise<LastChange[]> =>
      now > idleMs ? store.lastChanges(status, 0, now - idleMs) : [];
    const erases = this.trustsClock(now);
    this.candidates = [
      await store.lastChanges('hidden', now + JUMP_MS, Number.MAX_SAFE_INTEGER),
      await idle('unplayed', this.idleLimitMs(false)),
      await idle('played', this.idleLimitMs(true)),
      erases ? await idle('hidden', TABLE_LIMITS.graceMs) : [],
    ].flat();
    for (const { table } of erases ? await idle('unfinished', ABANDONED_MS) : []) await store.deleteTable(table);
  }

  private async settle({ table: id, version, at }: LastChange): Promise<void> {
    let news = '';
    const result = await this.rooms.change(id, ({ table }, context) => {
      const fate = context.version === version + 1 ? this.fateOf(table, at, context.now) : undefined;
      news = fate?.news ?? '';
      return fate?.verdict ?? NOTHING_TO_DO;
    });
    if (!isRefusal(result)) this.services.log?.(news, id);
  }

  private fateOf(table: Table, changedAt: number, now: number): { verdict: Verdict; news: string } | undefined {
    const { deleted } = table;
    if (!deleted) {
      // The table has the last word, not the search: the first release did not count saved lists as play.
      if (now - changedAt <= this.idleLimitMs(table.played)) return undefined;
      const verdict = { change: { table: markDeleted(table, null, now) } };
      return { verdict, news: 'a table has expired, and can be restored for 30 days' };
    }
    if (deleted.by === null && deleted.at > now + JUMP_MS) {
      const verdict = { change: { table: { ...table, deleted: undefined } } };
      return { verdict, news: 'a table that expired while the clock was fast is back' };
    }
    if (now - deleted.at <= TABLE_LIMITS.graceMs || !this.trustsClock(now)) return undefined;
    return { verdict: { erase: true }, news: 'a table that nobody restored has been erased' };
  }
}
