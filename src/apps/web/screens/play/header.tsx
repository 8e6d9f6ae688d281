import type { JSX } from 'preact';
import { isOver, SIDES } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { company, modeName, opposite, sideName } from '../../game/names.js';
import { SoundButton } from '../../game/sound-button.js';
import { departuresOf } from '../../game/terms.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { type MessageKey, t } from '../../platform/language.js';
import { openChat } from '../../session/chat/open-chat.js';
import { unreadIn } from '../../session/chat/unread.js';
import { isRemote, type TableSession } from '../../session/session.js';
import { Log } from './log.js';
import type { MenuProps } from './menu.js';

export const Menu = lazy(() => import('./menu.js'));
const Terms = lazy(() => import('./terms-sheet.js'));
const Timer = lazy(() => import('./timer.js'), true);

export function Header({ session, view, faceDown }: MenuProps): JSX.Element {
  /** The sheet follows the game while it is open. */
  const sheet = (title: MessageKey, body: (current: TableView) => JSX.Element | null) => (): void => {
    openSheet(
      () => t(title),
      () => body(session.view.value ?? view),
    );
  };
  const unread = view.side && (unreadIn(view, 'table') || unreadIn(view, 'side'));
  return (
    <header class="bar">
      <Button
        kind="quiet"
        icon="menu"
        label={t('menu.title')}
        onClick={sheet('menu.title', (current) => <Menu session={session} view={current} faceDown={faceDown} />)}
      />
      <h1>
        <button type="button" class="who" onClick={sheet('terms.title', ({ game }) => <Terms game={game} />)}>
          <Company session={session} view={view} />
        </button>
      </h1>
      {view.timer && !isOver(view.game) && <Timer session={session} view={view} />}
      <Button
        kind="tool"
        class="log-button"
        icon="log"
        onClick={sheet('log.title', (current) => <Log session={session} view={current} />)}
      >
        {t('log.short')}
      </Button>
      {isRemote(session, view) && (
        <Button
          kind="quiet"
          class={unread ? 'unread' : ''}
          icon="chat"
          label={unread ? `${t('chat.title')}: ${t('chat.unread')}` : t('chat.title')}
          onClick={() => openChat(session)}
        />
      )}
      <SoundButton />
    </header>
  );
}

/** Who is across the table, what they are doing, and what game this is. */
function Company({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const others = opposite(view);
  // With no connection, nothing is known of what they are doing.
  const remote = isRemote(session, view) && others.length > 0 && session.status.value !== 'offline';
  const looking = others.some(({ online, away }) => online && !away);
  const doing = others.some(({ typing }) => typing) ? 'table.typing' : looking ? 'table.looking' : 'table.away';
  const departures = departuresOf(view.game).length;
  const facts = [
    remote && t(doing),
    (view.game.mode.kind !== 'single' || !remote) && modeName(view.game.mode),
    departures > 0 && t('terms.houseRules', { count: departures }),
  ];
  return (
    <>
      <b>
        <bdi>
          {view.side && !session.shared ? company(view) : SIDES.map((side) => sideName(view, side)).join(' & ')}
        </bdi>
      </b>
      <small class={remote ? (looking ? 'here' : 'away') : ''}>{facts.filter(Boolean).join(' · ')}</small>
    </>
  );
}
