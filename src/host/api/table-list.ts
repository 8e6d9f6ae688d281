import { isOver, isUnderWay, sidesToMove } from '../../core/engine/index.js';
import { hasComputer, isPlayer, noSeatAt, opens, type TableState, visitorWith } from '../../core/table/index.js';
import type { TableListing } from '../../protocol/replies.js';
import type { ReplyOf } from '../../protocol/routes.js';
import type { Host } from '../host.js';
import { longJob } from '../pause.js';
import { type Caller, credentialOf } from '../secrets.js';

const TABLES_LISTED = 100;
/** Only a table itself knows whether a browser still has its seat there, so more are opened than are listed. */
const TABLES_OPENED = 1000;

export async function listTables(host: Host, caller: Caller): Promise<ReplyOf<'GET /api/tables'>> {
  const { services } = host;
  const tables: TableListing[] = [];
  const deleted = [];
  for await (const state of tablesOfBrowser(host, caller)) {
    const credential = credentialOf(services, caller, state.table.id);
    const days = noSeatAt(state.table, credential, services.now()).count;
    if (visitorWith(state.table, credential)) tables.push(listingOf(state, credential));
    else if (days !== undefined && deleted.length < TABLES_LISTED)
      deleted.push({ ...listingOf(state, credential), by: state.table.deleted?.by ?? null, days });
    if (tables.length === TABLES_LISTED) break;
  }
  return deleted.length > 0 ? { tables, deleted } : { tables };
}

/** Those at which the caller's browser ever had a seat, the one that changed last first. */
export async function* tablesOfBrowser({ services, rooms }: Host, { browser }: Caller): AsyncGenerator<TableState> {
  const giveWay = longJob();
  for (const id of browser ? await services.store.tablesOf(services.hash(browser), TABLES_OPENED) : []) {
    // One damaged table must not hide the others.
    const room = await rooms.read(id).catch(services.report);
    if (room) yield room.state;
    await giveWay();
  }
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
