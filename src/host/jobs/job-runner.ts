import { type Side, seededRandom, turnNumber, viewFor } from '../../core/engine/index.js';
import { type Command, decideCommand, isRefusal, seatsOn, withPush } from '../../core/table/index.js';
import { pause } from '../pause.js';
import type { OtherNodes } from '../rooms/other-nodes.js';
import { decided, type Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import type { Work } from '../store.js';
import { awaitsSide, computerToMove } from './needed-jobs.js';

const LEASE_MS = 15_000;
const BATCH = 100;
const COMPUTER_PACE_MS = 1500;

/** Does the work that is due: the computer's moves and notifications. A move that fails is tried again after its lease. */
export class JobRunner {
  private stopped = false;
  private started = false;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
    private readonly otherNodes: OtherNodes,
  ) {}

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
      await this.moveComputer(work.table);
      if (!this.stopped) await store.finishWork(work);
    } else {
      // Finished first, so that it is never sent again: a second "your move" would be worse than none.
      await store.finishWork(work);
      await this.notify(work.table, work.kind === 'push-a' ? 'a' : 'b');
    }
  }

  private async moveComputer(tableId: string): Promise<void> {
    const { partner, computerPaceMs = COMPUTER_PACE_MS } = this.services;
    const state = (await this.rooms.read(tableId))?.state;
    const seat = state && computerToMove(state);
    if (!state || !seat || !partner) return;

    const { table, game } = state;
    const view = viewFor(game, seat.side);
    const seed = seededRandom(table.game.id)();
    // The wait runs beside the thinking, so that the delay says nothing about the computer's face.
    const [move] = await Promise.all([
      partner.chooseMove(view, table.settings.computerStyle, seed),
      pause(computerPaceMs),
    ]);
    if (!move || this.stopped) return;

    const command: Command = { ...move, id: '', game: table.game.id, turn: turnNumber(game), step: view.step };
    const referee = await this.services.refereeFor(table.game.language);
    const result = await this.rooms.change(tableId, (current, context) =>
      // If the game moved on meanwhile, that change has asked for the computer again.
      current.game.found === game.found
        ? decided(decideCommand(current, { seat, device: null }, command, { ...context, referee }), { by: seat.side })
        : { code: 'stale-turn' },
    );
    if (
      isRefusal(result) &&
      !['stale-turn', 'stale-game', 'game-over', 'not-clue-time', 'no-seat'].includes(result.code)
    ) {
      throw new Error(`The computer's move was refused: ${result.code}`);
    }
  }

  private async notify(tableId: string, side: Side): Promise<void> {
    const { pusher, report } = this.services;
    const room = await this.rooms.read(tableId);
    if (!room || !pusher) return;
    await this.otherNodes.askAround(room);
    if (!awaitsSide(room.state, side)) return;

    const away = seatsOn(room.state.table, side).filter((seat) => !room.isLooking(seat.id));
    const sends = away
      .flatMap((seat) => seat.devices)
      .map(async ({ id, push }) => {
        if (!push || (await pusher.send(push, tableId)) !== 'gone') return;
        await this.rooms.change(tableId, ({ table }) => {
          // The device may have subscribed anew while the service was answering.
          const device = table.seats.flatMap((seat) => seat.devices).find((each) => each.id === id);
          if (device?.push?.endpoint !== push.endpoint) return { code: 'not-found' };
          return { change: { table: withPush(table, id, undefined) } };
        });
      });
    await Promise.all(sends.map((send) => send.catch(report)));
  }
}
