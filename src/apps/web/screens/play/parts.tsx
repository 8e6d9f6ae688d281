import type { ComponentChildren, JSX } from 'preact';
import { moveRefusal, type SeatView, sidesToMove } from '../../../../core/engine/index.js';
import type { Prompt } from '../../game/dock.js';
import { leftoversOf } from '../../game/leftovers.js';
import { opposite } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { confirm, openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import { REACTIONS } from '../../session/chat/open-chat.js';
import { isRemote, type ScreenProps, type TableSession } from '../../session/session.js';

/** What each of the docks is given: for giving a clue, for guessing and for waiting. */
export interface MoveProps extends ScreenProps {
  readonly prompt: Prompt;
  readonly moment: string;
  /** The button for the meaning of a word. */
  readonly lookUp: ComponentChildren;
}

export const Correction = lazy(() => import('./correction.js'));

const QUICK_REACTIONS = REACTIONS.slice(0, 3);
/** More than this would take over two lines at full size. */
const MANY_LETTERS = 48;

export function sendingLabel(session: TableSession): string {
  return t(session.status.value === 'offline' ? 'common.queued' : 'common.sending');
}

/** The partner's unfinished clues, and beside them the penalty while there is a clue to call it on. */
export function Leftovers({ session, view }: ScreenProps): JSX.Element {
  const { game, side } = view;
  const leftovers = leftoversOf(game, side);
  const letters = leftovers.map(({ word }) => `${word} 0/0 `).join('').length;

  async function callPenalty(): Promise<void> {
    const text = t(game.turnsLeft > 1 ? 'penalty.text' : 'penalty.lastToken');
    if (await confirm({ title: t('penalty.call'), text, action: t('penalty.confirm') }))
      await session.act(view, { type: 'penalty' });
  }

  return (
    <div class="line">
      <p class={`leftovers ${letters > MANY_LETTERS ? 'many' : ''}`}>
        {leftovers.length > 0 && <span class="lead">{t('leftovers.label')}</span>}
        {leftovers.map(({ turn, word, found, count }) => (
          <span key={turn}>
            <bdi>{word || t('leftovers.spoken', { number: turn + 1 })}</bdi>{' '}
            <span aria-hidden="true">
              {found}/{count}
            </span>
            <span class="unseen">{t('leftovers.found', { found, count })}</span>
          </span>
        ))}
      </p>
      {game.phase === 'guess' && (
        <Button
          kind="tool"
          icon="flag"
          disabled={Boolean(moveRefusal(game, side, { type: 'penalty' }))}
          onClick={callPenalty}
        >
          {t('penalty.stamp')}
        </Button>
      )}
    </div>
  );
}

export function mayCorrect({ phase, log }: SeatView): boolean {
  const turn = log.at(-1);
  return phase === 'guess' && turn?.guesses.length === 0 && !turn.penalty;
}

/** `session` and `view` are those of whoever gave the clue. */
export function CorrectButton({ session, view }: ScreenProps): JSX.Element {
  const correct = (): unknown =>
    openSheet(
      () => t('clue.correctTitle'),
      (close) => <Correction session={session} view={view} close={close} />,
    );
  return (
    <Button kind="tool" icon="pencil" onClick={correct}>
      {t('clue.correct')}
    </Button>
  );
}

/** Between turns only: during one, even a face would be a hint. */
export function Reactions({ session, view }: ScreenProps): JSX.Element | null {
  const { phase, log } = view.game;
  if (phase !== 'clue' || log.length === 0 || view.quiet || !isRemote(session, view) || opposite(view).length === 0)
    return null;
  return (
    <fieldset class="quick-reactions" aria-label={t('chat.react')}>
      {QUICK_REACTIONS.map((text) => (
        <Button key={text} kind="quiet" onClick={() => session.act(view, { type: 'say', to: 'table', text })}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

/** On one device, when either of the two may move. */
export function PassButton({ session: { shared }, view }: ScreenProps): JSX.Element | null {
  return shared && sidesToMove(view.game).length > 1 ? <Button onClick={shared.pass}>{t('device.pass')}</Button> : null;
}
