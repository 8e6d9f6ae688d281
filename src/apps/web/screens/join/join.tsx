import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Failure, TableApi } from '../../../../client/index.js';
import { openHelp } from '../../game/help/open-help.js';
import { Button } from '../../kit/button.js';
import { Cover } from '../../kit/cover.js';
import { Form, TextField } from '../../kit/fields.js';
import { Problem } from '../../kit/loading.js';
import { orToast } from '../../kit/notices.js';
import { explain, t } from '../../platform/language.js';
import { myName } from '../../platform/preferences.js';
import { isUnanswered, once } from '../../platform/requests.js';
import { go } from '../../platform/route.js';
import { server } from '../../platform/server.js';
import { keepFirstView } from '../../session/first-view.js';

/** A seat is claimed only by a tap, so that a chat app's preview of the link cannot use it up. */
export function Join({ ticket, recovery }: { ticket: string; recovery: boolean }): JSX.Element {
  const [table = ''] = ticket.split('.');
  const [name, setName] = useState(myName.peek());
  const [about, setAbout] = useState<{ from: string; kind: string | null }>();
  const [dead, setDead] = useState<Failure>();
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  const enter = (id = table): Promise<void> => go(`#/table/${id}`, true);

  useEffect(() => {
    let wanted = true;
    server.peek(ticket).then((peeked) => {
      if (!wanted) return;
      // For many pairs the invite in their chat stays the link to their table.
      if (peeked.ok && peeked.value.seated) enter(peeked.value.table);
      else if (peeked.ok && peeked.value.kind === 'watch') go(`#/watch/${ticket}`, true);
      else if (peeked.ok) setAbout(peeked.value);
      // It may be this browser that used it up, and never heard.
      else if (peeked.code === 'bad-invite' && isUnanswered(ticket)) join();
      else if (peeked.code === 'bad-invite' || peeked.code === 'no-seat') setDead(peeked);
      else setAbout({ from: '', kind: null });
    });
    return () => {
      wanted = false;
    };
  }, []);

  async function join(): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    const joined = await once(ticket, (id) => server.join(ticket, name, id));
    if (joined.ok) {
      myName.value = name.trim();
      keepFirstView(joined.value.view);
      await enter(joined.value.table);
    } else if (joined.code === 'already-seated') await enter();
    else if (joined.code === 'bad-invite') setDead(joined);
    else setState({ problem: explain(joined) });
  }

  async function restore(): Promise<void> {
    const byCookie = await new TableApi(server.transport, table).restore();
    if (byCookie.ok || (await orToast(new TableApi(server.transport, table, ticket).restore()))) location.reload();
  }

  if (dead) {
    return (
      <Cover
        title={t(dead.reason ? 'table.deleted' : 'join.usedTitle')}
        text={dead.reason || recovery ? explain(dead) : t('join.usedText')}
      >
        {dead.reason && (
          <Button kind="primary" onClick={restore}>
            {t('table.restore')}
          </Button>
        )}
        <Button icon="home" href="#/">
          {t('menu.home')}
        </Button>
      </Cover>
    );
  }
  const kind = about?.kind ?? (recovery ? 'recovery' : 'invite');
  const ownSeat = kind === 'recovery';
  const invitation = about?.from ? t('join.from', { name: about.from }) : t('join.title');
  return (
    <Cover
      title={kind === 'invite' ? invitation : t('join.recoverTitle')}
      text={t(ownSeat ? 'join.recoverText' : 'join.text')}
    >
      <Form onSubmit={join}>
        {/* No name is asked for until the invitation is known to be good. The button need not wait, or move. */}
        {kind === 'invite' && (
          <div style={{ visibility: about ? 'visible' : 'hidden' }}>
            <TextField label={t('name.label')} value={name} onChange={setName} />
          </div>
        )}
        {state.problem && <Problem text={state.problem} />}
        <Button kind="primary" submit>
          {t(state.busy ? 'common.sending' : ownSeat ? 'join.recover' : 'join.action')}
        </Button>
      </Form>
      <Button kind="quiet" icon="help" onClick={openHelp}>
        {t('menu.help')}
      </Button>
    </Cover>
  );
}
