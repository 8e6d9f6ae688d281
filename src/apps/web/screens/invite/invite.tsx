import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../client/index.js';
import { partnerOf } from '../../../../core/engine/index.js';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { Button } from '../../kit/button.js';
import { Answer } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { ShareLink } from '../../kit/sharing.js';
import { t } from '../../platform/language.js';
import { linkTo, server } from '../../platform/server.js';
import { firstInvite } from '../../session/first-invite.js';
import { NameField } from '../../session/name-field.js';
import { type ScreenProps, useDetails } from '../../session/session.js';

export default function Invite({ session, view, later }: ScreenProps & { later(): void }): JSX.Element {
  const details = useDetails(session);
  // Asked once here, since the invitation says who sent it. After that the name is in the settings.
  const [nameless] = useState(!view.seats.find(({ id }) => id === view.seat)?.name);
  const hasPast = details?.ok && details.value.progress.games + details.value.lists.length + view.game.log.length > 0;

  async function inviteLink(): Promise<Result<string>> {
    const invite = firstInvite(view.table);
    const peeked = invite.value ? await server.peek(invite.value) : undefined;
    if (!peeked || (peeked.ok && !peeked.value.kind)) {
      const made = await session.api.ticket({ kind: 'invite', side: partnerOf(view.side) });
      if (!made.ok) return made;
      invite.value = made.value.ticket;
    }
    return { ok: true, value: await linkTo(`#/join/${invite.value}`) };
  }

  return (
    <Page title={t('invite.title')} back={hasPast ? session.at('home') : '#/'}>
      {nameless && <NameField session={session} view={view} />}
      <Folder title={t('invite.folder')}>
        <p>{t('invite.text')}</p>
        <Answer ask={inviteLink}>{(url) => <ShareLink url={url} label={t('invite.link')} />}</Answer>
      </Folder>
      <div class="actions">
        <Button icon="sliders" href={session.at('new')}>
          {t('invite.options')}
        </Button>
        <Button icon="cards" href={session.at()} onClick={later}>
          {t('invite.seeBoard')}
        </Button>
      </div>
      {details?.ok && !hasPast && <small>{t('invite.expiry', { count: TABLE_LIMITS.unplayedDays })}</small>}
    </Page>
  );
}
