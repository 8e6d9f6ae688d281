import { isOver, sidesToMove } from '../core/engine/index.js';
import {
  type Change,
  type Context,
  claimTicket,
  emptyTable,
  firstGame,
  hasComputer,
  isPlayer,
  isRefusal,
  issueTicket,
  type Newcomer,
  newSeat,
  type Refusal,
  type Seat,
  type Setup,
  saveList,
  type Table,
  type TicketRequest,
  visitorWith,
  wordSettings,
} from '../core/table/index.js';
import type { Created, Joined, NewTable, TableListing } from '../protocol/replies.js';
import { type Host, playerAt } from './host.js';
import { decided } from './rooms.js';
import { type Caller, newPairingCode, newSecret, readTicket, tokenHashOf, tokenOf } from './secrets.js';
import type { Services } from './services.js';
import { supplyFor } from './supply.js';

const TABLES_LISTED = 100;
/** The name of a list that was sent along with a new table. */
const FIRST_LIST = 'Custom';

export interface Founding {
  readonly name?: string;
  readonly computer?: boolean;
  readonly setup: Setup;
  /** Gives the empty table what it starts with: lists, or an imported past. */
  furnish(table: Table, context: Context): Change | Refusal | Promise<Change | Refusal>;
}

export function createTable(host: Host, caller: Caller, request: NewTable): Promise<Created | Refusal> {
  const { name, computer, rules, words, language = 'und', mode } = request;
  const settings = { ...(words && { list: FIRST_LIST, packs: [] }), ...(rules && { rules }), ...request.settings };
  return foundTable(host, caller, {
    name,
    computer,
    setup: { mode, settings },
    furnish: (table) => (words ? saveList(table, { name: FIRST_LIST, language, words }) : { table }),
  });
}

/** Makes a table, deals its first game and seats the caller at side a, all in one commit. */
export async function foundTable(host: Host, caller: Caller, founding: Founding): Promise<Created | Refusal> {
  const { services, rooms } = host;
  const context = rooms.context(1);
  const id = context.newId();
  const { token, browser, newcomer } = credentials(services, caller, id, founding.name);
  const seat = newSeat('a', newcomer, context);
  const computer: Seat = { id: context.newId(), side: 'b', name: '', computer: true, devices: [], arrivals: 0 };

  const empty = emptyTable(id, founding.computer ? [seat, computer] : [seat]);
  const furnished = await founding.furnish(empty, context);
  if (isRefusal(furnished)) return furnished;
  let table = furnished.table ?? empty;

  const invite = founding.computer ? undefined : `${id}.${newSecret(services.random)}`;
  if (invite) {
    const request = { kind: 'invite', side: 'b' } as const;
    const invited = issueTicket(table, { seat, device: null }, request, services.hash(invite), context.now);
    if (isRefusal(invited)) return invited;
    table = invited.table ?? table;
  }

  const readShelf = async (name: string): Promise<readonly string[] | undefined> =>
    furnished.shelf?.[name] ?? undefined;
  const supply = await supplyFor(services, table, wordSettings(table, founding.setup), readShelf);
  if (isRefusal(supply)) return supply;
  const dealt = firstGame(table, founding.setup, supply, context);
  if (isRefusal(dealt)) return dealt;

  const change = { ...furnished, ...dealt, shelf: { ...furnished.shelf, ...dealt.shelf } };
  await rooms.create(id, { change, browser });
  return { table: id, token, invite };
}

/** Claims an invite, a recovery link or a pairing code. */
export async function join(host: Host, caller: Caller, invite: string, name?: string): Promise<Joined | Refusal> {
  const { services, rooms } = host;
  const read = readTicket(invite);
  const hash = services.hash(read.ticket);
  const table = read.table ?? (await services.store.tableWithPairing(hash));
  if (!table) return { code: 'bad-invite' };

  const { token, browser, newcomer } = credentials(services, caller, table, name);
  const result = await rooms.change(table, (state, context) =>
    decided(claimTicket(state.table, hash, newcomer, context), { browser }),
  );
  if (!isRefusal(result)) return { table, token, view: result.viewFor(newcomer.tokenHash, services.now()) };
  return result.code === 'no-seat' ? { code: 'bad-invite' } : result;
}

export async function makeTicket(
  { services, rooms }: Host,
  table: string,
  tokenHash: string,
  request: TicketRequest,
): Promise<{ ticket: string } | Refusal> {
  const ticket =
    request.kind === 'pairing' ? newPairingCode(services.random) : `${table}.${newSecret(services.random)}`;
  const result = await rooms.change(table, (state, { now }) => {
    const player = playerAt(state.table, tokenHash);
    return isRefusal(player) ? player : decided(issueTicket(state.table, player, request, services.hash(ticket), now));
  });
  return isRefusal(result) ? result : { ticket };
}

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

function credentials(
  services: Services,
  caller: Caller,
  table: string,
  name = '',
): { token: string; browser: string; newcomer: Newcomer } {
  const secret = caller.browser ?? newSecret(services.random);
  const token = tokenOf(services, secret, table);
  const newcomer = { tokenHash: services.hash(token), name, label: caller.label };
  return { token, browser: services.hash(secret), newcomer };
}
