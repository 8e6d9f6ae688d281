import type { Side } from '../../core/engine/index.js';
import { seatsOn, withPush } from '../../core/table/index.js';
import type { OtherNodes } from '../rooms/other-nodes.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import { occasionFor } from './needed-jobs.js';

/** Sends a notification to each device of a side's players who are not looking at the table. */
export async function notify(
  { pusher, report, now }: Services,
  rooms: Rooms,
  otherNodes: OtherNodes,
  tableId: string,
  side: Side,
): Promise<void> {
  const room = await rooms.read(tableId);
  if (!room || !pusher) return;
  await otherNodes.askAround(room);

  const away = seatsOn(room.state.table, side).filter((seat) => !room.isLooking(seat.id));
  const sends = away.flatMap((seat) =>
    seat.devices.map(async ({ id, push, giveBack }) => {
      const occasion = occasionFor(room.state, giveBack ? { ...seat, devices: [] } : seat, now());
      if (!push || !occasion) return;
      const text = (occasion !== 'move' && push.texts?.[occasion]) || push.text;
      if ((await pusher.send({ ...push, text }, tableId)) !== 'gone') return;
      await rooms.change(tableId, ({ table }) => {
        // The device may have subscribed anew while the service was answering.
        const device = table.seats.flatMap((each) => each.devices).find((each) => each.id === id);
        if (device?.push?.endpoint !== push.endpoint) return { code: 'not-found' };
        return { change: { table: withPush(table, id, undefined) } };
      });
    }),
  );
  await Promise.all(sends.map((send) => send.catch(report)));
}
