import {
  isPlayer,
  type Refusal,
  revisionFor,
  type TableState,
  type TableView,
  tableView,
  visitorWith,
} from '../../core/table/index.js';
import type { Presence } from '../store.js';

/** One open connection to a table. */
export interface Watcher {
  readonly tokenHash: string;
  /** Whether its page is in front of someone's eyes. */
  looking: boolean;
  /** The revision that it was last told of. */
  revision: number;
  /** There is a new view for it. */
  wake(): void;
  dismiss(refusal: Refusal): void;
}

/** A table in memory, with whoever is connected to it. */
export class Room {
  readonly watchers = new Set<Watcher>();
  /** Set when the store may hold a newer version. */
  stale = false;
  usedAt = 0;
  /** What other nodes last said, and when. */
  private elsewhere?: Map<string, Presence & { at: number }>;
  private online: ReadonlySet<string> = new Set();
  private spectators = 0;
  private owesHeadcount = false;

  constructor(
    public state: TableState,
    public version: number,
  ) {}

  viewFor(tokenHash: string, now: number): TableView | undefined {
    const visitor = visitorWith(this.state.table, tokenHash);
    const { version, online, spectators } = this;
    return visitor && tableView(this.state, visitor, { version, now, online, spectators });
  }

  /** Wakes each watcher whose view has changed, except one that is about to get its view anyway. */
  tell(except?: Watcher): void {
    const { table } = this.state;
    for (const watcher of this.watchers) {
      const visitor = visitorWith(table, watcher.tokenHash);
      if (!visitor) watcher.dismiss({ code: 'no-seat' });
      else if (watcher !== except) {
        const side = isPlayer(visitor) ? visitor.seat.side : null;
        if (watcher.revision !== revisionFor(table, this.version, side)) watcher.wake();
      }
    }
  }

  presenceHere(): Presence {
    const online = new Set<string>();
    const looking = new Set<string>();
    let spectators = 0;
    for (const watcher of this.watchers) {
      const visitor = visitorWith(this.state.table, watcher.tokenHash);
      if (visitor?.seat === null) spectators++;
      if (!visitor || !isPlayer(visitor)) continue;
      online.add(visitor.seat.id);
      if (watcher.looking) looking.add(visitor.seat.id);
    }
    return { online: [...online], looking: [...looking], spectators };
  }

  isLooking(seat: string): boolean {
    return this.everywhere().some(({ looking }) => looking.includes(seat));
  }

  hearOf(node: string, presence: Presence, at: number): void {
    this.elsewhere ??= new Map();
    this.elsewhere.set(node, { ...presence, at });
    this.recount();
  }

  /** A node that dies says no goodbye. */
  forgetNodesSilentSince(time: number): void {
    for (const [node, { at }] of this.elsewhere ?? []) {
      if (at < time && this.elsewhere?.delete(node)) this.recount();
    }
  }

  /** Works out who is here, and tells of any change. */
  recount(): void {
    const all = this.everywhere();
    const online = new Set(all.flatMap((presence) => presence.online));
    const spectators = all.reduce((sum, presence) => sum + presence.spectators, 0);
    const same = online.size === this.online.size && [...online].every((seat) => this.online.has(seat));
    if (same && spectators === this.spectators) return;
    this.online = online;
    this.spectators = spectators;
    // If each spectator heard of every other's arrival, a crowd of 500 would cost 125,000 views.
    this.owesHeadcount = same;
    const { watchHash } = this.state.table;
    for (const watcher of this.watchers) if (!same || watcher.tokenHash !== watchHash) watcher.wake();
  }

  /** Call now and then: it tells spectators that their number has changed. */
  tellHeadcount(): void {
    if (!this.owesHeadcount) return;
    this.owesHeadcount = false;
    for (const watcher of this.watchers) if (watcher.tokenHash === this.state.table.watchHash) watcher.wake();
  }

  private everywhere(): Presence[] {
    return [this.presenceHere(), ...(this.elsewhere?.values() ?? [])];
  }
}
