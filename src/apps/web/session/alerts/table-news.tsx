import { useEffect, useRef } from 'preact/hooks';
import { isOver } from '../../../../core/engine/index.js';
import type { PlayerView, SeatInfo } from '../../../../core/table/index.js';
import { modeName, opposite, partnerName, seatName } from '../../game/names.js';
import { toast } from '../../kit/notices.js';
import { announce } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import { play } from '../../platform/sound.js';
import { openChat, REACTIONS, reaction } from '../chat/open-chat.js';
import { messagesIn } from '../chat/unread.js';
import { firstInvite } from '../first-invite.js';
import type { TableSession } from '../session.js';

/** More than this is cut short, with a way to read it all. */
const MESSAGE_SHOWN = 60;

/** Tells the player what the others do around the game, on whichever of the table's screens they are. */
export function useTableNews(session: TableSession): void {
  const view = session.latest.value;
  const previous = useRef(view);
  useEffect(() => {
    const before = previous.current;
    previous.current = view;
    if (!view?.side || session.keptOn === 'local') return;
    if (before?.side) tellChanges(session, before, view);
    tellSeats(view);
  }, [view]);
}

/** Anyone could open their own invite. What keeps that honest is that everyone hears of each seat and device. */
function tellSeats(view: PlayerView): void {
  const arrivals = remembered<Record<string, number> | null>(`arrivals ${view.table}`, null);
  const places = remembered<Pick<SeatInfo, 'id' | 'side' | 'name'>[]>(`seats ${view.table}`, []);
  const [counted, placed] = [arrivals.peek(), places.peek()];
  const now = view.seats.map(({ id, side }) => ({ id, side, name: seatName(view, id) }));
  const fresh = view.seats.filter((seat) => seat.arrivals > (counted?.[seat.id] ?? -1));
  if (fresh.length === 0 && JSON.stringify(now) === JSON.stringify(placed)) return;
  arrivals.value = Object.fromEntries(view.seats.map((seat) => [seat.id, seat.arrivals]));
  places.value = now;
  if (opposite(view).length > 0) firstInvite(view.table).value = '';
  if (!counted) return;

  const news = placed.flatMap(({ id, side, name }) => {
    const seat = now.find((each) => each.id === id);
    if (seat?.side === side) return [];
    return !seat ? t('news.left', { name }) : id === view.seat ? t('news.iMoved') : t('news.moved', { name });
  });
  const joined = fresh
    .filter((seat) => seat.arrivals === 1)
    .map(({ id }) => t('news.joined', { name: seatName(view, id) }));
  if (news.length + joined.length > 0) toast([...news, ...joined].join(' '));

  // A give-back of the player's own seat is a question, and stands until it is answered.
  const devices = fresh
    .filter(({ id, arrivals: count }) => count > 1 && !(id === view.seat && view.giveBack))
    .map(({ id }) => (id === view.seat ? t('news.myDevice') : t('news.device', { name: seatName(view, id) })));
  if (devices.length > 0) announce(t('news.deviceTitle'), <p>{devices.join(' ')}</p>);
}

function tellChanges(session: TableSession, before: PlayerView, view: PlayerView): void {
  const name = partnerName(view);
  const across = opposite(view)[0]?.side;
  const dealt = view.game.id !== before.game.id;
  if (dealt && !isOver(before.game) && across && session.ownDeal !== view.game.id) {
    const changed = view.game.words.filter((word, card) => word !== before.game.words[card]);
    toast(changed.length > 1 ? `${t('end.nextDealt')} ${modeName(view.game.mode)}.` : t('news.dealt'));
  }
  if (!dealt && before.proposal && !view.proposal && !isOver(view.game)) toast(t('news.playOn'));
  if (across && view.nudges?.[across] !== before.nudges?.[across]) {
    toast(t('news.nudged', { name }));
    play('move');
  }
  for (const channel of ['table', 'side'] as const) {
    const message = messagesIn(view, channel).at(-1);
    if (!message || message.number === messagesIn(before, channel).at(-1)?.number || document.querySelector('.chat'))
      continue;
    const { text, seat } = message;
    const from = seatName(view, seat);
    if (REACTIONS.includes(text) && document.querySelector('.dock')) reaction.value = { text, from };
    else if (seat !== view.seat) {
      const cut = [...text].length > MESSAGE_SHOWN ? `${[...text].slice(0, MESSAGE_SHOWN).join('')}…` : text;
      toast(`${from}: ${cut}`, { label: t('chat.title'), run: () => openChat(session) });
    }
  }
}
