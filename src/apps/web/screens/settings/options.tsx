import type { JSX } from 'preact';
import { Button } from '../../kit/button.js';
import { downloadJson } from '../../kit/download.js';
import { Select, Toggle } from '../../kit/fields.js';
import { Folder, Page } from '../../kit/page.js';
import { confirm } from '../../kit/sheet.js';
import { orToast, toast } from '../../kit/toast.js';
import { language, t } from '../../platform/language.js';
import { forgetTable } from '../../platform/remembered.js';
import { go } from '../../platform/route.js';
import { PushToggle } from '../../session/alerts/push.js';
import { NameField } from '../../session/name-field.js';
import type { ScreenProps } from '../../session/session.js';
import { isRemote } from '../../session/session.js';

const TIMERS = [
  [1, 'minute', 60],
  [2, 'minute', 120],
  [5, 'minute', 300],
  [1, 'hour', 3600],
  [1, 'day', 86_400],
] as const;

export default function Options({ session, view }: ScreenProps): JSX.Element {
  const remote = isRemote(session, view);
  const timers = TIMERS.map(([count, unit, seconds]) => ({
    value: String(seconds),
    label: count.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' }),
  }));

  async function exportTable(): Promise<void> {
    const file = await orToast(session.api.exportTable());
    if (file) downloadJson(`duet-table-${new Date().toISOString().slice(0, 10)}.json`, file);
  }

  async function deleteTable(): Promise<void> {
    if (
      !(await confirm({
        title: t('options.delete'),
        text: t('options.deleteText'),
        action: t('options.deleteForGood'),
      }))
    )
      return;
    if (!(await orToast(session.api.deleteTable()))) return;
    forgetTable(view.table);
    go('#/', true);
    toast(t('options.deleted'));
  }

  return (
    <Page title={t('menu.options')} back={session.at()}>
      <NameField session={session} view={view} />
      <Folder title={t('options.pace')}>
        {remote && <PushToggle session={session} />}
        <Select
          label={t('options.timer')}
          value={String(view.timer?.seconds ?? 0)}
          options={[{ value: '0', label: t('options.noTimer') }, ...timers]}
          onChange={(seconds) => session.act({ type: 'set-timer', seconds: Number(seconds) || null })}
        />
        <small>{t('options.timerNote')}</small>
        {remote && (
          <Toggle
            label={t('options.quiet')}
            note={t('options.quietNote')}
            value={view.quiet ?? false}
            onChange={(on) => session.act({ type: 'quiet', on })}
          />
        )}
      </Folder>
      <Folder title={t('options.data')}>
        <p>{t('options.exportText')}</p>
        <div class="actions">
          <Button icon="download" onClick={exportTable}>
            {t('options.export')}
          </Button>
          <Button icon="bin" onClick={deleteTable}>
            {t('options.delete')}
          </Button>
        </div>
      </Folder>
    </Page>
  );
}
