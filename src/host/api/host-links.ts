import { isRefusal, type Refusal, type Seat, withSeat } from '../../core/table/index.js';
import type { Rooms } from '../rooms/rooms.js';
import { newSecret } from '../secrets.js';
import type { Services } from '../services.js';

// A seat has one recovery link, and its player may have saved it. So that this one stays good, a link that the server's
// host makes only stands in for it, and ends with it. The shelf holds lines of two hashes: the stand-in's and the link's.
const STAND_INS = 'stand-in links';
const STAND_INS_KEPT = 100;

export interface SeatLink {
  readonly seat: Seat;
  readonly ticket: string;
}

/** A recovery ticket for each person at a table. It ends no ticket that anybody holds. */
export async function makeHostLinks(services: Services, rooms: Rooms, id: string): Promise<SeatLink[] | Refusal> {
  let links: SeatLink[] = [];
  const result = await rooms.change(id, async (state) => {
    let { table } = state;
    if (table.deleted) return { code: 'no-seat', reason: 'deleted' };
    const standIns = [...((await services.store.readShelf(id, STAND_INS)) ?? [])];
    links = table.seats.flatMap((seat) =>
      seat.computer ? [] : { seat, ticket: `${id}.${newSecret(services.random)}` },
    );
    for (const { seat, ticket } of links) {
      if (seat.recoveryHash) standIns.push(`${services.hash(ticket)} ${seat.recoveryHash}`);
      else table = withSeat(table, { ...seat, recoveryHash: services.hash(ticket) });
    }
    return { change: { table, shelf: { [STAND_INS]: standIns.slice(-STAND_INS_KEPT) } } };
  });
  return isRefusal(result) ? result : links;
}

/** The hash that a table knows a ticket by. */
export async function hashAtTable({ store }: Services, table: string, hash: string): Promise<string> {
  const line = (await store.readShelf(table, STAND_INS))?.find((each) => each.startsWith(`${hash} `));
  return line?.slice(hash.length + 1) ?? hash;
}
