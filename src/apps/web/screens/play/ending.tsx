import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { partnerOf, type Side } from '../../../../core/engine/index.js';
import { dailyStreak } from '../../../../core/progress/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { nearSide, playerNames, sideName } from '../../game/names.js';
import { Celebration } from '../../game/result/celebration.js';
import { resultOf } from '../../game/result/result.js';
import { ResultCard, ResultStamp, shareResult } from '../../game/result/result-card.js';
import { isCalm } from '../../game/reveals.js';
import { Button } from '../../kit/button.js';
import { Choice } from '../../kit/fields.js';
import { Notices } from '../../kit/notices.js';
import { useSettled } from '../../kit/settled.js';
import { install } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';
import { playAgain, stampScreen } from '../../session/start-game.js';

/** The buttons appear where "Guess" just was, and a second tap must not skip the result. */
const SETTLE_MS = 700;
/** Until the celebration or the assassin has had its moment. */
const DRAMA_MS = 2000;

interface EndingProps {
  readonly session: TableSession;
  readonly view: TableView;
  /** The game ended before the player's eyes. */
  readonly watched: boolean;
  readonly whose: Side | 'both';
  onWhose(whose: Side | 'both'): void;
}

export default function Ending({ session, view, watched, whose, onWhose }: EndingProps): JSX.Element {
  const { game, side } = view;
  useEffect(() => {
    // Someone who has played a whole game will be back, so the page now makes itself available offline.
    install();
    session.details.value = undefined;
    if (side) session.refreshDetails();
  }, []);
  const settled = useSettled(game.id, watched && !isCalm() ? DRAMA_MS : SETTLE_MS);
  const details = session.details.value;
  const progress = details?.ok ? details.value.progress : undefined;
  const streak =
    game.mode.kind === 'daily' ? dailyStreak(progress?.daily ?? null, game.mode.day) : progress?.tally.streak;
  const result = resultOf(game, playerNames(view), game.mode, streak);

  const near = nearSide(view);
  const faces = [
    { value: near, label: session.shared ? sideName(view, near) : t('end.mine') },
    { value: partnerOf(near), label: session.shared ? sideName(view, partnerOf(near)) : t('end.theirs') },
    { value: 'both' as const, label: t('end.both') },
  ];
  return (
    <>
      {watched && result.won && <Celebration />}
      <div class="headline mine ended">
        <div>
          <h2>
            <ResultStamp result={result} />
          </h2>
        </div>
        {side && <Choice<Side | 'both'> label={t('end.whose')} value={whose} options={faces} onChange={onWhose} />}
      </div>
      <section class={`dock mine ended ${settled ? '' : 'settling'}`}>
        <ResultCard result={result} />
        <Notices>{session.lingering.value && <p class="detail hint">{t('end.nextDealt')}</p>}</Notices>
        {side && (
          <div class="line">
            <Button kind="tool" icon="share" onClick={() => shareResult(result)}>
              {t('share.share')}
            </Button>
            <Button href={session.at(`games/${game.id}`)}>{t('debrief.title')}</Button>
            <Onward session={session} view={view} />
          </div>
        )}
      </section>
    </>
  );
}

/** The natural next step after a game. */
function Onward({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const stamp = stampScreen(view);
  // A partner who was quicker must not cost this player the stamp.
  if (session.lingering.value && !stamp) {
    return (
      <Button kind="primary" onClick={() => session.moveOn()}>
        {t('end.joinNext')}
      </Button>
    );
  }
  if (stamp || view.game.mode.kind === 'daily') {
    return (
      <Button kind="primary" href={session.at(stamp ?? 'home')}>
        {t(stamp ? 'end.toMap' : 'menu.table')}
      </Button>
    );
  }
  return (
    <Button kind="primary" onClick={() => playAgain(session, view)}>
      {t('end.again')}
    </Button>
  );
}
