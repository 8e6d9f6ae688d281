import type { JSX } from 'preact';
import { withComputer } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Select, Toggle } from '../../kit/fields.js';
import { orToast, toast } from '../../kit/notices.js';
import { Folder, Page } from '../../kit/page.js';
import { confirm } from '../../kit/sheet.js';
import { language, t } from '../../platform/language.js';
import { forgetTable } from '../../platform/remembered.js';
import { go } from '../../platform/route.js';
import { exportTable } from '../../session/alerts/keep-safe.js';
import { PushToggle } from '../../session/alerts/push.js';
import { NameField } from '../../session/name-field.js';
import { isRemote, type ScreenProps, useDetails } from '../../session/session.js';

const TIMERS = [
  [1, 'minute', 60],
  [2, 'minute', 120],
  [5, 'minute', 300],
  [1, 'hour', 3600],
  [1, 'day', 86_400],
] as const;

export default function Settings({ session, view }: ScreenProps): JSX.Element {
  useDetails(session);
  const remote = isRemote(session, view);
  const timers = TIMERS.map(([count, unit, seconds]) => ({
    value: String(seconds),
    label: count.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' }),
  }));
  const saving = session.pending.value.some(({ type }) => type !== 'rename');

  async function deleteTable(): Promise<void> {
    const isShared = (): boolean => remote && (session.latest.peek() ?? view).seats.length > 1;
    const shared = isShared();
    const text = t(shared ? 'options.deleteSharedText' : 'options.deleteText');
    if (
      !(await confirm({
        title: t('options.delete'),
        text,
        action: t(shared ? 'options.delete' : 'options.deleteForGood'),
      }))
    )
      return;
    // The partner may have left meanwhile, and with them the 30 days that were promised.
    if (shared && !isShared()) return deleteTable();
    if (!(await orToast(session.api.deleteTable()))) return;
    if (!shared) forgetTable(view.table);
    await go('#/', true);
    toast(t('options.deleted'));
  }

  return (
    <Page title={t('menu.options')} back={session.at('home')}>
      <Folder title={t('options.people')}>
        <NameField key={view.seat} session={session} view={view} />
        {session.shared && <small>{t('options.otherName')}</small>}
        <nav>
          {remote && (
            <Button kind="row" icon="people" href={session.at('players')}>
              {t('menu.players')}
            </Button>
          )}
          {session.keptOn === 'table' && (
            <Button kind="row" icon="phone" href={session.at('devices')}>
              {t('menu.devices')}
            </Button>
          )}
          {withComputer(view) && (
            <Button kind="row" icon="chip" href={session.at('lessons')}>
              {t('lessons.title')}
            </Button>
          )}
        </nav>
      </Folder>
      <Folder title={t('options.pace')}>
        {/* Each field shows what is stored, and a change shows as on its way until it is. */}
        <fieldset class="stack" aria-busy={saving}>
          {remote && <PushToggle session={session} view={view} />}
          <Select
            label={t('options.timer')}
            value={String(view.timer?.seconds ?? 0)}
            options={[{ value: '0', label: t('options.noTimer') }, ...timers]}
            onChange={(seconds) => session.act(view, { type: 'set-timer', seconds: Number(seconds) || null })}
          />
          <small role="status">{saving ? t('options.notSaved') : t('options.timerNote')}</small>
          {remote && (
            <Toggle
              label={t('options.quiet')}
              note={t('options.quietNote')}
              value={view.quiet ?? false}
              onChange={(on) => session.act(view, { type: 'quiet', on })}
            />
          )}
        </fieldset>
      </Folder>
      <Folder title={t('options.data')}>
        <p>{t('options.exportText')}</p>
        <Button icon="download" onClick={() => exportTable(session)}>
          {t('options.export')}
        </Button>
      </Folder>
      <Button kind="quiet" icon="bin" onClick={deleteTable}>
        {t('options.delete')}
      </Button>
    </Page>
  );
}
