import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { TableApi, type Transport } from '../../../client/index.js';
import { isOver } from '../../../core/engine/index.js';
import { PROTOCOL_VERSION, type TableView } from '../../../core/table/view.js';
import { opposite } from '../game/names.js';
import { lazy, Problem, Spinner } from '../kit/loading.js';
import { useStandingNotice } from '../kit/notices.js';
import { applyUpdate } from '../platform/install.js';
import { t, withMessages } from '../platform/language.js';
import { remembered } from '../platform/remembered.js';
import { go } from '../platform/route.js';
import { serverInfo } from '../platform/server.js';
import { useAttention } from '../session/alerts/attention.js';
import { hasSeenEnding } from '../session/alerts/game-news.js';
import { standingNotice } from '../session/alerts/standing.js';
import { useTableNews } from '../session/alerts/table-news.js';
import { type ScreenProps, TableSession, useSession } from '../session/session.js';
import { Play } from './play/play.js';

/** The board goes first. */
const UPKEEP_AFTER_MS = 5000;

const Invite = lazy(() => import('./invite/invite.js'));
const NoTable = lazy(() => import('./join/no-table.js'));
/** `detail` is the rest of the address: a game's id, or a city. */
const SCREENS = new Map<string, FunctionComponent<ScreenProps & { detail: string }>>(
  Object.entries({
    home: lazy(() => import('./table-home/table-home.js')),
    new: lazy(() => import('./new-game/new-game.js')),
    campaign: lazy(() => import('./campaign/table-campaign.js')),
    daily: lazy(() => import('./daily/daily.js')),
    record: lazy(() => import('./statistics/statistics.js')),
    hall: lazy(() => import('./statistics/hall.js')),
    games: lazy(() => import('./debrief/table-debrief.js')),
    players: lazy(() => import('./settings/players.js')),
    devices: lazy(() => import('./settings/devices.js')),
    lessons: lazy(() => import('./settings/lessons.js')),
    options: lazy(() => import('./settings/settings.js')),
  }),
);

export function ServerTable(props: {
  transport: Transport;
  table: string;
  token?: string;
  path: readonly string[];
}): JSX.Element {
  const session = useSession(() => new TableSession(new TableApi(props.transport, props.table, props.token), 'table'));
  useEffect(() => {
    const timer = setTimeout(() => {
      // This call renews the cookie, for a pair who never pass the home page.
      serverInfo();
      const mayPush = 'Notification' in window && Notification.permission === 'granted';
      if (mayPush || remembered(`push ${props.table}`, '').value) {
        withMessages(import('../session/alerts/push.js'))
          .then(({ keepSubscribed }) => keepSubscribed(session))
          .catch(() => {});
      }
    }, UPKEEP_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return <TableScreens session={session} path={props.path} />;
}

/** `cover` takes the board's place, on a device that is changing hands. */
export function TableScreens({
  session,
  path,
  cover,
}: {
  session: TableSession;
  path: readonly string[];
  cover?: ComponentChildren;
}): ComponentChildren {
  const [inviteLater, setInviteLater] = useState(false);
  const [screen = '', detail = ''] = path;
  const view = session.latest.value;
  const Screen = SCREENS.get(screen);
  useAttention(session);
  useTableNews(session);
  useStandingNotice(standingNotice(session, view, !Screen));
  useOfferToKeep(session, screen);
  // Someone who comes back to a game whose end they have seen is between games.
  useLayoutEffect(
    () => void (view?.side && !screen && hasSeenEnding(view) && go(session.at('home'), true)),
    [view === undefined],
  );

  if (session.status.value === 'closed' || (!view && session.failure.value)) return <NoTable session={session} />;
  if (!view) return <Spinner />;
  if (view.protocol > PROTOCOL_VERSION) return <Problem text={t('table.outdated')} retry={renewPage} />;
  if (!view.side) return <Play session={session} />;
  if (Screen) return <Screen key={detail} session={session} view={view} detail={detail} />;
  if (opposite(view).length === 0 && (screen === 'invite' || (view.game.log.length === 0 && !inviteLater))) {
    return <Invite session={session} view={view} later={() => setInviteLater(true)} />;
  }
  return cover || <Play session={session} />;
}

/** Once, after the first finished game, when its result and debrief have had their time. */
function useOfferToKeep(session: TableSession, screen: string): void {
  const offer = remembered<'' | 'due' | 'made'>(`offer ${session.api.table}`, '');
  const view: TableView | undefined = session.view.value;
  const over = Boolean(view?.side && isOver(view.game));
  useEffect(() => {
    if (over && !offer.value) offer.value = 'due';
    if (offer.value !== 'due' || !view?.side || !(screen === 'home' || (!screen && !over))) return;
    withMessages(import('../session/alerts/keep-safe.js'))
      .then(({ offerToKeep }) => offerToKeep(session, offer))
      .catch(() => {});
  }, [over, screen, view === undefined]);
}

/** A plain reload would get the old page again from the service worker. */
async function renewPage(): Promise<void> {
  await applyUpdate();
  location.reload();
}
