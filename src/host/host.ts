import { DAY_MS } from '../core/progress/index.js';
import {
  type Command,
  type Context,
  decideCommand,
  hasComputer,
  isPlayer,
  isRefusal,
  type Outcome,
  type Player,
  type Refusal,
  TABLE_LIMITS,
  type Table,
  type TableState,
  visitorWith,
  wordSettings,
} from '../core/table/index.js';
import { wordSourceFor } from './commands/word-source.js';
import { JobRunner } from './jobs/job-runner.js';
import { OtherNodes } from './rooms/other-nodes.js';
import type { Room, Watcher } from './rooms/room.js';
import { decided, Rooms } from './rooms/rooms.js';
import type { Services } from './services.js';
import { StoreFailure } from './store.js';

const TICK_MS = 2000;
const EXPIRE_EVERY_MS = 3_600_000;

export function playerAt(table: Table, tokenHash: string): Player | Refusal {
  const visitor = visitorWith(table, tokenHash);
  if (!visitor) return { code: 'no-seat' };
  return isPlayer(visitor) ? visitor : { code: 'not-a-player' };
}

/** The authority over all tables. The same host runs in the server and, for offline play, in a browser's worker. */
export class Host {
  readonly rooms: Rooms;
  readonly otherNodes: OtherNodes;
  private readonly jobs: JobRunner;
  private readonly ticker: ReturnType<typeof setInterval>;
  private ticking: Promise<void> | undefined;
  private expiredAt = 0;

  constructor(readonly services: Services) {
    this.rooms = new Rooms(services);
    this.otherNodes = new OtherNodes(services, this.rooms);
    this.jobs = new JobRunner(services, this.rooms, this.otherNodes);
    this.rooms.onWork = () => this.jobs.claim().catch(services.report);
    this.ticker = setInterval(() => this.tick(), TICK_MS);
    this.tick();
  }

  /** Carries out a command once, however often it is sent. `sender` is left to fetch its own view. */
  async command(table: string, tokenHash: string, command: Command, sender?: Watcher): Promise<Room | Refusal> {
    let receipt: string | undefined;
    const result = await this.rooms.change(
      table,
      async (state, context) => {
        const player = playerAt(state.table, tokenHash);
        if (isRefusal(player)) return player;
        // Each seat has its own ids, so that nobody can block or probe another's. Quoting makes any id storable.
        receipt = player.seat.id + JSON.stringify(command.id);
        return decided(await this.judge(state, player, command, context), { command: receipt, by: player.seat.side });
      },
      sender,
    );
    // The store catches a repeat that is still legal. One that is refused by now has to be looked up.
    if (!isRefusal(result) || !receipt || !(await this.services.store.hasCommand(table, receipt))) return result;
    return (await this.rooms.read(table)) ?? result;
  }

  /** The room with the caller's place in it, for calls that only players may make. */
  async seated(table: string, tokenHash: string): Promise<{ room: Room; player: Player } | Refusal> {
    const room = await this.rooms.read(table);
    if (!room) return { code: 'no-seat' };
    const player = playerAt(room.state.table, tokenHash);
    return isRefusal(player) ? player : { room, player };
  }

  /** From now on the watcher is woken for each new view, the first of them at once. */
  watch(room: Room, watcher: Watcher): void {
    room.watchers.add(watcher);
    room.recount();
    if (watcher.revision === 0) watcher.wake();
    this.otherNodes.announce(room, true);
  }

  unwatch(room: Room, watcher: Watcher): void {
    if (!room.watchers.delete(watcher)) return;
    room.usedAt = this.services.now();
    room.recount();
    this.otherNodes.announce(room);
  }

  attend(room: Room, watcher: Watcher, looking: boolean): void {
    if (watcher.looking === looking) return;
    watcher.looking = looking;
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

  private async judge(state: TableState, player: Player, command: Command, context: Context): Promise<Outcome> {
    const { table } = state;
    const { partner, pusher } = this.services;
    if (command.type === 'subscribe' && command.subscription && !pusher?.accepts(command.subscription)) {
      return { code: 'push-refused' };
    }
    const deals = command.type === 'new-game' || command.type === 'swap';
    const source = deals
      ? await wordSourceFor(this.services, table, wordSettings(table, command.type === 'swap' ? {} : command))
      : undefined;
    if (source && isRefusal(source)) return source;

    const referee = await this.services.refereeFor(table.game.language);
    const { now, version, random, newId } = context;
    const outcome = decideCommand(state, player, command, { now, version, random, newId, referee, source });
    const forComputer = command.type === 'clue' && !command.insist && !isRefusal(outcome) && hasComputer(table);
    if (forComputer && !(await partner?.knowsClue(command.word))) return { code: 'computer-unknown-clue' };
    return outcome;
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
    const { store, keepPlayedDays } = this.services;
    this.rooms.evictIdle();
    for (const room of this.rooms.open.values()) room.tellHeadcount();
    await this.jobs.claim();
    await this.otherNodes.catchUp();

    const now = this.services.now();
    if (now - this.expiredAt < EXPIRE_EVERY_MS) return;
    this.expiredAt = now;
    const unplayedBefore = now - TABLE_LIMITS.unplayedDays * DAY_MS;
    const playedBefore = keepPlayedDays === undefined ? undefined : now - keepPlayedDays * DAY_MS;
    for (const table of await store.expire({ unplayedBefore, playedBefore })) this.rooms.forget(table);
  }
}
