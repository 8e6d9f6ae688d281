import './play.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Card, isOver, mayGiveClue, mayGuess, moveRefusal, type Side } from '../../../../core/engine/index.js';
import type { PlayerView, TableView } from '../../../../core/table/index.js';
import { Board, focusBoard } from '../../game/board/board.js';
import { toggled } from '../../game/board/looks.js';
import { Meters } from '../../game/board/meters.js';
import { Dock } from '../../game/dock.js';
import { hasTeamMates, partnerName, sideName } from '../../game/names.js';
import { guessesAhead } from '../../game/reveals.js';
import { currentClue, endingOf } from '../../game/story.js';
import { tensionOf, useGameSounds } from '../../game/use-sounds.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { dismissToast, toast } from '../../kit/notices.js';
import { openSheet } from '../../kit/sheet.js';
import { explain, t } from '../../platform/language.js';
import { useGameNews } from '../../session/alerts/game-news.js';
import { Chat, reaction } from '../../session/chat/open-chat.js';
import type { TableSession } from '../../session/session.js';
import { Giving } from './giving.js';
import { Guessing } from './guessing.js';
import { Header, Menu } from './header.js';
import { Log } from './log.js';
import { draftOf, isOpenAgent } from './notes.js';
import { Correction } from './parts.js';
import { promptFor } from './prompt.js';
import { looksFor } from './seat-looks.js';
import { Waiting } from './waiting.js';

const Ending = lazy(() => import('./ending.js'));
const WordSheet = lazy(() => import('./word-sheet.js'));
const CityLook = lazy(() => import('../../game/campaign/city-look.js'), true);

/** The board goes first. */
const FETCH_AHEAD_AFTER_MS = 4000;

export function Play({ session }: { session: TableSession }): JSX.Element {
  const view = session.view.value as TableView;
  // What was said about the game is out of date at its end, and out of place on another screen.
  useLayoutEffect(() => dismissToast, [isOver(view.game)]);
  // Fetched ahead, so that a game can be played to its end, and talked over, on a connection that comes and goes.
  const offline = session.status.value === 'offline';
  useEffect(() => {
    const fetchAll = (): unknown =>
      Promise.allSettled([Ending, Chat, Menu, WordSheet, Correction].map(({ preload }) => preload()));
    const timer = offline ? undefined : setTimeout(fetchAll, FETCH_AHEAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [offline]);
  // When the control that had the focus goes, a keyboard would otherwise have to start again from the top.
  const { id, turn, phase, found, log } = view.game;
  const firstGame = useRef(id).current;
  useEffect(() => {
    const focused = document.activeElement;
    const begun = log.length > 0 || id !== firstGame;
    if (begun && (focused === document.body || focused?.matches(':disabled'))) focusBoard();
  }, [id, turn, phase, found, view.side]);
  // Each game starts with nothing picked, lifted or on show from the last.
  return <Game key={id} session={session} view={view} />;
}

function Game({ session, view }: { session: TableSession; view: TableView }): JSX.Element {
  const { game, side } = view;
  const over = isOver(game);
  const faceDown = !over && (session.shared?.isFaceDown() ?? false);
  const giving = side !== null && mayGiveClue(game, side) && !faceDown;
  const guessing = side !== null && mayGuess(game, side);
  // A word picked in one phase must never be confirmed by a tap in the next.
  const moment = `${game.turn} ${game.phase} ${side}`;
  const [pick, setPick] = useState<{ moment: string; card?: Card }>();
  const mayPick = (card: Card): boolean => side !== null && !moveRefusal(game, side, { type: 'guess', card });
  const picked = pick?.moment === moment && mayPick(pick.card ?? -1) ? pick.card : undefined;
  const [lookingUp, setLookingUp] = useState(false);
  const [whose, setWhose] = useState<Side | 'both'>();
  const watched = useRef(!over).current;

  const reveal = session.reveals.reveal.value?.game === game.id ? session.reveals.reveal.value : undefined;
  const pending = session.waiting('guess')[0]?.card;
  const turning = guessesAhead(view, session.latest.value ?? view).find(({ by }) => by === side)?.card;
  useGameSounds(game, pending !== undefined || (reveal !== undefined && !reveal.identity), reveal);
  const newestMoves = useGameNews(session, view);

  function onPick(card: Card): void {
    if (!view.side || over || lookingUp) inspect(card);
    else if (guessing) select(view, card);
    else if (!faceDown && isOpenAgent(view, card)) mark(session, view, card);
    else inspect(card);
  }

  function select(view: PlayerView, card: Card): void {
    const refusal = moveRefusal(game, view.side, { type: 'guess', card });
    if (refusal) {
      toast(explain({ code: refusal }));
      return;
    }
    const next = card === picked ? undefined : card;
    setPick({ moment, card: next });
    if (hasTeamMates(view)) session.send(view, { type: 'point', cards: next === undefined ? [] : [next] });
  }

  function guess(card: Card): void {
    dismissToast();
    setPick(undefined);
    session.reveals.noteLift(card);
    session.act(view, { type: 'guess', card });
  }

  function inspect(card: Card): void {
    if (lookingUp) dismissToast();
    setLookingUp(false);
    openSheet(
      () => game.words[card] ?? '',
      (close) => <WordSheet session={session} view={view} card={card} faceDown={faceDown} close={close} />,
    );
  }

  function lookUp(): void {
    setLookingUp(!lookingUp);
    if (picked !== undefined) inspect(picked);
    else if (lookingUp) dismissToast();
    else toast(t('word.pick'));
  }

  const prompt = promptFor(view, faceDown ? undefined : picked, session.shared !== undefined);
  function dock(): JSX.Element {
    if (over)
      return <Ending session={session} view={view} watched={watched} whose={whose ?? 'both'} onWhose={setWhose} />;
    if (!view.side || (session.shared && !giving && !guessing))
      return <Dock prompt={prompt} clue={currentClue(game)} />;
    const button = (
      <Button kind="tool" icon="book" pressed={lookingUp} onClick={lookUp}>
        {t('word.meaning')}
      </Button>
    );
    const props = { session, view, prompt, moment, lookUp: button };
    if (guessing) return <Guessing {...props} picked={picked} played={pending ?? turning} guess={guess} />;
    return giving ? <Giving {...props} /> : <Waiting {...props} />;
  }

  const marked = view.side && !over && !guessing && !faceDown ? draftOf(view)[0].intended : [];
  const moods = [tensionOf(game), game.phase === 'won' && 'won', game.phase === 'lost' && !whose && 'dimmed'];
  return (
    <main class={['play', ...moods].filter(Boolean).join(' ')}>
      {game.mode.kind === 'mission' && <CityLook city={game.mode.city} fresh={game.log.length === 0} />}
      <Header session={session} view={view} faceDown={faceDown} />
      <Meters game={game} over={over} />
      <Board
        looks={looksFor(view, faceDown, whose ?? 'both')}
        names={{
          near: side ? undefined : sideName(view, 'a'),
          far: partnerName(view),
          face:
            !over || whose === side
              ? undefined
              : whose && whose !== 'both'
                ? sideName(view, whose)
                : t('card.eitherKey'),
        }}
        language={game.language}
        selected={picked === undefined ? marked : [picked]}
        pending={pending}
        reveal={reveal}
        onPick={onPick}
        onInspect={inspect}
      />
      {dock()}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="side-log" aria-label={t('log.title')} tabIndex={0}>
        <Log session={session} view={view} />
      </section>
      <FloatingReaction />
      <p class="unseen" aria-live="polite" data-moves>
        {newestMoves} {over ? endingOf(game) : prompt.title}
      </p>
    </main>
  );
}

/** A clue that waits to be sent stays on the screen as it was sent. */
function mark(session: TableSession, view: PlayerView, card: Card): void {
  const [draft, setDraft] = draftOf(view);
  if (session.waiting('clue').length === 0) setDraft({ ...draft, intended: toggled(draft.intended, card) });
}

const REACTION_MS = 2600;

function FloatingReaction(): JSX.Element {
  const shown = reaction.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      reaction.value = undefined;
    }, REACTION_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="reaction" role="status">
      {shown && (
        <p key={shown}>
          {shown.text} <bdi>{shown.from}</bdi>
        </p>
      )}
    </div>
  );
}
