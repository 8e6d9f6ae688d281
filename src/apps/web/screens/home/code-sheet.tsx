import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../client/index.js';
import type { Seated } from '../../../../protocol/replies.js';
import { readDeckCode } from '../../game/deck-code.js';
import { Button } from '../../kit/button.js';
import { Form, TextField } from '../../kit/fields.js';
import { Problem } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { explain, t } from '../../platform/language.js';
import { doorCode, myName } from '../../platform/preferences.js';
import { once } from '../../platform/requests.js';
import { go } from '../../platform/route.js';
import { server, serverInfo } from '../../platform/server.js';
import { firstTable } from '../../session/new-table.js';

/** A shared game's link is long. */
const MAX_LENGTH = 20_000;
const MAX_CODE_LENGTH = 200;
const LINK = /(https?:\/\/[^\s#]+)?(#\/(join|recover|watch|table|local|replay|box|door)\/[^\s<>"]*[\w-])/;
/** These need no server, so they open here wherever they were made. */
const SELF_CONTAINED = ['replay', 'box'];
const TICKET = /[0-9a-z]{12}\.[0-9a-z]{28}/;

export function askForCode(): void {
  openSheet(
    () => t('home.code'),
    () => <CodeForm />,
  );
}

/** A short code is for pairing, or else it may be the door code, which starts a table. */
async function redeem(code: string): Promise<Result<Seated>> {
  const joined = await once(code, (id) => server.join(code, myName.value, id));
  const info = await serverInfo();
  if (joined.ok || joined.code !== 'bad-invite' || !info.ok || !info.value.doorCode) return joined;
  const request = await firstTable(serverInfo);
  const made = await once(`door ${code}`, (id) => server.create({ ...request, id, doorCode: code }));
  if (made.ok) doorCode.value = code;
  return made.ok || made.code !== 'door-code' ? made : joined;
}

/** An installed app has no address bar, so any of our links may be pasted here too, alone or inside a message. */
function CodeForm(): JSX.Element {
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState('');
  const [elsewhere, setElsewhere] = useState('');

  async function open(): Promise<void> {
    const [link, address, route, kind = ''] = LINK.exec(code) ?? [];
    const [ticket] = TICKET.exec(code) ?? [];
    // A seat is on the server that made its link. This one may be that server under another name.
    const foreign =
      link && address && !`${address}/`.startsWith(`${location.origin}/`) && !SELF_CONTAINED.includes(kind);
    if (foreign && (STATIC_SITE || !ticket || !(await server.peek(ticket)).ok)) return setElsewhere(link);
    if (route) return go(route);
    if (ticket) return go(`#/join/${ticket}`);
    if (readDeckCode(code)) return go(`#/box/${code.replace(/\s/g, '')}`);

    const joined = STATIC_SITE ? undefined : await redeem(code.trim().slice(0, MAX_CODE_LENGTH));
    if (joined?.ok) return go(`#/table/${joined.value.table}`);
    setProblem(explain(joined ?? { code: 'bad-invite' }));
  }

  function change(typed: string): void {
    setCode(typed);
    setProblem('');
    setElsewhere('');
  }

  return (
    <Form onSubmit={open}>
      <p>{t('code.text')}</p>
      <TextField label={t('code.label')} value={code} maxLength={MAX_LENGTH} onChange={change} />
      {problem && <Problem text={problem} />}
      {elsewhere && (
        <p class="note">
          {t('code.elsewhere')} <a href={elsewhere}>{elsewhere.split('/')[2]}</a>
        </p>
      )}
      <Button kind="primary" submit disabled={!code.trim()}>
        {t('code.open')}
      </Button>
    </Form>
  );
}
