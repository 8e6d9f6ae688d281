import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ComputerStyle } from '../../../../core/table/index.js';
import type { NewTable } from '../../../../protocol/replies.js';
import { StyleChoice } from '../../game/rules-form.js';
import { Button } from '../../kit/button.js';
import { Toggle } from '../../kit/fields.js';
import { Problem } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { explain, language, t } from '../../platform/language.js';
import { myName } from '../../platform/preferences.js';
import { go } from '../../platform/route.js';
import { server } from '../../platform/server.js';
import { MyTables } from './my-tables.js';

export function askAboutComputer(): void {
  openSheet(
    () => t('home.computer'),
    () => <ComputerForm />,
  );
}

function ComputerForm(): JSX.Element {
  const [computerStyle, setStyle] = useState<ComputerStyle>('balanced');
  const [onDevice, setOnDevice] = useState(STATIC_SITE || !navigator.onLine);
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});

  async function start(): Promise<void> {
    setState({ busy: true });
    const request: NewTable = { name: myName.value, computer: true, settings: { computerStyle } };
    let made = onDevice ? undefined : await server.create(request);
    // With the server out of reach, this device may still have what it needs.
    const local = !made || (!made.ok && made.code === 'offline');
    if (local)
      made = await import('../../local/local-lobby.js').then(
        (lobby) => lobby.startWithComputer(request),
        () => undefined,
      );
    if (made?.ok) go(`#/${local ? 'local' : 'table'}/${made.value.table}`);
    else setState({ problem: made && made.code !== 'offline' ? explain(made) : t('computer.needsDownload') });
  }

  return (
    <>
      <MyTables onlyComputer />
      <p>{t('computer.text')}</p>
      {language() !== 'en' && <p class="note">{t('refusal.computer-language')}</p>}
      <StyleChoice value={computerStyle} onChange={setStyle} />
      {!STATIC_SITE && (
        <Toggle label={t('computer.device')} note={t('computer.deviceNote')} value={onDevice} onChange={setOnDevice} />
      )}
      {state.problem && <Problem text={state.problem} />}
      <Button kind="primary" onClick={start}>
        {t(state.busy ? 'common.loading' : 'setup.deal')}
      </Button>
    </>
  );
}
