import {
  type BoardView,
  boardView,
  type Card,
  isOver,
  type SeatView,
  type Side,
  turnNumber,
  viewFor,
} from '../engine/index.js';
import type { Progress } from '../progress/index.js';
import type { Mode } from '../replay/index.js';
import { isPlayer, type Visitor } from './seats.js';
import type { ListInfo, Message, Player, Seat, Settings, Setup, Table, TableState } from './types.js';

/** A page that was built for a lower number is told to reload. Adding a field does not change it. */
export const PROTOCOL_VERSION = 1;

const REVISION_LEAP = 10_000_000;

export interface SeatInfo {
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  readonly online: boolean;
  readonly arrivals: number;
  readonly computer?: boolean;
  /** A device of this seat gets its face at the next deal. */
  readonly waiting?: boolean;
}

export interface GameTerms {
  readonly id: string;
  readonly mode: Mode;
  readonly language: string;
  readonly allowNames?: boolean;
  readonly warnOnly?: boolean;
  readonly computerOpens?: boolean;
}

interface CommonView {
  readonly protocol: number;
  readonly table: string;
  /** Grows with every change that this reader may know of. Of two views, the higher is the newer. */
  readonly revision: number;
  readonly seats: readonly SeatInfo[];
  readonly spectators?: number;
  readonly timer?: { readonly seconds: number; readonly elapsedMs: number; readonly paused: boolean };
}

export interface PlayerView extends CommonView {
  readonly side: Side;
  readonly seat: string;
  readonly game: SeatView & GameTerms;
  readonly proposal?: { readonly by: Side; readonly setup: Setup };
  readonly tableChat?: readonly Message[];
  readonly sideChat?: readonly Message[];
  readonly quiet?: boolean;
  /** The cards that each team-mate is pointing at, by seat. */
  readonly pointers?: Readonly<Record<string, readonly Card[]>>;
}

/** For a spectator, and for a device that waits for the next deal. */
export interface WatcherView extends CommonView {
  readonly side: null;
  readonly seat: string | null;
  readonly game: BoardView & GameTerms;
}

export type TableView = PlayerView | WatcherView;

/** What a player looks up now and then. It is left out of the view to keep every move small. */
export interface TableDetails {
  readonly settings: Settings;
  readonly progress: Progress;
  readonly lists: readonly ListInfo[];
  readonly today: string;
  readonly watchLink: boolean;
  readonly devices: readonly { id: string; label: string; since: number; current: boolean; push: boolean }[];
}

/** What a view depends on beside the table. */
export interface Moment {
  readonly version: number;
  readonly now: number;
  readonly online: ReadonlySet<string>;
  readonly spectators: number;
}

export function revisionFor({ privateChanges, revisionOffset = 0 }: Table, version: number, side: Side | null): number {
  return revisionOffset + version - (side === 'a' ? 0 : privateChanges.a) - (side === 'b' ? 0 : privateChanges.b);
}

/**
 * Moves every reader on to the same round revision number, so that nobody's goes backwards on changing sides. Simply
 * dropping the private counts would show each side how often the other had conferred.
 */
export function withCommonRevision(table: Table, version: number): Table {
  const round = (Math.floor(((table.revisionOffset ?? 0) + version) / REVISION_LEAP) + 1) * REVISION_LEAP;
  return { ...table, privateChanges: { a: 0, b: 0 }, revisionOffset: round - version };
}

export function tableView(state: TableState, visitor: Visitor, moment: Moment): TableView {
  return isPlayer(visitor) ? playerView(state, visitor, moment) : watcherView(state, visitor, moment);
}

function playerView(state: TableState, { seat }: Player, moment: Moment): PlayerView {
  const { table, game } = state;
  return {
    ...commonView(table, seat.side, moment),
    side: seat.side,
    seat: seat.id,
    game: { ...viewFor(game, seat.side), ...termsOf(table) },
    proposal: table.proposal,
    tableChat: table.chat?.table,
    sideChat: table.chat?.[seat.side],
    quiet: table.quiet,
    pointers: pointersOn(state, seat.side),
  };
}

function watcherView({ table, game }: TableState, { seat }: Visitor, moment: Moment): WatcherView {
  return {
    ...commonView(table, null, moment),
    side: null,
    seat: seat?.id ?? null,
    game: { ...boardView(game), ...termsOf(table) },
  };
}

function commonView(table: Table, side: Side | null, moment: Moment): CommonView {
  const { timer } = table;
  return {
    protocol: PROTOCOL_VERSION,
    table: table.id,
    revision: revisionFor(table, moment.version, side),
    seats: table.seats.map((seat) => seatInfo(seat, moment)),
    spectators: moment.spectators || undefined,
    timer: timer && {
      seconds: timer.seconds,
      elapsedMs: (timer.pausedAt ?? moment.now) - timer.startedAt,
      paused: timer.pausedAt !== null,
    },
  };
}

function seatInfo({ id, side, name, arrivals, computer, devices }: Seat, { online }: Moment): SeatInfo {
  const waiting = devices.some((device) => device.waiting) || undefined;
  return { id, side, name, online: computer ?? online.has(id), arrivals, computer, waiting };
}

function termsOf({ game, settings }: Table): GameTerms {
  return {
    id: game.id,
    mode: game.mode,
    language: game.language,
    allowNames: settings.allowNames || undefined,
    warnOnly: settings.warnOnly || undefined,
    computerOpens: game.computerOpens,
  };
}

function pointersOn({ table, game }: TableState, side: Side): PlayerView['pointers'] {
  if (!table.pointers || isOver(game)) return undefined;
  const current = table.seats.flatMap((seat): [string, readonly Card[]][] => {
    const pointer = table.pointers?.[seat.id];
    return seat.side === side && pointer?.turn === turnNumber(game) ? [[seat.id, pointer.cards]] : [];
  });
  return current.length > 0 ? Object.fromEntries(current) : undefined;
}

export function tableDetails(table: Table, { seat, device }: Player, today: string): TableDetails {
  return {
    settings: table.settings,
    progress: table.progress,
    lists: table.lists,
    today,
    watchLink: table.watchHash !== undefined,
    devices: seat.devices.map(({ id, label, since, push }) => ({
      id,
      label,
      since,
      current: id === device?.id,
      push: push !== undefined,
    })),
  };
}
