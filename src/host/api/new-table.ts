import {
  type Change,
  type Context,
  emptyTable,
  firstGame,
  isRefusal,
  issueTicket,
  type Newcomer,
  newSeat,
  type Refusal,
  type Seat,
  type Setup,
  saveList,
  type Table,
  wordSettings,
} from '../../core/table/index.js';
import type { Created, NewTable } from '../../protocol/replies.js';
import { wordSourceFor } from '../commands/word-source.js';
import type { Host } from '../host.js';
import { type Caller, newSecret, tokenOf } from '../secrets.js';
import type { Services } from '../services.js';

/** The name of a list that was sent along with a new table. */
const FIRST_LIST = 'Custom';

export interface TablePlan {
  readonly name?: string;
  readonly computer?: boolean;
  readonly setup: Setup;
  /** Gives the empty table what it starts with: lists, or an imported past. */
  fill(table: Table, context: Context): Change | Refusal | Promise<Change | Refusal>;
}

export function createTable(host: Host, caller: Caller, request: NewTable): Promise<Created | Refusal> {
  const { name, computer, rules, words, language = 'und', mode } = request;
  const settings = { ...(words && { list: FIRST_LIST, packs: [] }), ...(rules && { rules }), ...request.settings };
  return makeTable(host, caller, {
    name,
    computer,
    setup: { mode, settings },
    fill: (table) => (words ? saveList(table, { name: FIRST_LIST, language, words }) : { table }),
  });
}

/** Makes a table, deals its first game and seats the caller at side a, all in one commit. */
export async function makeTable(host: Host, caller: Caller, plan: TablePlan): Promise<Created | Refusal> {
  const { services, rooms } = host;
  const context = rooms.context(1);
  const id = context.newId();
  const { token, browser, newcomer } = credentials(services, caller, id, plan.name);
  const seat = newSeat('a', newcomer, context);
  const computer: Seat = { id: context.newId(), side: 'b', name: '', computer: true, devices: [], arrivals: 0 };

  const empty = emptyTable(id, plan.computer ? [seat, computer] : [seat]);
  const filled = await plan.fill(empty, context);
  if (isRefusal(filled)) return filled;
  let table = filled.table ?? empty;

  const invite = plan.computer ? undefined : `${id}.${newSecret(services.random)}`;
  if (invite) {
    const request = { kind: 'invite', side: 'b' } as const;
    const invited = issueTicket(table, { seat, device: null }, request, services.hash(invite), context.now);
    if (isRefusal(invited)) return invited;
    table = invited.table ?? table;
  }

  const readShelf = async (name: string): Promise<readonly string[] | undefined> => filled.shelf?.[name] ?? undefined;
  const source = await wordSourceFor(services, table, wordSettings(table, plan.setup), readShelf);
  if (isRefusal(source)) return source;
  const dealt = firstGame(table, plan.setup, source, context);
  if (isRefusal(dealt)) return dealt;

  const change = { ...filled, ...dealt, shelf: { ...filled.shelf, ...dealt.shelf } };
  await rooms.create(id, { change, browser });
  return { table: id, token, invite };
}

export function credentials(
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
