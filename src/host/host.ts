import {
  type Command,
  contest,
  giveBackAt,
  isPlayer,
  isRefusal,
  noSeatAt,
  type Player,
  type Refusal,
  type Table,
  visitorWith,
} from '../core/table/index.js';
import { computerAccepts, judge } from './commands/judge.js';
import { Expiry } from './jobs/expiry.js';
import { JobRunner } from './jobs/job-runner.js';
import { Queues } from './queues.js';
import { OtherNodes } from './rooms/other-nodes.js';
import type { Room, Watcher } from './rooms/room.js';
import { decided, Rooms } from './rooms/rooms.js';
import type { Services } from './services.js';
import { StoreFailure } from './store.js';

const TICK_MS = 2000;

export function playerAt(table: Table, credential: string, now: number): Player | Refusal {
  const visitor = visitorWith(table, credential);
  if (!visitor) return noSeatAt(table, credential, now);
  return isPlayer(visitor) ? visitor : { code: 'not-a-player' };
}

/** The authority over all tables. The same host runs in the server and, for offline play, in a browser's worker. */
export class Host {
  readonly rooms: Rooms;
  readonly otherNodes: OtherNodes;
  /** Calls with large bodies, by route. */
  readonly largeCalls = new Queues();
  private readonly jobs: JobRunner;
  private readonly ticker: ReturnType<typeof setInterval>;
  private ticking: Promise<void> | undefined;
  private readonly expiry: Expiry;

  constructor(readonly services: Services) {
    this.rooms = new Rooms(services);
    this.otherNodes = new OtherNodes(services, this.rooms);
    this.jobs = new JobRunner(services, this.rooms, this.otherNodes);
    this.expiry = new Expiry(services, this.rooms);
    this.rooms.onWork = () => this.jobs.claim().catch(services.report);
    this.ticker = setInterval(() => this.tick(), TICK_MS);
    this.tick();
  }

  /** Carries out a command once, however often it is sent. `sender` is left to fetch its own view. */
  async command(table: string, credential: string, command: Command, sender?: Watcher): Promise<Room | Refusal> {
    const understood = await this.computerUnderstands(table, credential, command);
    let receipt: string | undefined;
    const result = await this.rooms.change(
      table,
      async (state, context) => {
        const player = playerAt(state.table, credential, context.now);
        if (isRefusal(player)) return player;
        // Each seat has its own ids, so that nobody can block or probe another's. Quoting makes any id storable.
        receipt = player.seat.id + JSON.stringify(command.id);
        const outcome = await judge(this.services, state, player, command, context);
        if (!understood && !isRefusal(outcome)) return { code: 'computer-unknown-clue' };
        return decided(outcome, { command: receipt, by: player.seat.side });
      },
      sender,
    );
    // The store catches a repeat that is still legal. One that is refused by now has to be looked up.
    if (!isRefusal(result) || !receipt || !(await this.services.store.hasCommand(table, receipt))) return result;
    return (await this.rooms.read(table)) ?? result;
  }

  /** The room with the caller's place in it, for calls that only players may make. */
  async seated(table: string, credential: string): Promise<{ room: Room; player: Player } | Refusal> {
    const room = await this.rooms.read(table);
    if (!room) return { code: 'no-seat' };
    const player = playerAt(room.state.table, credential, this.services.now());
    return isRefusal(player) ? player : { room, player };
  }

  /** From now on the watcher is woken for each new view, the first of them at once. */
  watch(room: Room, watcher: Watcher): void {
    room.watchers.add(watcher);
    room.recount();
    if (watcher.revision === 0) watcher.wake();
    this.otherNodes.announce(room, true);
    this.noteStillThere(room, watcher.credential);
  }

  unwatch(room: Room, watcher: Watcher): void {
    if (!room.watchers.delete(watcher)) return;
    room.usedAt = this.services.now();
    room.recount();
    this.otherNodes.announce(room);
  }

  attend(room: Room, watcher: Watcher, { looking = watcher.looking, typing = watcher.typing }: Partial<Watcher>): void {
    if (watcher.looking === looking && watcher.typing === typing) return;
    Object.assign(watcher, { looking, typing });
    room.recount();
    this.otherNodes.announce(room);
  }

  /** What to tell a caller whose request threw. */
  refusalFor(error: unknown): Refusal {
    this.services.report(error);
    return { code: error instanceof StoreFailure ? error.code : 'server-error' };
  }

  /** Lets the changes that are under way finish. The store is left for its owner to close. */
  async close(): Promise<void> {
    clearInterval(this.ticker);
    this.jobs.stop();
    await this.ticking;
    await this.rooms.settled();
  }

  /** Asked outside the table's queue, which would otherwise stand still for as long as the computer is busy. */
  private async computerUnderstands(table: string, credential: string, command: Command): Promise<boolean> {
    if (command.type !== 'clue' && command.type !== 'correct-clue') return true;
    const state = (this.rooms.open.get(table) ?? (await this.rooms.read(table)))?.state;
    return !state || !visitorWith(state.table, credential) || computerAccepts(this.services, state, command);
  }

  /** Connecting shows that a player is still there, just as a command does. */
  private noteStillThere({ state: { table } }: Room, credential: string): void {
    const mayContest = (at: Table): Player | undefined => {
      const visitor = visitorWith(at, credential);
      const giveBack = visitor?.seat && !visitor.device?.giveBack ? giveBackAt(visitor.seat)?.giveBack : undefined;
      return giveBack && !giveBack.contested ? (visitor as Player) : undefined;
    };
    if (!mayContest(table)) return;
    this.rooms
      .change(table.id, (state, context) => {
        const player = mayContest(state.table);
        return player ? { change: { table: contest(state.table, player.seat, context) } } : { code: 'not-found' };
      })
      .catch(this.services.report);
  }

  /** One round of upkeep, or the one that is under way. */
  tick(): Promise<void> {
    this.ticking ??= this.upkeep()
      .catch(this.services.report)
      .finally(() => {
        this.ticking = undefined;
      });
    return this.ticking;
  }

  private async upkeep(): Promise<void> {
    this.rooms.evictIdle();
    for (const room of this.rooms.open.values()) room.tellHeadcount();
    const { report } = this.services;
    // Each part goes on whatever became of the last: on a full disk no work can be claimed, but tables can be erased.
    await this.jobs.claim().catch(report);
    await this.otherNodes.catchUp().catch(report);
    await this.expiry.advance();
  }
}
