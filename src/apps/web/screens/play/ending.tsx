import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../../../core/table/index.js';
import { partnerName } from '../../game/names.js';
import { Verdict } from '../../game/verdict.js';
import { Button } from '../../kit/button.js';
import { toast } from '../../kit/toast.js';
import { explain, t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';

const SETTLE_MS = 700;

export function Ending({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  // Someone who has played a whole game will be back, so the page now makes itself available offline.
  useEffect(() => void import('../../platform/install.js').then(({ install }) => install()).catch(() => {}), []);
  // The buttons appear where "Guess" just was, and a second tap must not skip the result.
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class={`dock ${settled ? '' : 'settling'}`}>
      <Verdict game={view.game} />
      {view.side ? (
        <div class="controls">
          <small>{session.lingering.value ? t('end.nextDealt') : t('end.legend', { name: partnerName(view) })}</small>
          <div class="line">
            <Button href={session.at(`games/${view.game.id}`)}>{t('debrief.title')}</Button>
            <Onward session={session} view={view} />
          </div>
        </div>
      ) : (
        view.seat && <p>{t('prompt.nextDeal')}</p>
      )}
    </section>
  );
}

/** The natural next step after a game. */
function Onward({ session, view: { game } }: { session: TableSession; view: TableView }): JSX.Element {
  const { mode, phase } = game;
  if (session.lingering.value) {
    return (
      <Button kind="primary" onClick={() => session.moveOn()}>
        {t('end.joinNext')}
      </Button>
    );
  }
  if (mode.kind === 'daily' || (mode.kind === 'mission' && phase === 'won')) {
    return (
      <Button kind="primary" href={session.at(mode.kind === 'daily' ? 'daily' : 'campaign')}>
        {t(mode.kind === 'daily' ? 'end.toDaily' : 'end.toMap')}
      </Button>
    );
  }
  async function again(): Promise<void> {
    const result = await session.send({ type: 'new-game', mode });
    // When both tap at once, one deal is all that either wanted.
    if (!result.ok && result.code !== 'stale-game') toast(explain(result));
  }
  return (
    <Button kind="primary" onClick={again}>
      {t('end.again')}
    </Button>
  );
}
