import type { JSX } from 'preact';
import { isUnderWay, partnerOf, type Side } from '../../../../core/engine/index.js';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import type { SeatInfo } from '../../../../core/table/view.js';
import { seatName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Folder, Page } from '../../kit/page.js';
import { confirm, openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import { forgetTable } from '../../platform/remembered.js';
import { go } from '../../platform/route.js';
import { type ScreenProps, useDetails } from '../../session/session.js';
import { showTicket } from '../../session/ticket-sheet.js';

export default function Players({ session, view }: ScreenProps): JSX.Element {
  const details = useDetails(session);
  const watched = details?.ok && details.value.watchLink;

  function team(side: Side): JSX.Element {
    const seats = view.seats.filter((seat) => seat.side === side);
    return (
      <Folder title={t(side === view.side ? 'players.mySide' : 'players.otherSide')}>
        {seats.map((seat) => (
          <Button key={seat.id} kind="row" icon="people" onClick={() => openSeat({ session, view }, seat)}>
            <bdi>{seatName(view, seat.id)}</bdi>
            <small>
              {t(
                seat.id === view.seat
                  ? 'name.you'
                  : seat.waiting
                    ? 'players.waiting'
                    : seat.online
                      ? 'table.looking'
                      : 'table.away',
              )}
            </small>
          </Button>
        ))}
        {seats.length < TABLE_LIMITS.seatsPerSide && (
          <Button icon="plus" onClick={() => showTicket(session, { kind: 'invite', side })}>
            {t(side === view.side ? 'players.inviteMine' : 'players.inviteOther')}
          </Button>
        )}
      </Folder>
    );
  }

  return (
    <Page title={t('menu.players')} back={session.at('options')}>
      {team(view.side)}
      {team(partnerOf(view.side))}
      <Folder title={t('players.spectators')}>
        <p>{view.spectators ? t('players.watching', { count: view.spectators }) : t('players.spectatorsText')}</p>
        <div class="actions">
          <Button icon="eye" onClick={() => showTicket(session, { kind: 'watch' })}>
            {t('ticket.watch')}
          </Button>
          {watched && (
            <Button onClick={() => session.act(view, { type: 'stop-watchers' })}>{t('players.stopWatchers')}</Button>
          )}
        </div>
      </Folder>
    </Page>
  );
}

function openSeat({ session, view }: ScreenProps, seat: SeatInfo): void {
  const name = seatName(view, seat.id);
  const me = seat.id === view.seat;

  async function remove(close: () => void): Promise<void> {
    const action = t(me ? 'players.leave' : 'players.remove');
    if (
      !(await confirm({ title: action, text: me ? t('players.leaveText') : t('players.removeText', { name }), action }))
    )
      return;
    close();
    // Over HTTP, because leaving closes this seat's socket before it could answer.
    const result = me ? await session.api.command({ type: 'remove-seat', seat: seat.id, id: 'leave' }) : undefined;
    if (!result?.ok) await session.act(view, { type: 'remove-seat', seat: seat.id });
    else {
      forgetTable(view.table);
      go('#/', true);
    }
  }

  openSheet(
    () => name,
    (close) => (
      <>
        <Button
          disabled={isUnderWay(view.game)}
          onClick={() =>
            session.act(view, { type: 'move-seat', seat: seat.id, side: partnerOf(seat.side) }).then(close)
          }
        >
          {t('players.move')}
        </Button>
        <small>{t('players.moveNote')}</small>
        {!me && (
          <Button onClick={() => showTicket(session, { kind: 'reinvite', seat: seat.id })}>
            {t('ticket.reinvite')}
          </Button>
        )}
        <Button kind="danger" onClick={() => remove(close)}>
          {t(me ? 'players.leave' : 'players.remove')}
        </Button>
      </>
    ),
  );
}
