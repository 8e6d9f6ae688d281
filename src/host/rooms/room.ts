import {
  isPlayer,
  NOBODY,
  noSeatAt,
  type Presence,
  type Refusal,
  revisionFor,
  type TableState,
  type TableView,
  tableView,
  visitorWith,
} from '../../core/table/index.js';

/** One open connection to a table. */
export interface Watcher {
  readonly credential: string;
  /** Whether its page is in front of someone's eyes. */
  looking: boolean;
  typing?: boolean;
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
  /** Who is connected, on any node. */
  presence = NOBODY;
  private owesHeadcount = false;

  constructor(
    public state: TableState,
    public version: number,
  ) {}

  viewFor(credential: string, now: number): TableView | undefined {
    return this.snapshotFor(credential, now)?.();
  }

  /** Builds the reader's view of this moment, also later. It is lighter to keep than the view, since it shares the state. */
  snapshotFor(credential: string, now: number): (() => TableView) | undefined {
    const { state, version, presence } = this;
    const visitor = visitorWith(state.table, credential);
    return visitor && (() => tableView(state, visitor, { version, now, presence }));
  }

  /** Wakes each watcher whose view has changed, except one that is about to get its view anyway. */
  tell(now: number, except?: Watcher): void {
    const { table } = this.state;
    for (const watcher of this.watchers) {
      const visitor = visitorWith(table, watcher.credential);
      if (!visitor) watcher.dismiss(noSeatAt(table, watcher.credential, now));
      else if (watcher !== except) {
        const side = isPlayer(visitor) ? visitor.seat.side : null;
        if (watcher.revision !== revisionFor(table, this.version, side)) watcher.wake();
      }
    }
  }

  presenceHere(): Presence {
    return merged(
      [...this.watchers].map(({ credential, looking, typing }): Presence => {
        const visitor = visitorWith(this.state.table, credential);
        const seat = visitor && isPlayer(visitor) ? [visitor.seat.id] : [];
        const spectators = Number(visitor?.seat === null);
        return { online: seat, looking: looking ? seat : [], typing: looking && typing ? seat : [], spectators };
      }),
    );
  }

  isLooking(seat: string): boolean {
    return this.presence.looking.includes(seat);
  }

  hearOf(node: string, presence: Presence, at: number): void {
    this.elsewhere ??= new Map();
    this.elsewhere.set(node, { ...presence, at });
    this.recount();
  }

  /** A node that dies says no goodbye. */
  forgetSilentNodes(now: number, silenceMs: number): void {
    for (const [node, { at }] of this.elsewhere ?? []) {
      if (Math.abs(now - at) > silenceMs && this.elsewhere?.delete(node)) this.recount();
    }
  }

  /** Works out who is here, and tells of any change. */
  recount(): void {
    const before = this.presence;
    this.presence = merged([this.presenceHere(), ...(this.elsewhere?.values() ?? [])]);
    const same = (['online', 'looking', 'typing'] as const).every(
      (kind) => `${before[kind]}` === `${this.presence[kind]}`,
    );
    if (same && before.spectators === this.presence.spectators) return;
    // If each spectator heard of every other's arrival, a crowd of 500 would cost 125,000 views.
    this.owesHeadcount = same;
    const { watchHash } = this.state.table;
    for (const watcher of this.watchers) if (!same || watcher.credential !== watchHash) watcher.wake();
  }

  /** Call now and then: it tells spectators that their number has changed. */
  tellHeadcount(): void {
    if (!this.owesHeadcount) return;
    this.owesHeadcount = false;
    for (const watcher of this.watchers) if (watcher.credential === this.state.table.watchHash) watcher.wake();
  }
}

function merged(all: readonly Presence[]): Presence {
  const seats = (kind: 'online' | 'looking' | 'typing'): string[] =>
    [...new Set(all.flatMap((each) => each[kind] ?? []))].sort();
  const spectators = all.reduce((sum, each) => sum + each.spectators, 0);
  return { online: seats('online'), looking: seats('looking'), typing: seats('typing'), spectators };
}
