import type { JSX } from 'preact';
import type { TableView } from '../../../core/table/index.js';
import { openHelp } from '../help/open-help.js';
import { openPreferences } from '../home/preferences-sheet.js';
import { Button } from '../kit/button.js';
import type { IconName } from '../kit/icon.js';
import { type MessageKey, t } from '../language/language.js';
import { isRemote } from './names.js';
import type { TableSession } from './session.js';

export default function Menu({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const link = (icon: IconName, label: MessageKey, screen: string): JSX.Element => (
    <Button kind="row" icon={icon} href={session.at(screen)}>
      {t(label)}
    </Button>
  );
  const onServer = session.place === 'table';
  return (
    <nav class="menu">
      {view.side && (
        <div>
          {link('cards', 'menu.newGame', 'new')}
          {link('globe', 'menu.campaign', 'campaign')}
          {link('calendar', 'mode.daily', 'daily')}
          {link('chart', 'menu.record', 'record')}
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
