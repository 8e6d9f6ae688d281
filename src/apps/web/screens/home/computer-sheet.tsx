import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { computerLanguage } from '../../../../core/table/computer.js';
import { standardPackIn } from '../../../../core/words/pack.js';
import type { NewTable } from '../../../../protocol/replies.js';
import { Button } from '../../kit/button.js';
import { Problem } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { DownloadComputer } from '../../local/download-computer.js';
import { explain, language, t } from '../../platform/language.js';
import { myName } from '../../platform/preferences.js';
import { go } from '../../platform/route.js';
import { server, serverInfo } from '../../platform/server.js';
import { throughDoor } from '../../session/door.js';
import { stateOf } from './my-tables.js';
import { addressOf, type Listed } from './tables.js';

export function askAboutComputer(tables: readonly Listed[], onlyOnDevice: boolean): void {
  openSheet(
    () => t('home.computer'),
    () => <ComputerChoice tables={tables.filter(({ computer }) => computer)} onlyOnDevice={onlyOnDevice} />,
  );
}

/** There is one table with the computer on the server and one on the device, and each is used again and again. */
function ComputerChoice({ tables, onlyOnDevice }: { tables: readonly Listed[]; onlyOnDevice: boolean }): JSX.Element {
  const [problem, setProblem] = useState('');
  const [remote, local] = ['table', 'local'].map((place) => tables.find(({ keptOn }) => keptOn === place));
  const requestIn = (tag?: string): NewTable => {
    const pack = tag && standardPackIn(BUNDLED_PACKS, tag);
    return { name: myName.value, computer: true, settings: pack ? { packs: [pack] } : undefined };
  };

  async function startOnServer(): Promise<void> {
    if (remote) return go(addressOf(remote));
    const info = await serverInfo();
    const request = requestIn(info.ok ? computerLanguage(info.value.computerLanguages ?? [], language()) : undefined);
    const made = await throughDoor('computer', (pass) => server.create({ ...request, ...pass }));
    if (made.ok) await go(`#/table/${made.value.table}`);
    else setProblem(explain(made));
  }

  async function startOnDevice(tag: string): Promise<void> {
    if (local) return go(addressOf(local));
    const made = await (await import('../../local/local-lobby.js')).startWithComputer(requestIn(tag));
    if (made.ok) await go(`#/local/${made.value.table}`);
    else setProblem(explain(made));
  }

  return (
    <>
      <p>{t('computer.text')}</p>
      {problem && <Problem text={problem} />}
      {!onlyOnDevice && (
        <Button kind="primary" onClick={startOnServer}>
          {t(remote ? 'common.continue' : 'computer.play')}
          {remote && <small>{stateOf(remote)}</small>}
        </Button>
      )}
      <DownloadComputer
        language={language()}
        primary={onlyOnDevice}
        label={t('computer.device')}
        note={local && stateOf(local)}
        onReady={startOnDevice}
      />
    </>
  );
}
