import { type Side, turnNumber } from '../../core/engine/index.js';
import { type PushSubscription, seatsOn, withPush } from '../../core/table/index.js';
import { pause } from '../pause.js';
import type { OtherNodes } from '../rooms/other-nodes.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import type { PushOutcome, Services } from '../services.js';
import { occasionFor } from './needed-jobs.js';

/** The waits between tries, where the push service names none. */
const RETRY_MS = [1000, 10_000, 60_000];
const LONGEST_WAIT_MS = 300_000;

interface Notification {
  readonly subscription: PushSubscription;
  /** What it is about. Once that changes, it is either stale or followed by a newer one. */
  readonly news: string;
}

/** Tells players who are not looking at a table that it waits for them. */
export class Notifier {
  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
    private readonly otherNodes: OtherNodes,
    private readonly stopped: () => boolean,
  ) {}

  async notify(table: string, side: Side): Promise<void> {
    const room = await this.rooms.read(table);
    if (!room || !this.services.pusher) return;
    await this.otherNodes.askAround(room);
    const devices = seatsOn(room.state.table, side).flatMap((seat) => seat.devices);
    await Promise.all(devices.map(({ id }) => this.deliver(room, id).catch(this.services.report)));
  }

  private async deliver(room: Room, device: string): Promise<void> {
    const table = room.state.table.id;
    const first = this.notificationFor(room, device);
    let mayBeRepeat = false;
    for (let next = first, tries = 0; next && next.news === first?.news; tries++) {
      const outcome: PushOutcome | undefined = await this.services.pusher?.send(next.subscription, table, mayBeRepeat);
      if (outcome === 'gone') return this.dropSubscription(table, device, next.subscription);
      if (typeof outcome !== 'object') return;
      const wait = RETRY_MS[tries];
      if (wait === undefined) throw new Error(`A notification was given up after ${tries + 1} tries: ${outcome.cause}`);
      mayBeRepeat ||= outcome.mayHaveArrived;
      await pause(Math.min(outcome.retryAfterMs ?? wait, LONGEST_WAIT_MS));
      const latest = this.stopped() ? undefined : await this.rooms.read(table);
      next = latest && this.notificationFor(latest, device);
    }
  }

  private notificationFor(room: Room, id: string): Notification | undefined {
    const { table, game } = room.state;
    const seat = table.seats.find(({ devices }) => devices.some((device) => device.id === id));
    const { push, giveBack } = seat?.devices.find((device) => device.id === id) ?? {};
    if (!seat || !push || room.isLooking(seat.id)) return undefined;
    const occasion = occasionFor(room.state, giveBack ? { ...seat, devices: [] } : seat, this.services.now());
    if (!occasion) return undefined;
    return {
      subscription: { ...push, text: (occasion !== 'move' && push.texts?.[occasion]) || push.text },
      news: [occasion, table.game.id, turnNumber(game), game.phase].join(),
    };
  }

  private async dropSubscription(id: string, device: string, { endpoint }: PushSubscription): Promise<void> {
    await this.rooms.change(id, ({ table }) => {
      // The device may have subscribed anew while the service was answering.
      const { push } = table.seats.flatMap(({ devices }) => devices).find((each) => each.id === device) ?? {};
      return push?.endpoint === endpoint
        ? { change: { table: withPush(table, device, undefined) } }
        : { code: 'not-found' };
    });
  }
}
