import { NO_CLUES } from '../../core/progress/index.js';
import {
  type Change,
  type Context,
  emptyTable,
  firstGame,
  isRefusal,
  issueTicket,
  newSeat,
  type ReadShelf,
  type Refusal,
  repeatedArrival,
  type Seat,
  type Setup,
  saveList,
  type Table,
} from '../../core/table/index.js';
import type { Created, NewTable } from '../../protocol/replies.js';
import { wordSourceFor } from '../commands/word-source.js';
import type { Host } from '../host.js';
import { decided } from '../rooms/rooms.js';
import { type Caller, diceFrom, newId, newSecret } from '../secrets.js';
import { arrivalOf } from './newcomer.js';

/** The name of a list that was sent along with a new table. */
const FIRST_LIST = 'Custom';

export interface TablePlan extends Pick<NewTable, 'id' | 'name' | 'computer'> {
  readonly setup: Setup;
  /** Gives the empty table what it starts with: lists, or an imported past. */
  fill(table: Table, context: Context): Change | Refusal | Promise<Change | Refusal>;
}

export function createTable(host: Host, caller: Caller, request: NewTable): Promise<Created | Refusal> {
  const { id, name, computer, rules, words, language = 'und', mode } = request;
  const settings = { ...(words && { list: FIRST_LIST, packs: [] }), ...(rules && { rules }), ...request.settings };
  return makeTable(host, caller, {
    id,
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
  // The same request again names the same table and invite, so a lost answer leaves no table behind.
  const request = plan.id && `table ${plan.id}`;
  const dice = request ? diceFrom(services, request) : services.random;
  const id = newId(dice);
  const invite = plan.computer ? undefined : `${id}.${newSecret(dice)}`;
  const { token, browser, newcomer, confirm } = arrivalOf(services, caller, id, plan.name, request);

  const isNew = !request || !(await rooms.read(id));
  const change = isNew
    ? await firstChange(host, id, plan, newSeat('a', newcomer, context), invite, context)
    : undefined;
  if (change && isRefusal(change)) return change;
  if (!change || !(await rooms.create(id, { change, browser }))) {
    const used: Refusal = { code: 'bad-request', detail: 'id: it has been used before' };
    const repeated = await rooms.change(id, ({ table }) =>
      decided(repeatedArrival(table, newcomer) ?? used, { browser }),
    );
    if (isRefusal(repeated)) return repeated;
  }
  confirm();
  return { table: id, token, invite };
}

async function firstChange(
  { services }: Host,
  id: string,
  plan: TablePlan,
  seat: Seat,
  invite: string | undefined,
  context: Context,
): Promise<Change | Refusal> {
  const computer: Seat = {
    id: context.newId(),
    side: 'b',
    name: '',
    computer: true,
    devices: [],
    arrivals: 0,
    clues: NO_CLUES,
  };
  const empty = emptyTable(id, plan.computer ? [seat, computer] : [seat]);
  const filled = await plan.fill(empty, context);
  if (isRefusal(filled)) return filled;
  let table = filled.table ?? empty;

  if (invite) {
    const invited = issueTicket(
      table,
      { seat, device: null },
      { kind: 'invite', side: 'b' },
      services.hash(invite),
      context,
    );
    if (isRefusal(invited)) return invited;
    table = invited.table ?? table;
  }

  const readShelf: ReadShelf = async (name) => filled.shelf?.[name] ?? undefined;
  const source = await wordSourceFor(services, table, plan.setup, readShelf);
  if (isRefusal(source)) return source;
  const dealt = firstGame(table, plan.setup, source, context);
  return isRefusal(dealt) ? dealt : { ...filled, ...dealt, shelf: { ...filled.shelf, ...dealt.shelf } };
}
