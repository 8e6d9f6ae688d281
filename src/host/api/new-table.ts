import { NO_CLUES } from '../../core/progress/index.js';
import {
  type Change,
  type Context,
  emptyTable,
  firstGame,
  isRefusal,
  issueTicket,
  newSeat,
  type Refusal,
  type RefusalCode,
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
import { TableDraft } from '../transfer/table-draft.js';
import { arrivalOf } from './newcomer.js';

/** The name of a list that was sent along with a new table. */
const FIRST_LIST = 'Custom';
const CANNOT_DEAL: readonly RefusalCode[] = [
  'too-few-words',
  'too-many-words',
  'computer-unknown-words',
  'computer-language',
];

export interface TablePlan extends Pick<NewTable, 'id' | 'name' | 'computer'> {
  readonly setup: Setup;
  /** What to deal if the words of `setup` make no board. */
  readonly fallback?: Setup;
  /** Gives the empty table what it starts with: lists, or an imported past. */
  fill(table: Table, draft: TableDraft, context: Context): Change | Refusal | Promise<Change | Refusal>;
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

/** Makes a table, deals its first game and seats the caller at side a: all of that or nothing. */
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
  const draft = new TableDraft(services, id);
  const store = async (): Promise<Refusal | boolean> => {
    const change = await firstChange(host, draft, plan, newSeat('a', newcomer, context), invite, context);
    return isRefusal(change) ? change : draft.finish(change, browser);
  };
  const stored = isNew && (await store().finally(() => draft.discard()));
  if (typeof stored === 'object') return stored;
  if (!stored) {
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
  draft: TableDraft,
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
  const empty = emptyTable(draft.id, plan.computer ? [seat, computer] : [seat]);
  const filled = await plan.fill(empty, draft, context);
  if (isRefusal(filled)) return filled;
  await draft.add(filled);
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

  const deal = async (setup: Setup): Promise<Change | Refusal> => {
    const source = await wordSourceFor(services, table, setup, draft.readShelf);
    return isRefusal(source) ? source : firstGame(table, setup, source, { ...context, version: draft.version });
  };
  const dealt = await deal(plan.setup);
  return plan.fallback && isRefusal(dealt) && CANNOT_DEAL.includes(dealt.code) ? deal(plan.fallback) : dealt;
}
