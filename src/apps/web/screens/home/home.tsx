import './home.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../kit/button.js';
import { Cover } from '../../kit/cover.js';
import { FileButton } from '../../kit/fields.js';
import { orToast } from '../../kit/notices.js';
import { openPreferences } from '../../kit/preferences-sheet.js';
import { openSheet } from '../../kit/sheet.js';
import { install, updateWhenIdle } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { server, serverInfo } from '../../platform/server.js';
import { throughDoor } from '../../session/door.js';
import { firstTable } from '../../session/new-table.js';
import { askForCode } from './code-sheet.js';
import { askAboutComputer } from './computer-sheet.js';
import { OtherTables, peopleAt, stateOf } from './my-tables.js';
import { addressOf, isWithPeople, type Listed, useMyTables } from './tables.js';

/** After the page has drawn itself and had the line to itself. */
const INSTALL_AFTER_MS = 1500;

/** A table that is still empty is used again, so that looking round leaves none behind. */
async function startTable(tables: readonly Listed[]): Promise<void> {
  const empty = tables.find(
    ({ keptOn, others, games, underWay }) => keptOn === 'table' && !others.length && !games && !underWay,
  );
  if (empty) return go(addressOf(empty));
  const request = await firstTable(serverInfo);
  const made = await orToast(throughDoor('table', (pass) => server.create({ ...request, ...pass })));
  // An earlier request whose answer was lost has just been repeated, and its table is in use by now.
  if (tables.some(({ table }) => table === made?.table)) return startTable(tables);
  if (made) await go(`#/table/${made.table}`);
}

async function shareOnePhone(tables: readonly Listed[]): Promise<void> {
  const known = tables.find(({ keptOn, computer }) => keptOn === 'local' && !computer);
  return known ? go(addressOf(known)) : (await import('../../local/local-lobby.js')).startOnOneDevice();
}

export default function Home(): JSX.Element {
  useEffect(() => {
    updateWhenIdle();
    // This call also renews the cookie.
    if (!STATIC_SITE) serverInfo();
    const timer = setTimeout(install, INSTALL_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const mine = useMyTables();
  const { tables = [], deleted = [], serverAway } = mine ?? {};
  const pair = tables.find(isWithPeople);
  const computerTable = tables.find(({ computer }) => computer);
  const onDevice = STATIC_SITE || serverAway;
  // Those that a button already leads to need no row of their own.
  const led = [
    pair,
    computerTable,
    onDevice && !pair && tables.find((each) => each.keptOn === 'local' && !each.computer),
  ];

  function main(): JSX.Element {
    if (!mine) return <span class="main-place" />;
    if (pair) {
      return (
        <Button kind="primary" href={addressOf(pair)}>
          {pair.others.some(Boolean) ? t('home.continue', { name: peopleAt(pair) }) : t('home.continueUnnamed')}
          <small>{stateOf(pair)}</small>
        </Button>
      );
    }
    return (
      <Button kind="primary" onClick={() => (onDevice ? shareOnePhone(tables) : startTable(tables))}>
        {t(onDevice ? 'home.oneDevice' : 'home.start')}
        {!onDevice && <small>{t('home.startNote')}</small>}
      </Button>
    );
  }

  return (
    <Cover text={t('home.tagline')}>
      {serverAway && <p class="note warning">{t('home.offline')}</p>}
      {main()}
      <div class="ways">
        <Button icon="chip" disabled={!mine} onClick={() => askAboutComputer(tables, Boolean(onDevice))}>
          <span>
            {t('home.computer')}
            {computerTable?.underWay && <small>{stateOf(computerTable)}</small>}
          </span>
        </Button>
        <Button icon="target" href="#/learn">
          {t('home.learn')}
        </Button>
      </div>
      <Button kind="quiet" icon="menu" disabled={!mine} onClick={() => openMore(tables, pair !== undefined)}>
        {t('common.more')}
      </Button>
      <OtherTables tables={tables.filter((table) => !led.includes(table))} deleted={deleted} />
      <small class="credit">{t('home.credit')}</small>
    </Cover>
  );
}

function openMore(tables: readonly Listed[], hasPair: boolean): void {
  openSheet(
    () => t('common.more'),
    () => (
      <nav>
        {hasPair && (
          <Button kind="row" icon="people" onClick={() => startTable(tables)}>
            {t('home.startAnother')}
          </Button>
        )}
        <Button kind="row" icon="phone" onClick={() => shareOnePhone(tables)}>
          {t('home.oneDevice')}
        </Button>
        <Button kind="row" icon="box" href="#/box">
          {t('home.box')}
        </Button>
        <Button kind="row" icon="key" onClick={askForCode}>
          {t('home.code')}
        </Button>
        <FileButton
          kind="row"
          label={t('home.openFile')}
          onFile={async (file) => (await import('./open-file.js')).openFile(file)}
        />
        <Button kind="row" icon="help" href="#/help">
          {t('menu.help')}
        </Button>
        <Button kind="row" icon="sliders" onClick={openPreferences}>
          {t('menu.preferences')}
        </Button>
      </nav>
    ),
  );
}
