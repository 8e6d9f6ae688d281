import { type BySide, partnerOf, type Side } from '../../../core/engine/index.js';
import type { Mode } from '../../../core/replay/index.js';
import type { SeatInfo, TableView } from '../../../core/table/index.js';
import { cityName, t } from '../platform/language.js';

/** The side that is drawn nearest. A spectator sits behind side a. */
export function nearSide(view: TableView): Side {
  return view.side ?? 'a';
}

export function opposite(view: TableView): SeatInfo[] {
  return view.seats.filter((seat) => seat.side !== nearSide(view));
}

export function sideLabel(side: Side): string {
  return t('name.side', { letter: side.toUpperCase() });
}

export function sideName(view: TableView, side: Side): string {
  const seats = view.seats.filter((seat) => seat.side === side);
  const across = view.side === partnerOf(side);
  if (seats.length > 1) return seats[0]?.name ? t('name.team', { name: seats[0].name }) : sideLabel(side);
  if (seats[0]?.computer) return t('name.computer');
  return seats[0]?.name || (across ? t('name.partner') : sideLabel(side));
}

/** Both sides by name, and the player as "You" if they have given none. */
export function playerNames(view: TableView): BySide<string> {
  const name = (side: Side): string =>
    side === view.side && !view.seats.some((seat) => seat.side === side && seat.name)
      ? t('name.you')
      : sideName(view, side);
  return { a: name('a'), b: name('b') };
}

export function partnerName(view: TableView): string {
  return sideName(view, partnerOf(nearSide(view)));
}

export function seatName(view: TableView, id: string): string {
  const index = view.seats.findIndex((seat) => seat.id === id);
  const seat = view.seats[index];
  if (!seat) return t('name.gone');
  if (seat.computer) return t('name.computer');
  const onlyPartner = view.seats.length === 2 && view.side === partnerOf(seat.side);
  return seat.name || (onlyPartner ? t('name.partner') : t('name.player', { number: index + 1 }));
}

export function hasTeamMates(view: TableView): boolean {
  return view.seats.filter((seat) => seat.side === view.side).length > 1;
}

export function withComputer(view: TableView): boolean {
  return view.seats.some((seat) => seat.computer);
}

/** "with Sam", as the header says it. */
export function company(view: TableView): string {
  const [first, ...more] = opposite(view);
  if (!first) return t('with.nobody');
  if (first.computer) return t('with.computer');
  return first.name || more.length > 0 ? t('with.name', { name: partnerName(view) }) : t('with.partner');
}

/** Those who get a key only with the next deal. */
export function waitingSeats(view: TableView): SeatInfo[] {
  return view.seats.filter(({ waiting, contested }) => waiting && !contested);
}

export function modeName(mode: Mode): string {
  return mode.kind === 'mission' ? t('mode.mission', { city: cityName(mode.city) }) : t(`mode.${mode.kind}`);
}
