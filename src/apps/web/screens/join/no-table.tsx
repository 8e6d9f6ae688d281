import type { JSX } from 'preact';
import { Button } from '../../kit/button.js';
import { Cover } from '../../kit/cover.js';
import { orToast } from '../../kit/notices.js';
import { explain, t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';

/** Why a table does not open, and the way back if it was deleted. */
export default function NoTable({ session }: { session: TableSession }): JSX.Element {
  const failure = session.failure.value ?? { code: 'no-seat', reason: undefined };
  const deleted = failure.reason === 'deleted' || failure.reason === 'expired';
  const title = deleted ? 'table.deleted' : failure.code === 'no-seat' ? 'table.noSeat' : 'table.unreachable';
  return (
    <Cover title={t(title)} text={failure.code === 'offline' ? t('table.stillTrying') : explain(failure)}>
      {deleted && (
        <Button kind="primary" onClick={async () => (await orToast(session.api.restore())) && location.reload()}>
          {t('table.restore')}
        </Button>
      )}
      <Button href="#/" icon="home">
        {t('menu.home')}
      </Button>
    </Cover>
  );
}
