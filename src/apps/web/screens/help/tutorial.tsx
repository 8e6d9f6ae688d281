import './tutorial.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Card, isOver, mayGuess, type SeatView, viewFor } from '../../../../core/engine/index.js';
import { replay } from '../../../../core/replay/index.js';
import { Board, focusBoard } from '../../game/board/board.js';
import { finalLooks, looksOf, toggled } from '../../game/board/looks.js';
import { Meters } from '../../game/board/meters.js';
import { Dock } from '../../game/dock.js';
import { LESSON_MOVES, type LessonClue, lessonRecord, STEPS } from '../../game/help/lesson.js';
import { Celebration } from '../../game/result/celebration.js';
import { isCalm, Reveals } from '../../game/reveals.js';
import { SoundButton } from '../../game/sound-button.js';
import { currentClue } from '../../game/story.js';
import { useGameSounds } from '../../game/use-sounds.js';
import { Button } from '../../kit/button.js';
import { language, t } from '../../platform/language.js';
import { remembered } from '../../platform/remembered.js';
import { cameFrom } from '../../platform/route.js';

const PACE_MS = 900;
/** A guess takes this long to be lifted and turned over. */
const GUESS_MS = 1900;
const FAST_PACE_MS = 160;

/** How many steps the learner has taken, so that a reload keeps their place. */
const taken = remembered('lesson', 0);
const movesIn = (steps: number): number => STEPS.slice(0, steps).flatMap(({ moves }) => moves).length;

/** The guided first game: a fixed board, a scripted partner, and one thing to do at a time. */
export default function Tutorial(): JSX.Element {
  const [made, setMade] = useState(() => movesIn(taken.peek()));
  const [selected, setSelected] = useState<readonly Card[]>([]);
  /** The last tap was on another card, so the instruction is lit up. */
  const [strayed, setStrayed] = useState(false);
  const words = t('learn.words').split(' ');
  const playing = made < movesIn(taken.value);
  const skipping = STEPS[taken.value - 1]?.name === 'skip';

  const reveals = useMemo(() => new Reveals<{ game: SeatView & { id: string } }>(), []);
  const latest = useMemo(
    () => ({ game: { ...viewFor(replay(lessonRecord(words, made)).state, 'a'), id: 'lesson' } }),
    [made, language()],
  );
  useLayoutEffect(() => reveals.present(latest, !skipping), [latest]);
  const { game } = reveals.shown.value ?? latest;
  const reveal = reveals.reveal.value;
  useGameSounds(game, reveal !== undefined && !reveal.identity, reveal);

  useEffect(() => {
    if (!playing && taken.value > 0) focusBoard();
    const pace = skipping ? FAST_PACE_MS : LESSON_MOVES[made - 1]?.type === 'guess' && !isCalm() ? GUESS_MS : PACE_MS;
    const timer = playing ? setTimeout(() => setMade(made + 1), pace) : undefined;
    return () => clearTimeout(timer);
  }, [made, taken.value]);
  // A lesson that was finished starts from the beginning next time.
  useEffect(
    () => () => {
      if (taken.peek() >= STEPS.length) taken.value = 0;
    },
    [],
  );

  const exit = /^#\/(join|table|local)\//.test(cameFrom.value) ? cameFrom.value : '#/';
  const step = playing || game !== latest.game ? undefined : STEPS[taken.value];
  const [word = '', other = ''] = step?.cards.map((card) => words[card]) ?? [];
  const clue = step?.gives ? { word: step.gives, count: step.cards.length } : currentClue(game);
  const clueText = clue?.word ? t(`learn.${clue.word as LessonClue}`).toUpperCase() : '…';

  function pick(card: Card): void {
    setStrayed(!step?.cards.includes(card));
    if (step?.cards.includes(card)) setSelected(toggled(selected, card));
  }

  function take(): void {
    setMade(made + Math.min(1, step?.moves.length ?? 0));
    taken.value++;
    setSelected([]);
    setStrayed(false);
  }

  const action = step?.gives ? t('clue.give') : word ? t('guess.confirm', { word }) : t('learn.next');
  const prompt = step
    ? {
        title: t(`learn.${step.name}`),
        detail: t(`learn.${step.name}.text`, { word, other, clue: clueText }),
        tone: strayed ? ('hint' as const) : undefined,
        mine: true,
      }
    : { title: t(skipping ? 'learn.skip' : mayGuess(game, 'a') ? 'prompt.guess' : 'learn.partner'), detail: '' };
  const over = isOver(game);
  return (
    <main class={`play lesson ${over ? 'won' : ''}`}>
      <header class="bar">
        <Button kind="quiet" icon="close" label={t('common.close')} href={exit} />
        <h1 class="who">
          <b>{t('home.learn')}</b>
          <small>{t('learn.step', { number: Math.min(taken.value + 1, STEPS.length), total: STEPS.length })}</small>
        </h1>
        <SoundButton />
      </header>
      <Meters game={game} over={over} />
      <Board
        looks={game.key ? finalLooks(game, 'a', game.key, 'both') : looksOf(game, 'a', game.face, mayGuess(game, 'a'))}
        names={{ far: t('name.partner'), face: over ? t('card.eitherKey') : undefined }}
        language={language()}
        selected={selected}
        beckoning={step?.cards}
        reveal={reveal}
        onPick={pick}
      />
      {over && <Celebration />}
      {over ? (
        <Dock prompt={{ title: t('end.wonStamp'), detail: t('learn.done'), mine: true }} moment="won">
          <Button kind="primary" href={exit}>
            {t('learn.play')}
          </Button>
        </Dock>
      ) : (
        <Dock prompt={prompt} clue={clue && { giver: 'a', word: clueText, count: clue.count }}>
          {step && (
            <Button kind="primary" disabled={selected.length < step.cards.length} onClick={take}>
              {action}
            </Button>
          )}
        </Dock>
      )}
    </main>
  );
}
