import { useEffect, useRef } from 'preact/hooks';
import { isOver } from '../../../../core/engine/index.js';
import type { PlayerView, Setup, TableView } from '../../../../core/table/index.js';
import { modeName, opposite, partnerName, seatName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { announce, openSheet } from '../../kit/sheet.js';
import { toast } from '../../kit/toast.js';
import { t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import { go, route } from '../../platform/route.js';
import { firstInvite } from '../first-invite.js';
import type { TableSession } from '../session.js';
import { messagesIn } from '../unread.js';

/** Tells the player what the others do around the game, on whichever of the table's screens they are. */
export function useTableNews(session: TableSession): void {
  const view = session.latest.value;
  const previous = useRef(view);
  useEffect(() => {
    const before = previous.current;
    previous.current = view;
    if (!view?.side || session.keptOn === 'local') return;
    tellArrivals(view);
    if (!before?.side) return;
    tellChanges(before, view);
    followDeal(session, before, view);
  }, [view]);

  const asked = view?.side && view.proposal?.by !== view.side ? view.proposal : undefined;
  useEffect(() => (view && asked ? askToAgree(session, view, asked.setup) : undefined), [JSON.stringify(asked)]);
}

/** Anyone could open their own invite. What keeps that honest is that everyone hears of each new seat and device. */
function tellArrivals(view: PlayerView): void {
  const known = remembered<Record<string, number> | null>(`arrivals ${view.table}`, null);
  const before = known.peek();
  const fresh = view.seats.filter(({ id, arrivals }) => arrivals > (before?.[id] ?? -1));
  if (fresh.length === 0) return;
  known.value = Object.fromEntries(view.seats.map(({ id, arrivals }) => [id, arrivals]));
  if (opposite(view).length > 0) firstInvite(view.table).value = '';
  if (!before) return;

  const lines = fresh.map(({ id, arrivals }) => {
    if (id === view.seat) return t('news.myDevice');
    return t(arrivals > 1 ? 'news.device' : 'news.joined', { name: seatName(view, id) });
  });
  if (fresh.every(({ arrivals }) => arrivals === 1)) toast(lines.join(' '));
  else announce(t('news.deviceTitle'), <p>{lines.join(' ')}</p>);
}

/** Both may be choosing the next game at once. The first deal settles it, or the second would wipe it out. */
function followDeal(session: TableSession, before: PlayerView, { game }: PlayerView): void {
  const choosing = ['new', 'campaign', 'daily'].includes(route.peek()[2] ?? '');
  const anotherGame = isOver(before.game) || modeName(before.game.mode) !== modeName(game.mode);
  if (!choosing || game.id === before.game.id || !anotherGame) return;
  session.moveOn();
  go(session.at());
  toast(modeName(game.mode));
}

function tellChanges(before: PlayerView, view: PlayerView): void {
  const dealt = view.game.id !== before.game.id;
  if (dealt && !isOver(before.game) && opposite(view).length > 0) toast(t('news.dealt'));
  if (!dealt && before.proposal?.by === view.side && !view.proposal && !isOver(view.game)) toast(t('news.playOn'));
  for (const channel of ['table', 'side'] as const) {
    const message = messagesIn(view, channel).at(-1);
    const isNew =
      message && message.seat !== view.seat && message.number !== messagesIn(before, channel).at(-1)?.number;
    if (isNew && !document.querySelector('.chat')) toast(`${seatName(view, message.seat)}: ${message.text}`);
  }
}

/** Gives the way to take the question back. Closing it without an answer is a no. */
function askToAgree(session: TableSession, view: TableView, setup: Setup): () => void {
  let open = true;
  const { mode } = setup;
  const next = mode?.kind === 'mission' ? modeName(mode) : t(`mode.${mode?.kind ?? 'single'}`);
  async function agree(): Promise<void> {
    await session.act({ type: 'new-game', abandon: true, ...setup });
  }
  const close = openSheet(
    () => t('abandon.title'),
    (dismiss) => (
      <>
        <p>{t('abandon.asked', { name: partnerName(view), game: next })}</p>
        <div class="actions">
          <Button onClick={dismiss}>{t('abandon.playOn')}</Button>
          <Button kind="danger" onClick={agree}>
            {t('abandon.agree')}
          </Button>
        </div>
      </>
    ),
    () => open && session.act({ type: 'decline' }),
  );
  return () => {
    open = false;
    close();
  };
}
