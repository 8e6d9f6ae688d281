import { isOver, isUnderWay, sidesToMove } from '../../core/engine/index.js';
import { hasComputer, isPlayer, noSeatAt, opens, type TableState, visitorWith } from '../../core/table/index.js';
import type { TableListing } from '../../protocol/replies.js';
import type { ReplyOf } from '../../protocol/routes.js';
import type { Host } from '../host.js';
import { type Caller, credentialOf } from '../secrets.js';

const TABLES_LISTED = 100;

export async function listTables({ services, rooms }: Host, caller: Caller): Promise<ReplyOf<'GET /api/tables'>> {
  const ids = caller.browser ? await services.store.tablesOf(services.hash(caller.browser), TABLES_LISTED) : [];
  const tables: TableListing[] = [];
  const deleted = [];
  for (const id of ids) {
    // One damaged table must not hide the others.
    const state = (await rooms.read(id).catch(services.report))?.state;
    if (!state) continue;
    const credential = credentialOf(services, caller, id);
    const days = noSeatAt(state.table, credential, services.now()).count;
    if (visitorWith(state.table, credential)) tables.push(listingOf(state, credential));
    else if (days !== undefined)
      deleted.push({ ...listingOf(state, credential), by: state.table.deleted?.by ?? null, days });
  }
  return deleted.length > 0 ? { tables, deleted } : { tables };
}

function listingOf({ table, game }: TableState, credential: string): TableListing {
  const visitor = visitorWith(table, credential);
  const others = table.seats.filter(({ devices }) => !devices.some((device) => opens(credential, device)));
  const side = visitor && isPlayer(visitor) ? visitor.seat.side : undefined;
  return {
    table: table.id,
    others: others.map((seat) => seat.name),
    computer: hasComputer(table),
    myMove: side !== undefined && others.length > 0 && !isOver(game) && sidesToMove(game).includes(side),
    phase: game.phase,
    found: game.found,
    mode: table.game.mode,
    games: table.progress.games,
    underWay: isUnderWay(game) || undefined,
  };
}
