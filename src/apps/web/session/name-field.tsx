import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../kit/button.js';
import { Form, TextField } from '../kit/fields.js';
import { t } from '../platform/language.js';
import { myName } from '../platform/preferences.js';
import type { ScreenProps } from './session.js';

export function NameField({ session, view }: ScreenProps): JSX.Element {
  const saved = view.seats.find(({ id }) => id === view.seat)?.name ?? '';
  const [name, setName] = useState(saved);
  const unsaved = useRef<string>(null);
  function save(): void {
    const typed = unsaved.current;
    if (typed === null) return;
    unsaved.current = null;
    if (!session.shared) myName.value = typed.trim();
    session.act(view, { type: 'rename', name: typed });
  }
  // The partner's arrival takes this field away, perhaps in mid-word.
  useLayoutEffect(() => save, []);
  function change(typed: string): void {
    unsaved.current = typed;
    setName(typed);
  }
  const sending = session.waiting('rename').length > 0;
  return (
    <Form class="spread with-button" onSubmit={save}>
      <TextField label={t('name.label')} value={name} onChange={change} onBlur={save} />
      {(sending || unsaved.current !== null) && (
        <Button submit disabled={sending}>
          {t(sending ? 'common.sending' : 'common.save')}
        </Button>
      )}
    </Form>
  );
}
