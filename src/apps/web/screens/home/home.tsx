import './home.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../kit/button.js';
import { Cover } from '../../kit/cover.js';
import { FileButton } from '../../kit/fields.js';
import { openPreferences } from '../../kit/preferences-sheet.js';
import { orToast } from '../../kit/toast.js';
import { install, updateWhenIdle } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { server, serverInfo } from '../../platform/server.js';
import { firstInvite } from '../../session/first-invite.js';
import { firstTable } from '../../session/new-table.js';
import { askForCode } from './code-sheet.js';
import { askAboutComputer } from './computer-sheet.js';
import { MyTables } from './my-tables.js';

/** After the page has drawn itself and had the line to itself. */
const INSTALL_AFTER_MS = 1500;

async function startTable(): Promise<void> {
  const made = await orToast(server.create(await firstTable(serverInfo)));
  if (!made) return;
  firstInvite(made.table).value = made.invite ?? '';
  go(`#/table/${made.table}`);
}

export default function Home(): JSX.Element {
  useEffect(() => {
    updateWhenIdle();
    // This call also renews the cookie.
    if (!STATIC_SITE) serverInfo();
    const timer = setTimeout(install, INSTALL_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <Cover text={t('home.tagline')}>
      <MyTables />
      {!STATIC_SITE && (
        <Button kind="primary" onClick={startTable}>
          {t('home.start')}
        </Button>
      )}
      <div class="ways">
        <Button icon="chip" onClick={askAboutComputer}>
          {t('home.computer')}
        </Button>
        <Button icon="target" href="#/learn">
          {t('home.learn')}
        </Button>
        <Button icon="phone" onClick={async () => (await import('../../local/local-lobby.js')).startOnOneDevice()}>
          {t('home.oneDevice')}
        </Button>
        <Button icon="box" href="#/box">
          {t('home.box')}
        </Button>
      </div>
      <div class="extras">
        <Button kind="quiet" icon="help" href="#/help">
          {t('menu.help')}
        </Button>
        <Button kind="quiet" icon="sliders" onClick={openPreferences}>
          {t('menu.preferences')}
        </Button>
        {!STATIC_SITE && (
          <Button kind="quiet" icon="key" onClick={askForCode}>
            {t('home.code')}
          </Button>
        )}
        <FileButton
          kind="quiet"
          label={t('home.openFile')}
          onFile={async (file) => (await import('./open-file.js')).openFile(file)}
        />
      </div>
      <small class="credit">{t('home.credit')}</small>
    </Cover>
  );
}
