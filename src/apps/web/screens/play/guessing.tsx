import type { JSX } from 'preact';
import { type Card, mayGuess, moveRefusal, partnerOf } from '../../../../core/engine/index.js';
import { Dock } from '../../game/dock.js';
import { withComputer } from '../../game/names.js';
import { currentClue, wordOn } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { confirm } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import { CorrectButton, Leftovers, type MoveProps, mayCorrect, PassButton } from './parts.js';

const PeekButton = lazy(() => import('./peek-button.js'), true);

interface GuessProps extends MoveProps {
  readonly picked: Card | undefined;
  /** This side's guess that is on its way, or being turned over. */
  readonly played: Card | undefined;
  guess(card: Card): void;
}

export function Guessing(props: GuessProps): JSX.Element {
  const { session, view, prompt, moment, lookUp, picked, played, guess } = props;
  const { game, side } = view;
  const clue = currentClue(game);
  const ending = session.waiting('stop').length > 0;
  const queued = session.status.value === 'offline';

  async function endTurn(): Promise<void> {
    const question = {
      title: t('guess.endTitle'),
      text: t('guess.endText', { word: wordOn(game, picked) }),
      action: t('guess.end'),
    };
    if (picked === undefined || (await confirm({ ...question, harmless: true })))
      await session.act(view, { type: 'stop' });
  }

  function aside(): JSX.Element {
    // On one phone the giver has no screen of their own to correct it on.
    const giver = session.shared?.across();
    const giverView = giver?.view.value;
    if (giver && giverView?.side && mayCorrect(game)) return <CorrectButton session={giver} view={giverView} />;
    if (clue) {
      return (
        <Button
          disabled={ending || played !== undefined || Boolean(moveRefusal(game, side, { type: 'stop' }))}
          onClick={endTurn}
        >
          {t('guess.end')}
        </Button>
      );
    }
    if (!withComputer(view) || !mayGuess(game, partnerOf(side))) return <PassButton {...props} />;
    return (
      <Button disabled={game.computerOpens} onClick={() => session.act(view, { type: 'computer-opens' })}>
        {t('guess.computerGoes')}
      </Button>
    );
  }

  // A move that waits is what the button shows, whatever has been tapped since.
  const waits = ending ? t('guess.end') : played !== undefined && wordOn(game, played);
  const label = waits
    ? t(queued ? 'guess.queued' : 'guess.played', { word: waits })
    : picked === undefined
      ? t('guess.pick')
      : t('guess.confirm', { word: wordOn(game, picked) });
  return (
    <Dock prompt={prompt} clue={clue} aside={aside()} moment={moment}>
      <Leftovers {...props} />
      <div class="line">
        {lookUp}
        {session.shared && <PeekButton peeking={session.shared.peeking} />}
        <Button
          kind="primary"
          class={`guess ${waits ? 'played' : ''}`}
          disabled={Boolean(waits) || picked === undefined}
          onClick={() => picked !== undefined && guess(picked)}
        >
          {label}
        </Button>
      </div>
    </Dock>
  );
}
