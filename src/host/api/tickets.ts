import { claimTicket, isRefusal, issueTicket, type Refusal, type TicketRequest } from '../../core/table/index.js';
import type { Joined } from '../../protocol/replies.js';
import type { InputOf } from '../../protocol/routes.js';
import { type Host, playerAt } from '../host.js';
import { decided } from '../rooms/rooms.js';
import { type Caller, newPairingCode, newSecret, readTicket } from '../secrets.js';
import { credentials } from './new-table.js';

/** Claims an invite, a recovery link or a pairing code. */
export async function join(
  host: Host,
  caller: Caller,
  { invite, name }: InputOf<'POST /api/join'>,
): Promise<Joined | Refusal> {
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
