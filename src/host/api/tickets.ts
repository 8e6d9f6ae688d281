import {
  claimTicket,
  isRefusal,
  issueTicket,
  noSeatAt,
  openingFor,
  type Refusal,
  type TicketRequest,
  visitorWith,
} from '../../core/table/index.js';
import type { Joined } from '../../protocol/replies.js';
import type { InputOf, ReplyOf } from '../../protocol/routes.js';
import { type Host, playerAt } from '../host.js';
import { decided } from '../rooms/rooms.js';
import { type Caller, credentialOf, newPairingCode, newSecret, readTicket } from '../secrets.js';
import type { Services } from '../services.js';
import { hashAtTable } from './host-links.js';
import { arrivalOf } from './newcomer.js';

const BAD_INVITE: Refusal = { code: 'bad-invite' };

async function locate(services: Services, invite: string): Promise<{ table?: string; hash: string }> {
  const { ticket, table } = readTicket(invite);
  const hash = services.hash(ticket);
  if (table) return { table, hash: await hashAtTable(services, table, hash) };
  return { table: await services.store.tableWithPairing(hash), hash };
}

/** Claims an invite, a recovery link or a pairing code. */
export async function join(
  { services, rooms }: Host,
  caller: Caller,
  { invite, name, id }: InputOf<'POST /api/join'>,
): Promise<Joined | Refusal> {
  const { table, hash } = await locate(services, invite);
  if (!table) return BAD_INVITE;
  // From the ticket itself, which no stored hash gives away.
  const request = id && `${readTicket(invite).ticket} ${id}`;
  const { token, browser, newcomer, confirm } = arrivalOf(services, caller, table, name, request);
  const result = await rooms.change(table, (state, context) => {
    const online = new Set(rooms.open.get(table)?.presence.online);
    return decided(claimTicket(state, hash, newcomer, { ...context, online }), { browser });
  });
  if (isRefusal(result)) return result.code === 'no-seat' ? BAD_INVITE : result;
  confirm();
  return { table, token, view: result.viewFor(newcomer.tokenHash, services.now()) };
}

export async function peek(
  { services, rooms }: Host,
  caller: Caller,
  invite: string,
): Promise<ReplyOf<'POST /api/peek'> | Refusal> {
  const { table: id, hash } = await locate(services, invite);
  const table = id ? (await rooms.read(id))?.state.table : undefined;
  if (!table) return BAD_INVITE;
  const now = services.now();
  const credential = credentialOf(services, caller, table.id);
  if (table.deleted)
    return [credential, hash].map((each) => noSeatAt(table, each, now)).find(({ reason }) => reason) ?? BAD_INVITE;

  const opening = openingFor(table, hash, now);
  const visitor = visitorWith(table, credential);
  const ownSeat = opening && 'seat' in opening ? opening.seat : undefined;
  const seated = Boolean(visitor?.seat) && !(visitor?.device?.giveBack && visitor.seat === ownSeat);
  if (!opening && !seated) return BAD_INVITE;
  const maker = opening && 'invite' in opening ? opening.invite.by : (ownSeat?.id ?? table.watchBy);
  const from = opening && table.seats.find((seat) => seat.id === maker)?.name;
  return { table: table.id, kind: opening?.kind ?? null, from: from ?? '', seated };
}

export async function makeTicket(
  { services, rooms }: Host,
  table: string,
  credential: string,
  request: TicketRequest,
): Promise<{ ticket: string } | Refusal> {
  const ticket =
    request.kind === 'pairing' ? newPairingCode(services.random) : `${table}.${newSecret(services.random)}`;
  const result = await rooms.change(table, (state, context) => {
    const player = playerAt(state.table, credential, context.now);
    return isRefusal(player)
      ? player
      : decided(issueTicket(state.table, player, request, services.hash(ticket), context));
  });
  return isRefusal(result) ? result : { ticket };
}
