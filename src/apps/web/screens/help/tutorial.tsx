import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Card, isOver, mayGuess, viewFor } from '../../../../core/engine/index.js';
import { replay } from '../../../../core/replay/index.js';
import { Board, focusBoard } from '../../game/board/board.js';
import { looksOf, toggled } from '../../game/board/looks.js';
import { Meters } from '../../game/board/meters.js';
import { ClueSlip, Dock } from '../../game/dock.js';
import { type LessonClue, lessonRecord, STEPS } from '../../game/help/lesson.js';
import { currentClue } from '../../game/story.js';
import { Verdict } from '../../game/verdict.js';
import { Button } from '../../kit/button.js';
import { toast } from '../../kit/toast.js';
import { language, t } from '../../platform/language.js';
import { cameFrom } from '../../platform/route.js';

const PACE_MS = 900;
const FAST_PACE_MS = 160;

/** The guided first game: a fixed board, a scripted partner, and one thing to do at a time. */
export default function Tutorial(): JSX.Element {
  const [taken, setTaken] = useState(0);
  const [shown, setShown] = useState(0);
  const [selected, setSelected] = useState<readonly Card[]>([]);
  const due = STEPS.slice(0, taken).flatMap(({ moves }) => moves).length;
  const playing = shown < due;
  const skipping = STEPS[taken - 1]?.name === 'skip';
  useEffect(() => {
    if (!playing && taken > 0) focusBoard();
    const timer = playing ? setTimeout(() => setShown(shown + 1), skipping ? FAST_PACE_MS : PACE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown, taken]);

  const exit = /^#\/(join|table|local)\//.test(cameFrom.value) ? cameFrom.value : '#/';
  const words = t('learn.words').split(' ');
  const game = viewFor(replay(lessonRecord(words, shown)).state, 'a');
  const step = playing ? undefined : STEPS[taken];
  const [word = '', other = ''] = step?.cards.map((card) => words[card]) ?? [];
  const played = currentClue(game);
  const clue = step?.gives ? { word: step.gives, count: step.cards.length } : played;
  const clueText = clue?.word ? t(`learn.${clue.word as LessonClue}`).toUpperCase() : '…';

  function pick(card: Card): void {
    if (step?.cards.includes(card)) setSelected(toggled(selected, card));
    else if (step?.cards.length) toast(`${t('guess.pick')}: ${step.cards.map((each) => words[each]).join(', ')}`);
  }

  function take(): void {
    setShown(shown + Math.min(1, step?.moves.length ?? 0));
    setTaken(taken + 1);
    setSelected([]);
  }

  const action = step?.gives ? t('clue.give') : word ? t('guess.confirm', { word }) : t('learn.next');
  const prompt = step
    ? {
        title: t(`learn.${step.name}`),
        detail: t(`learn.${step.name}.text`, { word, other, clue: clueText }),
        mine: true,
      }
    : { title: t(skipping ? 'learn.skip' : 'learn.partner'), detail: '' };
  return (
    <main class="play">
      <header class="bar">
        <Button kind="quiet" icon="close" label={t('common.close')} href={exit} />
        <h1 class="who">
          <b>{t('home.learn')}</b>
          <small>{t('learn.step', { number: Math.min(taken + 1, STEPS.length), total: STEPS.length })}</small>
        </h1>
      </header>
      <Meters game={game} />
      <Board
        looks={looksOf(game, 'a', game.key ?? { a: game.face })}
        names={{ far: t('name.partner') }}
        language={language()}
        muted={mayGuess(game, 'a')}
        selected={selected}
        beckoning={step?.cards}
        onPick={pick}
      />
      {isOver(game) ? (
        <section class="dock">
          <Verdict game={game} />
          <div class="controls">
            <small>{t('learn.done')}</small>
            <Button kind="primary" href={exit}>
              {t('learn.play')}
            </Button>
          </div>
        </section>
      ) : (
        <Dock prompt={prompt}>
          <div class="line">
            {clue && <ClueSlip key={clueText} clue={{ giver: 'a', word: clueText, count: clue.count }} />}
            {step && (
              <Button kind="primary" disabled={selected.length < step.cards.length} onClick={take}>
                {action}
              </Button>
            )}
          </div>
        </Dock>
      )}
    </main>
  );
}
