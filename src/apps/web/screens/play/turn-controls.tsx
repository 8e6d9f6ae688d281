import type { ComponentChildren, JSX } from 'preact';
import { type Card, mayGuess, moveRefusal, type SeatView } from '../../../../core/engine/index.js';
import { ClueSlip } from '../../game/dock.js';
import { awaitsDeal, opposite } from '../../game/names.js';
import { currentClue, wordOn } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { confirm } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';

const PushOffer = lazy(() => import('../../session/alerts/push.js'), true);

interface TurnProps extends ScreenProps {
  readonly picked: Card | undefined;
  readonly tools: ComponentChildren;
  guess(card: Card): Promise<void>;
}

/** The controls of a player who is guessing, or waiting for the partner. */
export function TurnControls({ session, view, picked, tools, guess }: TurnProps): JSX.Element {
  const { game, side } = view;
  const clue = currentClue(game);

  async function callPenalty(): Promise<void> {
    const text = t(game.turnsLeft > 1 ? 'penalty.text' : 'penalty.lastToken');
    // The question may have stood open while the turn ended.
    const sameTurn = (): boolean =>
      session.latest.value?.game.id === game.id && session.latest.value.game.turn === game.turn;
    if ((await confirm({ title: t('penalty.call'), text, action: t('penalty.confirm') })) && sameTurn())
      await session.act({ type: 'penalty' });
  }

  const mayCall = !moveRefusal(game, side, { type: 'penalty' });
  const legal = picked !== undefined && !moveRefusal(game, side, { type: 'guess', card: picked });
  return (
    <div class="controls">
      <div class="line">
        {clue && <ClueSlip clue={clue} />}
        {game.phase === 'sudden-death' && mayGuess(game, side) && <PastClues game={game} />}
        {tools}
        {mayCall && picked === undefined && <Button icon="flag" label={t('penalty.call')} onClick={callPenalty} />}
      </div>
      <div class="line">
        {mayGuess(game, side) ? (
          <>
            {clue && (
              <Button
                class="narrow"
                disabled={Boolean(moveRefusal(game, side, { type: 'stop' }))}
                onClick={() => session.act({ type: 'stop' })}
              >
                {t('guess.stop')}
              </Button>
            )}
            <Button kind="primary" disabled={!legal} onClick={() => legal && guess(picked)}>
              {legal ? t('guess.confirm', { word: wordOn(game, picked) }) : t('guess.pick')}
            </Button>
          </>
        ) : (
          <WhileWaiting session={session} view={view} />
        )}
      </div>
    </div>
  );
}

/** In sudden death these are all there is to go by. The log has those that do not fit. */
function PastClues({ game }: { game: SeatView }): JSX.Element {
  const clues = game.log.flatMap(({ clue }) => (clue?.word && clue.giver !== game.side ? clue : []));
  return (
    <p class="chips past-clues">
      {clues.reverse().map(({ word, count }, index) => (
        <span key={index} class="chip">
          <bdi>{word}</bdi> {count}
        </span>
      ))}
    </p>
  );
}

function WhileWaiting({ session, view }: ScreenProps): JSX.Element | null {
  const others = opposite(view);
  if (awaitsDeal(view)) {
    return (
      <Button kind="primary" href={session.at('new')}>
        {t('menu.newGame')}
      </Button>
    );
  }
  if (others.length > 0)
    return session.keptOn === 'table' && !others.some(({ online }) => online) ? <PushOffer session={session} /> : null;
  return (
    <Button kind="primary" href={session.at('invite')}>
      {t('invite.title')}
    </Button>
  );
}
