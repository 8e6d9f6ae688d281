import type { JSX } from 'preact';
import HowToPlay from '../../game/help/how-to-play.js';
import { Folder, Page } from '../../kit/page.js';
import { t } from '../../platform/language.js';

export default function Help(): JSX.Element {
  return (
    <Page title={t('menu.help')}>
      <Folder title={t('help.folder')}>
        <HowToPlay />
      </Folder>
    </Page>
  );
}
