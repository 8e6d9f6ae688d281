import type { Signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isOver, partnerOf } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { partnerName } from '../../game/names.js';
import { clueWord, type Happening, storyOf } from '../../game/story.js';
import { toast } from '../../kit/notices.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import { hasPlayed } from '../../platform/preferences.js';
import { remembered } from '../../platform/remembered.js';
import { go } from '../../platform/route.js';
import type { TableSession } from '../session.js';

interface Seen {
  readonly game: string;
  /** Absent in what the first release remembered. */
  readonly told?: readonly string[];
  readonly over: boolean;
}

const seenAt = ({ table, side }: TableView): Signal<Seen | null> =>
  remembered<Seen | null>(`seen ${table} ${side}`, null);

export function hasSeenEnding(view: TableView): boolean {
  const seen = seenAt(view).peek();
  return seen?.game === view.game.id && seen.over;
}

/** Tells the player what changes the game, and what they missed. Gives the newest moves, for a screen reader. */
export function useGameNews(session: TableSession, view: TableView): string {
  const [spoken, setSpoken] = useState('');
  const visible = useVisible();
  const { id, log, finished } = view.game;
  const story = storyOf(view);
  const catchUps = session.catchUps.value;
  /** As of when the player was last watching. Whatever is new after that has changed, they did not see happen. */
  const watching = useRef<number>(null);

  useEffect(() => {
    if (isOver(view.game) && view.side) hasPlayed.value = true;
    const wasWatching = watching.current === catchUps;
    watching.current = visible ? catchUps : null;
    if (!visible) return;
    // On a shared device both see everything.
    const seen = seenAt(session.shared ? ({ ...view, side: 'a' } as TableView) : view);
    const last = seen.value;
    const told = last?.game === id ? last.told : [];
    seen.value = { game: id, told: story.map((happening) => happening.id), over: isOver(view.game) };
    if (last?.game !== id && last?.told?.length && !last.over && session.watchedDeal !== id)
      tellEnding(session, last.game);

    const unseen = story.filter((happening) => told && !told.includes(happening.id));
    if (unseen.length > 0) setSpoken(unseen.map(({ text }) => text).join(' '));
    if (wasWatching || session.shared) {
      const penalty = unseen.find((happening) => happening.id.endsWith('penalty'));
      if (penalty) toast(penalty.text);
    } else if (last && !isOver(view.game)) tellMissed(unseen.filter(({ by }) => by !== view.side));
  }, [id, story.length, visible, catchUps]);

  const { clue } = log.at(-1) ?? {};
  useChange(clue?.corrected && `${clue.word} ${clue.count}`, () => {
    if (!clue?.corrected || clue.giver === view.side) return;
    toast(
      t('news.corrected', { name: partnerName(view), word: clueWord(clue).toUpperCase(), count: clue.count ?? '' }),
    );
  });
  useChange(finished[0], (side) => {
    if (!view.side || view.game.phase === 'sudden-death' || isOver(view.game)) return;
    toast(t(side === partnerOf(view.side) ? 'news.theirsFinished' : 'news.mineFinished', { name: partnerName(view) }));
  });
  return spoken;
}

/** Calls back when something comes to be, or becomes something else, while the screen is open. */
function useChange<Value>(value: Value | undefined, changed: (value: Value) => void): void {
  const before = useRef(value);
  useEffect(() => {
    if (value !== undefined && value !== before.current) changed(value);
    before.current = value;
  }, [value]);
}

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const changed = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', changed);
    return () => document.removeEventListener('visibilitychange', changed);
  }, []);
  return visible;
}

/** The partner may have finished a game and dealt the next before this player saw how it ended. */
async function tellEnding(session: TableSession, game: string): Promise<void> {
  const history = await session.api.history();
  const outcome = history.ok ? history.value.games.find(({ id }) => id === game)?.outcome : undefined;
  if (outcome)
    toast(t(`news.lastGame.${outcome}`), { label: t('debrief.title'), run: () => go(session.at(`games/${game}`)) });
}

function tellMissed(missed: readonly Happening[]): void {
  // A clue alone needs no telling: it is the headline.
  const moves = missed.filter(({ id }) => !id.endsWith('clue') && !id.endsWith('stop'));
  if (moves.length === 0) return;
  const items = missed.map(({ id, text }) => <li key={id}>{text}</li>);
  const show = (): unknown =>
    openSheet(
      () => t('news.missed'),
      () => <ul class="ruled">{items}</ul>,
    );
  toast(`${t('news.missed')}: ${moves.map(({ text }) => text).join(' ')}`, { label: t('common.show'), run: show });
}
