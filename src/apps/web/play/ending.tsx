import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AGENTS_IN_ALL, type BoardView } from '../../../core/engine/index.js';
import type { TableView } from '../../../core/table/index.js';
import { Button } from '../kit/button.js';
import { toast } from '../kit/toast.js';
import { explain, t } from '../language/language.js';
import { partnerName } from '../table/names.js';
import type { TableSession } from '../table/session.js';
import { endingOf } from './story.js';

const SETTLE_MS = 700;

export function Verdict({ game }: { game: BoardView }): JSX.Element {
  const { score, grade, found } = game;
  return (
    <div class="verdict" role="status">
      <div class="spread">
        <h2>
          <span class={`stamp ${grade ? 'good' : ''}`}>{t(grade ? 'end.wonStamp' : 'end.lostStamp')}</span>
        </h2>
        <b>
          {grade ? t('end.score', { score: score ?? 0 }) : t('bank.found', { found, total: AGENTS_IN_ALL })}
          {grade && <small>{t(`grade.${grade}`)}</small>}
        </b>
      </div>
      <p>{endingOf(game)}</p>
    </div>
  );
}

export function Ending({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  // Someone who has played a whole game will be back, so the page now makes itself available offline.
  useEffect(() => void import('../offline/install.js').then(({ install }) => install()).catch(() => {}), []);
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
