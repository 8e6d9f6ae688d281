import type { JSX } from 'preact';
import { Button } from '../../kit/button.js';
import { Folder, Page } from '../../kit/page.js';
import { confirm } from '../../kit/sheet.js';
import { dateOf, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { showTicket } from '../../session/ticket-sheet.js';
import { WithDetails } from '../../session/with-details.js';

export default function Devices({ session, view }: ScreenProps): JSX.Element {
  async function revoke(device: string): Promise<void> {
    const action = t('devices.revoke');
    if (!(await confirm({ title: action, text: t('devices.revokeText'), action }))) return;
    await session.act(view, { type: 'revoke-device', device });
  }

  return (
    <Page title={t('menu.devices')} back={session.at('options')}>
      <Folder title={t('devices.add')}>
        <p>{t('devices.text')}</p>
        <div class="actions">
          <Button kind="primary" icon="key" onClick={() => showTicket(session, { kind: 'recovery' })}>
            {t('ticket.recovery')}
          </Button>
          <Button onClick={() => showTicket(session, { kind: 'pairing' })}>{t('ticket.pairing')}</Button>
        </div>
      </Folder>
      <Folder title={t('devices.list')}>
        <WithDetails session={session}>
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
        </WithDetails>
      </Folder>
    </Page>
  );
}
