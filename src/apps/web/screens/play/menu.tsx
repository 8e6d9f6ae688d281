import type { JSX } from 'preact';
import type { TableView } from '../../../../core/table/index.js';
import { openHelp } from '../../game/help/open-help.js';
import { Button } from '../../kit/button.js';
import type { IconName } from '../../kit/icon.js';
import { openPreferences } from '../../kit/preferences-sheet.js';
import { type MessageKey, t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';
import { isRemote } from '../../session/session.js';

export default function Menu({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const link = (icon: IconName, label: MessageKey, screen: string): JSX.Element => (
    <Button kind="row" icon={icon} href={session.at(screen)}>
      {t(label)}
    </Button>
  );
  const onServer = session.keptOn === 'table';
  return (
    <nav class="menu">
      {view.side && (
        <div>
          {link('cards', 'menu.newGame', 'new')}
          {link('globe', 'menu.campaign', 'campaign')}
          {link('calendar', 'mode.daily', 'daily')}
          {link('chart', 'menu.statistics', 'record')}
        </div>
      )}
      {view.side && (
        <div>
          {isRemote(session, view) && link('people', 'menu.players', 'players')}
          {onServer && link('phone', 'menu.devices', 'devices')}
          {link('folder', 'menu.options', 'options')}
        </div>
      )}
      <div>
        <Button kind="row" icon="help" onClick={openHelp}>
          {t('menu.help')}
        </Button>
        <Button kind="row" icon="sliders" onClick={openPreferences}>
          {t('menu.preferences')}
        </Button>
        <Button kind="row" icon="home" href="#/">
          {t('menu.home')}
        </Button>
      </div>
    </nav>
  );
}
