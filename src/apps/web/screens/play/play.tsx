import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Card, identityOf, isCovered, isOver, mayGiveClue, mayGuess } from '../../../../core/engine/index.js';
import type { PlayerView, TableView } from '../../../../core/table/index.js';
import { Board, focusBoard } from '../../game/board/board.js';
import type { CardLook } from '../../game/board/card.js';
import { looksOf, toggled } from '../../game/board/looks.js';
import { Meters } from '../../game/board/meters.js';
import { ClueSlip, Dock } from '../../game/dock.js';
import { hasTeamMates, nearSide, partnerName, seatName, sideName } from '../../game/names.js';
import { currentClue, endingOf } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { lazy } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { toast } from '../../kit/toast.js';
import { t } from '../../platform/language.js';
import { useGameNews } from '../../session/alerts/game-news.js';
import type { TableSession } from '../../session/session.js';
import { ClueForm } from './clue-form.js';
import { Ending } from './ending.js';
import { Header } from './header.js';
import { Log } from './log.js';
import { draftOf, pencilMarksOf } from './notes.js';
import { promptFor } from './prompt.js';
import { TurnControls } from './turn-controls.js';

const WordSheet = lazy(() => import('./word-sheet.js'));
const SharedTools = lazy(() => import('./shared-tools.js'), true);

export function Play({ session }: { session: TableSession }): JSX.Element {
  const view = session.view.value as TableView;
  const { game } = view;
  // A word picked in one phase must never be confirmed by a tap in the next.
  const moment = `${game.id} ${game.turn} ${game.phase}`;
  const [pick, setPick] = useState<{ moment: string; card?: Card; sent?: boolean }>();
  const picked = pick?.moment === moment && !isCovered(game, pick.card ?? -1) ? pick.card : undefined;
  const prompt = promptFor(view, session.isFaceDown() ? undefined : picked);
  const newestMoves = useGameNews(session, view);
  const giving = view.side !== null && mayGiveClue(game, view.side);
  const guessing = view.side !== null && mayGuess(game, view.side);

  // When the control that had the focus goes, a keyboard would otherwise have to start again from the top.
  useEffect(() => {
    const focused = document.activeElement;
    if (game.log.length > 0 && (focused === document.body || focused?.matches(':disabled'))) focusBoard();
  }, [moment, game.found]);

  function onPick(card: Card): void {
    if (!view.side || isOver(game)) inspect(card);
    else if (isCovered(game, card)) toast(t('refusal.already-found'));
    else if (guessing && game.missed[view.side].includes(card)) toast(t('refusal.already-missed'));
    else select(view, card);
  }

  function select(view: PlayerView, card: Card): void {
    const next = card === picked ? undefined : card;
    setPick({ moment, card: giving ? card : next });
    if (giving) markIntended(view, card);
    else if (!guessing) toast(t('prompt.notYourMove', { move: prompt.title }));
    if (guessing && hasTeamMates(view)) session.send({ type: 'point', cards: next === undefined ? [] : [next] });
  }

  async function guess(card: Card): Promise<void> {
    setPick({ moment, card, sent: true });
    const stored = await session.act({ type: 'guess', card });
    setPick((current) => (current?.sent ? { moment, card: stored ? undefined : card } : current));
  }

  function inspect(card: Card): void {
    openSheet(
      () => game.words[card] ?? '',
      (close) => <WordSheet session={session} view={view} card={card} close={close} />,
    );
  }

  const tools = picked !== undefined && <Button icon="book" label={t('word.more')} onClick={() => inspect(picked)} />;
  const clue = currentClue(game);
  const dock = (): JSX.Element => {
    if (isOver(game)) return <Ending session={session} view={view} />;
    if (!view.side) return <Dock prompt={prompt}>{clue && <ClueSlip clue={clue} />}</Dock>;
    const extras = session.shared ? (
      <>
        {tools}
        <SharedTools shared={session.shared} view={view} />
      </>
    ) : (
      tools
    );
    if (giving) return <ClueForm session={session} view={view} prompt={prompt} tools={extras} />;
    return (
      <Dock prompt={prompt}>
        <TurnControls session={session} view={view} picked={picked} tools={extras} guess={guess} />
      </Dock>
    );
  };

  return (
    <main class="play">
      <Header session={session} view={view} />
      <Meters game={game} />
      <Board
        key={game.id}
        looks={looksFor(session, view)}
        names={{ near: view.side ? undefined : sideName(view, 'a'), far: partnerName(view) }}
        language={game.language}
        muted={guessing && !session.shared}
        selected={view.side && giving ? draftOf(view)[0].intended : picked === undefined ? [] : [picked]}
        pending={pick?.sent ? picked : undefined}
        onPick={onPick}
        onInspect={inspect}
      />
      {dock()}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="side-log" aria-label={t('log.title')} tabIndex={0}>
        <Log session={session} view={view} />
      </section>
      <div class="offline" role="status">
        {session.status.value === 'offline' && <p>{t('table.reconnecting')}</p>}
      </div>
      <p class="unseen" aria-live="polite" data-moves>
        {newestMoves} {isOver(game) ? endingOf(game) : prompt.title}
      </p>
    </main>
  );
}

/** The number follows the marked agents. Another word may have been tapped only to look it up. */
function markIntended(view: PlayerView, card: Card): void {
  const [draft, setDraft] = draftOf(view);
  const isAgent = (each: Card): boolean => identityOf(view.game.face, each) === 'agent';
  const intended = toggled(draft.intended, card);
  setDraft({ ...draft, intended, count: isAgent(card) ? intended.filter(isAgent).length || 1 : draft.count });
}

function looksFor(session: TableSession, view: TableView): CardLook[] {
  if (!view.side) return looksOf(view.game, nearSide(view), {});
  const { game, side } = view;
  if (game.key) return looksOf(game, side, game.key);
  if (session.isFaceDown()) return looksOf(game, side, {});
  const [marks] = pencilMarksOf(view);
  const meant = mayGiveClue(game, side) ? draftOf(view)[0].intended : currentClue(game)?.intended;
  return looksOf(game, side, { [side]: game.face }).map((look, card) => {
    if (look.found !== undefined) return look;
    const pointing = Object.entries(view.pointers ?? {}).filter(
      ([seat, cards]) => seat !== view.seat && cards.includes(card),
    );
    const names = pointing.map(([seat]) => seatName(view, seat));
    const tag = {
      short: names.map((name) => [...name][0]).join(''),
      spoken: t('card.pointedBy', { name: names.join(', ') }),
    };
    return {
      ...look,
      pencilled: marks.includes(card),
      meant: meant?.includes(card),
      tag: names.length > 0 ? tag : undefined,
    };
  });
}
