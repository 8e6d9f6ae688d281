import { isOver, type Side } from '../../engine/index.js';
import { NO_CLUES } from '../../progress/index.js';
import { redealForNewcomer } from '../deal.js';
import { TABLE_LIMITS } from '../limits.js';
import { isRefusal } from '../refusal.js';
import type { Change, Context, Outcome, Table, TableState } from '../types.js';
import { dropDevices } from './departures.js';
import { acceptDevice, admitWaiting, contest, giveBackAt } from './give-back.js';
import { hasRoomOn, withDevice, withHeld, withSeat } from './seats.js';
import { openingFor } from './tickets.js';
import type { Device, DeviceKeys, Invite, Seat } from './types.js';
import { COOKIE_PREFIX, opens, visitorWith } from './visitors.js';

export interface Newcomer extends Required<DeviceKeys>, Pick<Device, 'label' | 'requestHash'> {
  readonly name: string;
}

export interface ClaimContext extends Context {
  /** The seats that are connected. */
  readonly online: ReadonlySet<string>;
}

export function newSeat(side: Side, newcomer: Newcomer, context: Context, waiting = false): Seat {
  const devices = [{ ...newDevice(newcomer, context), ...(waiting && { waiting }) }];
  return { id: context.newId(), side, name: newcomer.name, devices, arrivals: 1, clues: NO_CLUES };
}

/** A request whose answer was lost gets the device that it made the first time. */
export function repeatedArrival(table: Table, { requestHash, tokenHash, cookieHash }: Newcomer): Outcome | undefined {
  const device = table.seats.flatMap(({ devices }) => devices).find((each) => each.requestHash === requestHash);
  if (!requestHash || !device || table.deleted) return undefined;
  const holder = visitorWith(table, COOKIE_PREFIX + cookieHash)?.device;
  if (holder && holder !== device) return { code: 'already-seated' };
  return { table: withDevice(table, device.id, { tokenHash, cookieHash }) };
}

export function claimTicket(state: TableState, hash: string, newcomer: Newcomer, context: ClaimContext): Outcome {
  const { table } = state;
  const repeated = repeatedArrival(table, newcomer);
  if (repeated) return repeated;

  const opening = openingFor(table, hash, context.now);
  const ownSeat = opening?.kind === 'recovery' || opening?.kind === 'pairing' ? opening.seat : undefined;
  // A used code stays on file, for a repeated request to find the table by.
  const spent =
    opening?.kind === 'pairing' && table.pairing ? { ...table, pairing: { ...table.pairing, expiresAt: 0 } } : table;

  // Opening a link in a browser that already has a seat uses nothing up, unless it ends that browser's wait.
  const visitor = visitorWith(table, COOKIE_PREFIX + newcomer.cookieHash);
  if (visitor?.device) {
    if (visitor.seat !== ownSeat || !visitor.device.giveBack) return { code: 'already-seated' };
    const { tokenHash, requestHash } = newcomer;
    return acceptDevice(
      withDevice(spent, visitor.device.id, { tokenHash, requestHash }),
      ownSeat,
      visitor.device.id,
      context,
    );
  }
  if (ownSeat) return addOwnDevice(spent, ownSeat, newcomer, context);
  if (!opening || !('invite' in opening)) return { code: 'bad-invite' };

  const { invite } = opening;
  const invites = table.invites.filter((each) => each !== invite && !(each.first && each.side === invite.side));
  const claim = opening.kind === 'invite' ? takeSeat : takeBackSeat;
  const claimed = claim({ ...table, invites }, invite, newcomer, context);
  return isRefusal(claimed) ? claimed : shortenWait({ ...state, table: claimed.table ?? table }, context);
}

function addOwnDevice(table: Table, seat: Seat, newcomer: Newcomer, context: Context): Outcome {
  const limit = TABLE_LIMITS.devicesPerSeat;
  if (seat.devices.filter(({ giveBack }) => !giveBack).length >= limit)
    return { code: 'too-many-devices', count: limit };
  return { table: contest(withArrival(table, seat, newDevice(newcomer, context)), seat, context) };
}

function takeSeat(table: Table, invite: Invite, newcomer: Newcomer, context: Context): Outcome {
  const { side } = invite;
  if (!hasRoomOn(table, side)) return { code: 'side-full' };

  // Whoever made the invite could open it themselves. It must not show them a face that another player holds.
  const inviter = table.seats.find(({ id }) => id === invite.by);
  const fromAcross = table.game.held.includes(side) && !(invite.from === side && inviter?.side === side);
  const sawOtherFace = (table.departures ?? []).some(
    (left) =>
      left.game === table.game.id &&
      left.side !== side &&
      left.devices.some((device) => opens(COOKIE_PREFIX + newcomer.cookieHash, device)),
  );
  const absent = table.absent ?? [];
  const known = absent.find(({ name }) => name === newcomer.name) ?? absent.find((player) => player.side === side);
  const seat = { ...newSeat(side, newcomer, context, fromAcross || sawOtherFace), clues: known?.clues ?? NO_CLUES };
  const seated = { ...table, seats: [...table.seats, seat], absent: table.absent?.filter((each) => each !== known) };
  return { table: withHeld(seated, side) };
}

/** A player who lost every device cannot revoke any, so a give-back is never refused for their number. */
function takeBackSeat(table: Table, invite: Invite, newcomer: Newcomer, context: ClaimContext): Outcome {
  const before = table.seats.find(({ id }) => id === invite.seat);
  if (!before) return { code: 'bad-invite' };
  // An earlier give-back, or a first device that was lost while it waited, has nothing to defend.
  const superseded = before.devices.filter(({ giveBack, waiting }) => giveBack || waiting);
  const by = table.seats.find(({ id }) => id === invite.by)?.name ?? '';
  const cleared = dropDevices(table, before, superseded, { reason: 'given-back', by, at: context.now });
  const seat = { ...before, devices: before.devices.filter((device) => !superseded.includes(device)) };

  const earlier = giveBackAt(before);
  const contested = earlier?.giveBack?.contested || (context.online.has(seat.id) && (!earlier || earlier.waiting));
  const giveBack = seat.devices.length > 0 ? { by: invite.by, contested: contested || undefined } : undefined;
  return { table: withArrival(cleared, seat, { ...newDevice(newcomer, context), waiting: true, giveBack }) };
}

/** Nobody need wait when the game is over, or when no clue is lost by dealing a new key. */
function shortenWait(state: TableState, context: Context): Change {
  const { table, game } = state;
  const admitted = admitWaiting(table, context);
  if (admitted === table || isOver(game)) return { table: admitted };
  return game.log.length === 0 ? redealForNewcomer(state, context) : { table };
}

function withArrival(table: Table, seat: Seat, device: Device): Table {
  return withSeat(table, { ...seat, devices: [...seat.devices, device], arrivals: seat.arrivals + 1 });
}

function newDevice({ tokenHash, cookieHash, label, requestHash }: Newcomer, context: Context): Device {
  return { id: context.newId(), tokenHash, cookieHash, label, requestHash, since: context.now };
}
