import type { JSX } from 'preact';
import { TABLE_LIMITS } from '../../../../core/table/limits.js';
import { Dock } from '../../game/dock.js';
import { opposite, partnerName } from '../../game/names.js';
import { currentClue } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { toast } from '../../kit/notices.js';
import { t } from '../../platform/language.js';
import { isRemote } from '../../session/session.js';
import { ClueWord } from './clue-fields.js';
import { draftOf } from './notes.js';
import { CorrectButton, Leftovers, type MoveProps, mayCorrect, Reactions } from './parts.js';

const PushOffer = lazy(() => import('../../session/alerts/push.js'), true);

/** While the partner thinks or guesses. */
export function Waiting(props: MoveProps): JSX.Element {
  const { session, view, prompt, moment, lookUp } = props;
  const { game, side } = view;
  const [draft, setDraft] = draftOf(view);
  const clue = currentClue(game);
  const others = opposite(view);
  const away = isRemote(session, view) && others.length > 0 && others.every((seat) => !seat.online || seat.away);
  const nudgedLately = Math.abs(Date.now() - (view.nudges?.[side] ?? 0)) < TABLE_LIMITS.nudgeHours * 3_600_000;
  const givesAgain = game.phase !== 'sudden-death' && !game.finished.includes(side);

  async function nudge(): Promise<void> {
    if (await session.act(view, { type: 'nudge' })) toast(t('nudge.sent', { name: partnerName(view) }));
  }

  const aside = mayCorrect(game) ? <CorrectButton session={session} view={view} /> : <Reactions {...props} />;
  return (
    <Dock prompt={prompt} clue={clue} aside={aside} moment={moment}>
      <Leftovers {...props} />
      <div class="line">
        {lookUp}
        {others.length === 0 ? (
          <Button kind="primary" href={session.at('invite')}>
            {t('invite.title')}
          </Button>
        ) : (
          givesAgain && <ClueWord draft={draft} setDraft={setDraft} language={game.language} label={t('clue.draft')} />
        )}
        {away && (
          <Button kind="tool" icon="clock" disabled={nudgedLately} onClick={nudge}>
            {t('nudge.action')}
          </Button>
        )}
        {away && <PushOffer session={session} view={view} />}
      </div>
    </Dock>
  );
}
