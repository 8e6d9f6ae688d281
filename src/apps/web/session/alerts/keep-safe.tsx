import type { Signal } from '@preact/signals';
import { Button } from '../../kit/button.js';
import { downloadJson } from '../../kit/download.js';
import { orToast } from '../../kit/notices.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../session.js';
import { showTicket } from '../ticket-sheet.js';

export async function exportTable({ api }: TableSession): Promise<void> {
  const file = await orToast(api.exportTable());
  if (file) downloadJson(`duet-table-${new Date().toISOString().slice(0, 10)}.json`, file);
}

/** Whether the browser may erase the tables on this device, as Safari does after a week without a visit. */
export async function mayBeErased(): Promise<boolean> {
  return !(await navigator.storage?.persist?.().catch(() => false));
}

/** A table is held by a cookie or by the browser's storage, and both can go. This offers the way to keep it. */
export async function offerToKeep(session: TableSession, offer: Signal<string>): Promise<void> {
  await session.refreshDetails();
  const details = session.details.peek();
  const onServer = session.keptOn === 'table';
  // It stays due while the server is out of reach, or if the player has left the table meanwhile.
  if (!details?.ok || session.status.peek() === 'closed' || offer.peek() === 'made') return;
  offer.value = 'made';
  if (onServer ? details.value.recoveryLink : !(await mayBeErased())) return;
  const keep = (): Promise<void> => (onServer ? showTicket(session, { kind: 'recovery' }) : exportTable(session));
  openSheet(
    () => t('keep.title'),
    (close) => (
      <>
        <p>{t(onServer ? 'keep.cookie' : 'keep.device')}</p>
        <div class="actions">
          <Button onClick={close}>{t('common.notNow')}</Button>
          <Button kind="primary" onClick={() => Promise.resolve(close()).then(keep)}>
            {t(onServer ? 'keep.send' : 'options.export')}
          </Button>
        </div>
      </>
    ),
    { unasked: true },
  );
}
