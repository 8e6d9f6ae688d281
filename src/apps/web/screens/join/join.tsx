import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openHelp } from '../../game/help/open-help.js';
import { Button } from '../../kit/button.js';
import { Cover } from '../../kit/cover.js';
import { Form, TextField } from '../../kit/fields.js';
import { Problem } from '../../kit/loading.js';
import { toast } from '../../kit/toast.js';
import { explain, t } from '../../platform/language.js';
import { myName } from '../../platform/preferences.js';
import { go } from '../../platform/route.js';
import { server } from '../../platform/server.js';
import { keepFirstView } from '../../session/first-view.js';

/** A seat is claimed only by a tap, so that a chat app's preview of the link cannot use it up. */
export function Join({ ticket, ownSeat }: { ticket: string; ownSeat: boolean }): JSX.Element {
  const [table = ''] = ticket.split('.');
  const [name, setName] = useState(myName.peek());
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});

  // For many pairs the invite in their chat stays the link to their table.
  useEffect(() => {
    let wanted = true;
    server.tables().then((listed) => {
      if (wanted && listed.ok && listed.value.tables.some((each) => each.table === table)) enterAgain();
    });
    return () => {
      wanted = false;
    };
  }, []);

  function enterAgain(): void {
    go(`#/table/${table}`, true);
    toast(t('refusal.already-seated'));
  }

  async function join(): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    const joined = await server.join(ticket, name);
    if (joined.ok) {
      myName.value = name.trim();
      keepFirstView(joined.value.view);
      go(`#/table/${table}`, true);
    } else if (joined.code === 'already-seated') enterAgain();
    else setState({ problem: explain(joined) });
  }

  return (
    <Cover title={t(ownSeat ? 'join.recoverTitle' : 'join.title')} text={t(ownSeat ? 'join.recoverText' : 'join.text')}>
      <Form onSubmit={join}>
        {!ownSeat && <TextField label={t('name.label')} value={name} onChange={setName} />}
        {state.problem && <Problem text={state.problem} />}
        <Button kind="primary" submit>
          {t(state.busy ? 'common.sending' : ownSeat ? 'join.recover' : 'join.action')}
        </Button>
      </Form>
      <div class="actions">
        <Button kind="quiet" icon="help" onClick={openHelp}>
          {t('menu.help')}
        </Button>
        {state.problem && (
          <Button kind="quiet" icon="home" href="#/">
            {t('menu.home')}
          </Button>
        )}
      </div>
    </Cover>
  );
}
