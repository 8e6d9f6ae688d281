import type { JSX } from 'preact';
import { isOver, partnerOf, SIDES } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { modeName, opposite, sideName } from '../../game/names.js';
import { departuresOf, Terms } from '../../game/terms.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { type MessageKey, t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';
import { isRemote } from '../../session/session.js';
import { unreadIn } from '../../session/unread.js';
import { KeyList } from './key-list.js';
import { Log } from './log.js';

const Menu = lazy(() => import('./menu.js'));
const Chat = lazy(() => import('./chat.js'));
const Timer = lazy(() => import('./timer.js'), true);

export function Header({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  /** The sheet follows the game while it is open. */
  const sheet = (title: MessageKey, body: (current: TableView) => JSX.Element | null) => (): void => {
    openSheet(
      () => t(title),
      () => body(session.view.value ?? view),
    );
  };
  const latest = session.latest.value;
  const unread = latest?.side && (unreadIn(latest, 'table') || unreadIn(latest, 'side'));
  return (
    <header class="bar">
      <Button
        kind="quiet"
        icon="menu"
        label={t('menu.title')}
        onClick={sheet('menu.title', (current) => <Menu session={session} view={current} />)}
      />
      <h1>
        <button type="button" class="who" onClick={sheet('terms.title', ({ game }) => <Terms game={game} />)}>
          <Company session={session} view={view} />
        </button>
      </h1>
      {view.timer && !isOver(view.game) && <Timer session={session} view={view} />}
      {view.side && !session.isFaceDown() && (
        <Button
          kind="quiet"
          icon="key"
          label={t('key.title')}
          onClick={sheet('key.title', (current) => current.side && <KeyList game={current.game} />)}
        />
      )}
      <Button
        kind="quiet"
        class="log-button"
        icon="log"
        label={t('log.title')}
        onClick={sheet('log.title', (current) => <Log session={session} view={current} />)}
      />
      {isRemote(session, view) && (
        <Button
          kind="quiet"
          class={unread ? 'unread' : ''}
          icon="chat"
          label={unread ? `${t('chat.title')}: ${t('chat.unread')}` : t('chat.title')}
          onClick={sheet('chat.title', () => <Chat session={session} />)}
        />
      )}
    </header>
  );
}

/** Who is across the table, whether they are connected, and what game this is. */
function Company({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const others = opposite(view);
  const remote = isRemote(session, view);
  const here = others.some(({ online }) => online);
  const departures = departuresOf(view.game).length;
  // A shared device names whoever holds it.
  const named = view.side ? [session.shared ? view.side : partnerOf(view.side)] : SIDES;
  const facts = [
    remote && t(others.length === 0 ? 'table.notJoined' : here ? 'table.here' : 'table.away'),
    (view.game.mode.kind !== 'single' || !remote) && modeName(view.game.mode),
    departures > 0 && t('terms.houseRules', { count: departures }),
  ];
  return (
    <>
      <b class={remote ? (here ? 'here' : 'away') : ''}>
        <bdi>{named.map((side) => sideName(view, side)).join(' & ')}</bdi>
      </b>
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </>
  );
}
