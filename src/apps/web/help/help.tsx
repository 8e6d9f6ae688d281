import type { JSX } from 'preact';
import { Folder, Page } from '../kit/page.js';
import { t } from '../language/language.js';
import HowToPlay from './how-to-play.js';

export default function Help(): JSX.Element {
  return (
    <Page title={t('menu.help')}>
      <Folder title={t('help.folder')}>
        <HowToPlay />
      </Folder>
    </Page>
  );
}
