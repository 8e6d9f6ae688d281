import { evolve, type Side, stateOf } from '../../core/engine/index.js';
import {
  type Change,
  type Context,
  isRefusal,
  NOBODY,
  type Outcome,
  type Refusal,
  type TableState,
  tableView,
  upgraded,
} from '../../core/table/index.js';
import { workAfter } from '../jobs/needed-jobs.js';
import { Queues } from '../queues.js';
import { isId, newId } from '../secrets.js';
import type { Services } from '../services.js';
import { type Commit, type StoredTable, StoreFailure, tableStatus } from '../store.js';
import { Room, type Watcher } from './room.js';

const IDLE_MS = 60_000;
/** A conflict means that somebody else's change was stored, so a run of them is rare. */
const MAX_ATTEMPTS = 20;

/** A change with what the store should know about its cause. */
export interface Decided extends Pick<Commit, 'browser'> {
  readonly change: Change;
  readonly command?: string;
  /** The side that made it, which needs no notification. */
  readonly by?: Side;
}

/** With `erase`, the table is deleted for good in place of being changed. */
export type Verdict = Decided | Refusal | { readonly erase: true };

export type Decider = (state: TableState, context: Context) => Verdict | Promise<Verdict>;

export function decided(outcome: Outcome, { command, by, browser }: Omit<Decided, 'change'> = {}): Decided | Refusal {
  return isRefusal(outcome) ? outcome : { change: outcome, command, by, browser };
}

/** The tables that are in memory, and the one way to change a table: decide, store, tell. */
export class Rooms {
  readonly open = new Map<string, Room>();
  /** Called after a commit that asked for work. */
  onWork = (): void => {};
  private readonly queues = new Queues();

  constructor(private readonly services: Services) {}

  context(version: number): Context {
    const { random } = this.services;
    return { now: this.services.now(), version, random, newId: () => newId(random) };
  }

  /** The table as it is now, after any change that is under way. */
  read(table: string): Promise<Room | undefined> {
    return this.queues.inTurn(table, () => this.latest(table));
  }

  change(table: string, decide: Decider, except?: Watcher): Promise<Room | Refusal> {
    return this.queues.inTurn(table, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const room = this.inMemory(table) ?? (await this.load(table));
        if (!room) return { code: 'no-seat' };
        const result = await this.attempt(room, decide, except);
        if (result) return result;
      }
      return { code: 'storage-unavailable' };
    });
  }

  /** For a table that no longer exists. */
  forget(table: string): void {
    const room = this.open.get(table);
    this.open.delete(table);
    for (const watcher of room?.watchers ?? []) watcher.dismiss({ code: 'no-seat' });
  }

  evictIdle(): void {
    const now = this.services.now();
    for (const [table, room] of this.open) {
      // The clock may have stepped back.
      const isIdle = room.watchers.size === 0 && Math.abs(now - room.usedAt) > IDLE_MS;
      if (isIdle && !this.queues.isBusy(table)) this.open.delete(table);
    }
  }

  /** Resolves when the changes that are under way are over. */
  settled(): Promise<void> {
    return this.queues.settled();
  }

  /** Undefined when the room was out of date, and the change has to be decided again. */
  private async attempt(room: Room, decide: Decider, except?: Watcher): Promise<Room | Refusal | undefined> {
    const { state, version } = room;
    const context = this.context(version + 1);
    const outcome = await decide(state, context);
    if (isRefusal(outcome)) return (await this.latest(state.table.id))?.version === version ? outcome : undefined;
    if ('erase' in outcome) {
      await this.services.store.deleteTable(state.table.id);
      this.forget(state.table.id);
      return room;
    }

    const { change, command = null, browser, by } = outcome;
    const next = stateAfter(state, change);
    const work = workAfter(state, next, by);
    // Until the store answers, nobody knows whether the commit went through. If it fails, the table is read again.
    room.stale = true;
    const commit = { table: state.table.id, version: context.version, at: context.now, command, change, browser, work };
    const result = await this.services.store.commit(commit);
    if (result === 'conflict') return undefined;
    if (result === 'repeated') return (await this.load(commit.table)) ?? { code: 'no-seat' };

    room.stale = false;
    room.state = next;
    room.version = commit.version;
    room.tell(context.now, except);
    if (next.table.seats !== state.table.seats) room.recount();
    if (work.length > 0) this.onWork();
    return room;
  }

  private inMemory(table: string): Room | undefined {
    const room = this.open.get(table);
    if (!room || room.stale) return undefined;
    room.usedAt = this.services.now();
    return room;
  }

  private async latest(table: string): Promise<Room | undefined> {
    const room = this.inMemory(table);
    const { store } = this.services;
    if (room && (!store.versions || (await store.versions([table])).get(table) === room.version)) return room;
    return this.load(table);
  }

  private async load(table: string): Promise<Room | undefined> {
    const stored = isId(table) ? await this.services.store.load(table).catch(failedAt(table)) : undefined;
    const state = stored && stateFrom(table, stored);
    if (!state) {
      this.forget(table);
      return undefined;
    }
    const room = this.open.get(table) ?? new Room(state, stored.version);
    Object.assign(room, { state, version: stored.version, stale: false, usedAt: this.services.now() });
    this.open.set(table, room);
    room.tell(this.services.now());
    room.recount();
    return room;
  }
}

function stateAfter(state: TableState, { table = state.table, events = [] }: Change): TableState {
  const earlier = events[0]?.type === 'dealt' ? [] : state.events;
  return { table, game: events.reduce(evolve, state.game), events: earlier.concat(events) };
}

function stateFrom(id: string, { table, version, events }: StoredTable): TableState | undefined {
  try {
    if (table.format !== 1) throw new Error(`Table format ${table.format} is unknown`);
    if (table.id !== id || !table.progress) throw new Error('The row is not that of this table');
    if (tableStatus(table) === 'unfinished') return undefined;
    const state = { table: upgraded(table), game: stateOf(events), events };
    // Damage has to show here. Later, views are built in timers and socket events, where an error ends the process.
    const moment = { version, now: 0, presence: NOBODY };
    for (const seat of table.seats) tableView(state, { seat, device: null }, moment);
    return state;
  } catch (error) {
    return failedAt(id)(new StoreFailure('table-unreadable', error));
  }
}

/** Names the table in the log, so that the host knows which one to restore. Its id opens nothing. */
function failedAt(table: string): (error: Error) => never {
  return (error) => {
    throw Object.assign(error, { table });
  };
}
