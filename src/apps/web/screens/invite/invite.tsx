import type { JSX } from 'preact';
import type { Result } from '../../../../client/index.js';
import { partnerOf } from '../../../../core/engine/index.js';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { TurnChoice } from '../../game/rules-form.js';
import { Button } from '../../kit/button.js';
import { Answer } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { ShareLink } from '../../kit/sharing.js';
import { t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { linkTo } from '../../platform/server.js';
import { firstInvite } from '../../session/first-invite.js';
import { NameField } from '../../session/name-field.js';
import type { ScreenProps } from '../../session/session.js';

export default function Invite({ session, view, later }: ScreenProps & { later(): void }): JSX.Element {
  const { rules, log, mode } = view.game;

  async function inviteLink(): Promise<Result<string>> {
    const invite = firstInvite(view.table);
    if (!invite.value) {
      const made = await session.api.ticket({ kind: 'invite', side: partnerOf(view.side) });
      if (!made.ok) return made;
      invite.value = made.value.ticket;
    }
    return { ok: true, value: await linkTo(`#/join/${invite.value}`) };
  }

  function seeBoard(): void {
    later();
    go(session.at());
  }

  return (
    <Page title={t('invite.title')}>
      <Folder title={t('invite.folder')}>
        <p>{t('invite.text')}</p>
        <Answer ask={inviteLink}>{(url) => <ShareLink url={url} label={t('invite.link')} />}</Answer>
      </Folder>
      <NameField session={session} view={view} />
      {log.length === 0 && mode.kind === 'single' && (
        <TurnChoice
          rules={rules}
          onChange={(chosen) => session.act({ type: 'new-game', settings: { rules: chosen } })}
        />
      )}
      <div class="actions">
        <Button icon="sliders" href={session.at('new')}>
          {t('invite.options')}
        </Button>
        <Button icon="cards" onClick={seeBoard}>
          {t('invite.seeBoard')}
        </Button>
      </div>
      <small>{t('invite.expiry', { count: TABLE_LIMITS.unplayedDays })}</small>
    </Page>
  );
}
