import { isUnderWay } from '../../../../core/engine/index.js';
import type { PlayerView, Setup, TableView } from '../../../../core/table/index.js';
import { modeName, partnerName, seatName, waitingSeats } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import type { Notice } from '../../kit/notices.js';
import { confirm, openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../session.js';
import { stampScreen, toBoard, withStake } from '../start-game.js';

/**
 * The most pressing thing that holds at the table. A question from someone else waits here to be opened, so that no
 * answer to it ever appears under a finger.
 */
export function standingNotice(
  session: TableSession,
  view: TableView | undefined,
  onBoard: boolean,
): Notice | undefined {
  if (!view || session.status.value === 'closed') return undefined;
  if (session.status.value === 'offline') {
    return { text: t(session.pending.value.length > 0 ? 'table.queued' : 'table.reconnecting'), warning: true };
  }
  if (!view.side) return undefined;
  const name = partnerName(view);
  const { giveBack, proposal, game } = view;
  const [waiting] = waitingSeats(view);
  const notice = (text: string, label: string, run: () => unknown): Notice => ({ text, action: { label, run } });

  if (giveBack)
    return { ...notice(t('giveBack.notice'), t('common.answer'), () => askAboutDevice(session, view)), warning: true };
  if (proposal?.by === view.side) {
    return notice(t('abandon.waiting', { name }), t('abandon.withdraw'), () => session.act(view, { type: 'decline' }));
  }
  if (proposal)
    return notice(t('abandon.asked', { name }), t('common.answer'), () => askToAgree(session, view, proposal.setup));
  if (game.computerStuck)
    return notice(t('computer.stuck'), t('common.retry'), () => session.act(view, { type: 'computer-opens' }));
  // The result has a button of its own for this, except where it offers the passport's stamp.
  const ended = session.lingering.value;
  if (ended && (!onBoard || stampScreen(ended)))
    return notice(t('end.nextDealt'), t('end.joinNext'), () => toBoard(session));
  if (waiting)
    return notice(t('news.waiting', { name: seatName(view, waiting.id) }), t('setup.deal'), () =>
      dealAgain(session, view),
    );
  return undefined;
}

/** Whoever waits cannot be asked to agree, so this player decides. */
async function dealAgain(session: TableSession, view: PlayerView): Promise<void> {
  const { mode } = view.game;
  const question = {
    title: t('abandon.title'),
    text: withStake(t('abandon.text'), view),
    action: t('abandon.confirm'),
  };
  if (isUnderWay(view.game) && !(await confirm(question))) return;
  await session.act(view, { type: 'new-game', abandon: true, mode: mode.kind === 'mission' ? mode : undefined });
}

function ask(
  title: string,
  text: string,
  safe: [string, () => Promise<unknown>],
  grave: [string, () => Promise<unknown>],
): void {
  openSheet(
    () => title,
    (close) => (
      <>
        <p>{text}</p>
        <div class="actions">
          <Button kind="primary" onClick={() => safe[1]().then(close)}>
            {safe[0]}
          </Button>
          <Button onClick={() => grave[1]().then(close)}>{grave[0]}</Button>
        </div>
      </>
    ),
  );
}

function askToAgree(session: TableSession, view: PlayerView, setup: Setup): void {
  const { mode } = setup;
  const game = mode?.kind === 'mission' ? modeName(mode) : t(`mode.${mode?.kind ?? 'single'}`);
  ask(
    t('abandon.title'),
    withStake(t('abandon.askedText', { name: partnerName(view), game }), view),
    [t('abandon.playOn'), () => session.act(view, { type: 'decline' })],
    [t('abandon.confirm'), () => session.act(view, { type: 'new-game', abandon: true, agreed: true, ...setup })],
  );
}

function askAboutDevice(session: TableSession, view: PlayerView): void {
  const { device = '', label = '', by = '' } = view.giveBack ?? {};
  ask(
    t('giveBack.title'),
    t('giveBack.text', { name: seatName(view, by), device: label || t('devices.unknown') }),
    [t('giveBack.refuse'), () => session.act(view, { type: 'revoke-device', device })],
    [t('giveBack.accept'), () => session.act(view, { type: 'accept-device', device })],
  );
}
