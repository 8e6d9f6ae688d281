import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../client/index.js';
import { partnerOf } from '../../../core/engine/index.js';
import { TABLE_LIMITS } from '../../../core/table/limits.js';
import { Button } from '../kit/button.js';
import { TextField } from '../kit/fields.js';
import { Answer } from '../kit/loading.js';
import { Folder, Page } from '../kit/page.js';
import { ShareLink } from '../kit/sharing.js';
import { t } from '../language/language.js';
import { myName } from '../preferences.js';
import { go } from '../route.js';
import { linkTo } from '../server.js';
import { TurnChoice } from '../setup/rules-form.js';
import { firstInvite } from './first-invite.js';
import type { ScreenProps } from './table.js';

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

export function NameField({ session, view }: ScreenProps): JSX.Element {
  const [name, setName] = useState(view.seats.find(({ id }) => id === view.seat)?.name ?? '');
  const unsaved = useRef<string>(null);
  function save(): void {
    const typed = unsaved.current;
    if (typed === null) return;
    unsaved.current = null;
    if (!session.shared) myName.value = typed.trim();
    session.act({ type: 'rename', name: typed });
  }
  // The partner's arrival takes this field away, perhaps in mid-word.
  useLayoutEffect(() => save, []);
  function change(typed: string): void {
    unsaved.current = typed;
    setName(typed);
  }
  return <TextField label={t('name.label')} value={name} onChange={change} onDone={save} />;
}
