import { isRefusal, isSharedBeyond, markDeleted, type Refusal, restoreTable } from '../../core/table/index.js';
import { type Host, playerAt } from '../host.js';
import { decided } from '../rooms/rooms.js';

type Done = Record<string, never>;

/** Hides a table that is also somebody else's, and erases one that is not. */
export async function deleteTable({ services, rooms }: Host, id: string, credential: string): Promise<Done | Refusal> {
  const result = await rooms.change(id, ({ table }, { now }) => {
    const player = playerAt(table, credential, now);
    if (isRefusal(player)) return player;
    const shared = !services.onDevice && isSharedBeyond(table, player.seat, now);
    return shared ? { change: { table: markDeleted(table, player.seat.name, now) } } : { erase: true };
  });
  return isRefusal(result) ? result : {};
}

export async function restore({ rooms }: Host, id: string, credential: string): Promise<Done | Refusal> {
  const result = await rooms.change(id, ({ table }, context) => decided(restoreTable(table, credential, context)));
  return isRefusal(result) ? result : {};
}
