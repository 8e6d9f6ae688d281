import { isOver, sidesToMove } from '../../core/engine/index.js';
import { hasComputer, isPlayer, visitorWith } from '../../core/table/index.js';
import type { TableListing } from '../../protocol/replies.js';
import type { Host } from '../host.js';
import { type Caller, tokenHashOf } from '../secrets.js';

const TABLES_LISTED = 100;

export async function listTables({ services, rooms }: Host, caller: Caller): Promise<{ tables: TableListing[] }> {
  const ids = caller.browser ? await services.store.tablesOf(services.hash(caller.browser), TABLES_LISTED) : [];
  const tables: TableListing[] = [];
  for (const id of ids) {
    // One damaged table must not hide the others.
    const room = await rooms.read(id).catch(services.report);
    const visitor = room && visitorWith(room.state.table, tokenHashOf(services, caller, id));
    if (!room || !visitor) continue;
    const { table, game } = room.state;
    const others = table.seats.filter((seat) => seat !== visitor.seat);
    tables.push({
      table: id,
      others: others.map((seat) => seat.name),
      computer: hasComputer(table),
      myMove: isPlayer(visitor) && others.length > 0 && !isOver(game) && sidesToMove(game).includes(visitor.seat.side),
      phase: game.phase,
      found: game.found,
      mode: table.game.mode,
      games: table.progress.games,
    });
  }
  return { tables };
}
