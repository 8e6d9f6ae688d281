import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/button.js';
import { Form, TextField } from '../../kit/fields.js';
import { Problem } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { explain, t } from '../../platform/language.js';
import { myName } from '../../platform/preferences.js';
import { go } from '../../platform/route.js';
import { server } from '../../platform/server.js';

export function askForCode(): void {
  openSheet(
    () => t('home.code'),
    () => <CodeForm />,
  );
}

/** An installed app has no address bar, so a whole link may be pasted here too. */
function CodeForm(): JSX.Element {
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState('');
  async function claim(): Promise<void> {
    const joined = await server.join(code, myName.value);
    if (joined.ok) go(`#/table/${joined.value.table}`);
    else setProblem(explain(joined));
  }
  return (
    <Form onSubmit={claim}>
      <p>{t('code.text')}</p>
      <TextField label={t('code.label')} value={code} maxLength={500} onChange={setCode} />
      {problem && <Problem text={problem} />}
      <Button kind="primary" submit disabled={!code.trim()}>
        {t('join.recover')}
      </Button>
    </Form>
  );
}
