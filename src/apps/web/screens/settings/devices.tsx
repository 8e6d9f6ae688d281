import type { JSX } from 'preact';
import { Button } from '../../kit/button.js';
import { Answer } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { confirm } from '../../kit/sheet.js';
import { dateOf, t } from '../../platform/language.js';
import { firstInvite } from '../../session/first-invite.js';
import type { ScreenProps } from '../../session/session.js';
import { showTicket } from '../../session/ticket-sheet.js';

export default function Devices({ session, view }: ScreenProps): JSX.Element {
  async function revoke(device: string): Promise<void> {
    const action = t('devices.revoke');
    if (!(await confirm({ title: action, text: t('devices.revokeText'), action }))) return;
    // A revocation also ends this seat's open invites.
    if (await session.act({ type: 'revoke-device', device })) firstInvite(view.table).value = '';
  }

  return (
    <Page title={t('menu.devices')} back={session.at()}>
      <Folder title={t('devices.add')}>
        <p>{t('devices.text')}</p>
        <div class="actions">
          <Button kind="primary" icon="key" onClick={() => showTicket(session, { kind: 'recovery' })}>
            {t('ticket.recovery')}
          </Button>
          <Button onClick={() => showTicket(session, { kind: 'pairing' })}>{t('ticket.pairing')}</Button>
        </div>
        <small>{t('devices.renewNote')}</small>
      </Folder>
      <Folder title={t('devices.list')}>
        <Answer ask={() => session.api.details()} watch={[view.revision]}>
          {({ devices }) => (
            <ul class="ruled">
              {devices.map(({ id, label, since, current }) => (
                <li key={id} class="spread">
                  <span>
                    <b>{label || t('devices.unknown')}</b>
                    <small>{current ? t('devices.current') : t('devices.since', { date: dateOf(since) })}</small>
                  </span>
                  {!current && <Button onClick={() => revoke(id)}>{t('devices.revoke')}</Button>}
                </li>
              ))}
            </ul>
          )}
        </Answer>
      </Folder>
    </Page>
  );
}
