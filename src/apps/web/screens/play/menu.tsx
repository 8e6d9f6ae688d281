import type { JSX } from 'preact';
import { cardsOf, type Identity, isOver } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { Chips } from '../../game/chips.js';
import { openHelp } from '../../game/help/open-help.js';
import { Button } from '../../kit/button.js';
import { openPreferences } from '../../kit/preferences-sheet.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';

export interface MenuProps {
  readonly session: TableSession;
  readonly view: TableView;
  readonly faceDown: boolean;
}

export default function Menu({ session, view, faceDown }: MenuProps): JSX.Element {
  return (
    <nav>
      {view.side && (
        <Button kind="row" icon="folder" href={session.at('home')}>
          {t('menu.table')}
          <small>{t('menu.tableNote')}</small>
        </Button>
      )}
      {view.side && !faceDown && !isOver(view.game) && (
        <Button
          kind="row"
          icon="key"
          onClick={() =>
            openSheet(
              () => t('key.title'),
              () => <KeyList session={session} />,
            )
          }
        >
          {t('key.title')}
        </Button>
      )}
      <Button kind="row" icon="help" onClick={openHelp}>
        {t('menu.help')}
      </Button>
      <Button kind="row" icon="sliders" onClick={openPreferences}>
        {t('menu.preferences')}
      </Button>
      <Button kind="row" icon="home" href="#/">
        {t('menu.home')}
      </Button>
    </nav>
  );
}

/** What is left of my own face, as two lists. */
function KeyList({ session }: { session: TableSession }): JSX.Element | null {
  const view = session.view.value;
  if (!view?.side) return null;
  const { game } = view;
  function list(identity: Exclude<Identity, 'bystander'>): JSX.Element {
    const cards = cardsOf(game.face, identity).filter((card) => !game.foundCards.includes(card));
    return (
      <section class="stack">
        <h3>{t(`key.${identity}`, { count: cards.length })}</h3>
        <Chips large chips={cards.map((card) => ({ word: game.words[card] ?? '', identity }))} />
      </section>
    );
  }
  return (
    <>
      {list('agent')}
      {list('assassin')}
    </>
  );
}
