import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../client/index.js';
import type { Created } from '../../../protocol/replies.js';
import { Button } from '../kit/button.js';
import { Form, TextField } from '../kit/fields.js';
import { Problem } from '../kit/loading.js';
import { openSheet } from '../kit/sheet.js';
import { t } from '../platform/language.js';
import { doorCode } from '../platform/preferences.js';
import { once } from '../platform/requests.js';
import { firstInvite } from './first-invite.js';

/** Makes one table on the server however often it is tried, and asks for the door code if the server wants one. */
export async function throughDoor(
  purpose: string,
  make: (pass: { id: string; doorCode?: string }) => Promise<Result<Created>>,
): Promise<Result<Created>> {
  for (let wrong = false; ; wrong = true) {
    const made = await once(purpose, (id) => make({ id, doorCode: doorCode.peek() || undefined }));
    if (made.ok) firstInvite(made.value.table).value = made.value.invite ?? '';
    const typed = !made.ok && made.code === 'door-code' && (await askForCode(wrong));
    if (!typed) return made;
    doorCode.value = typed;
  }
}

function askForCode(wrong: boolean): Promise<string> {
  return new Promise((resolve) => {
    function DoorForm({ close }: { close(): void }): JSX.Element {
      const [code, setCode] = useState('');
      function submit(): void {
        resolve(code.trim());
        close();
      }
      return (
        <Form onSubmit={submit}>
          <p>{t('door.text')}</p>
          <TextField label={t('door.title')} value={code} maxLength={200} onChange={setCode} />
          {wrong && <Problem text={t('door.wrong')} />}
          <Button kind="primary" submit disabled={!code.trim()}>
            {t('learn.next')}
          </Button>
        </Form>
      );
    }
    openSheet(
      () => t('door.title'),
      (close) => <DoorForm close={close} />,
      { onClose: () => resolve('') },
    );
  });
}
