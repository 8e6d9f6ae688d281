import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TableApi, type Transport } from '../../../client/index.js';
import { PROTOCOL_VERSION } from '../../../core/table/view.js';
import { opposite } from '../game/names.js';
import { Button } from '../kit/button.js';
import { lazy, Problem, Spinner } from '../kit/loading.js';
import { Page } from '../kit/page.js';
import { explain, t } from '../platform/language.js';
import { serverInfo } from '../platform/server.js';
import { useAttention } from '../session/alerts/attention.js';
import { useTableNews } from '../session/alerts/table-news.js';
import { TableSession, useSession } from '../session/session.js';
import { Play } from './play/play.js';

const RENEW_AFTER_MS = 5000;
const Invite = lazy(() => import('./invite/invite.js'));
const Debrief = lazy(() => import('./debrief/table-debrief.js'));
const SCREENS = new Map(
  Object.entries({
    new: lazy(() => import('./new-game/new-game.js')),
    campaign: lazy(() => import('./campaign/table-campaign.js')),
    daily: lazy(() => import('./daily/daily.js')),
    record: lazy(() => import('./statistics/statistics.js')),
    players: lazy(() => import('./settings/players.js')),
    devices: lazy(() => import('./settings/devices.js')),
    options: lazy(() => import('./settings/options.js')),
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
    // This call renews the cookie, for a pair who never pass the home page. The board goes first.
    const timer = setTimeout(serverInfo, RENEW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return <TableScreens session={session} path={props.path} />;
}

export function TableScreens({ session, path }: { session: TableSession; path: readonly string[] }): JSX.Element {
  const [inviteLater, setInviteLater] = useState(false);
  useAttention(session);
  useTableNews(session);
  const view = session.latest.value;
  if (!view || session.status.value === 'closed') return <NoTable session={session} />;
  if (view.protocol > PROTOCOL_VERSION) return <Problem text={t('table.outdated')} retry={renewPage} />;
  if (!view.side) return <Play session={session} />;

  const [screen = '', game] = path;
  const Screen = SCREENS.get(screen);
  if (Screen) return <Screen session={session} view={view} />;
  if (screen === 'games' && game) return <Debrief key={game} session={session} view={view} game={game} />;
  if (opposite(view).length === 0 && (screen === 'invite' || (view.game.log.length === 0 && !inviteLater))) {
    return <Invite session={session} view={view} later={() => setInviteLater(true)} />;
  }
  return <Play session={session} />;
}

function NoTable({ session }: { session: TableSession }): JSX.Element {
  const failure = session.failure.value;
  if (!failure) return <Spinner />;
  const noSeat = failure.code === 'no-seat';
  return (
    <Page title={t(noSeat ? 'table.noSeat' : 'table.unreachable')}>
      <Problem text={failure.code === 'offline' ? t('table.stillTrying') : explain(failure)} />
      <Button href="#/" icon="home">
        {t('menu.home')}
      </Button>
    </Page>
  );
}

/** A plain reload would get the old page again from the service worker. */
async function renewPage(): Promise<void> {
  const { applyUpdate } = await import('../platform/install.js');
  await applyUpdate();
  location.reload();
}
