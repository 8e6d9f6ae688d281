import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isOver, partnerOf } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import { partnerName } from '../../game/names.js';
import { storyOf } from '../../game/story.js';
import { Button } from '../../kit/button.js';
import { announce } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import { hasPlayed } from '../../platform/preferences.js';
import { remembered } from '../../platform/remembered.js';
import type { TableSession } from '../session.js';

/** A glance at another tab needs no summary. */
const AWAY_MS = 2 * 60_000;
/** A view that comes this soon after the page does still belongs to the time away. */
const CATCH_UP_MS = 5000;

interface Seen {
  readonly game: string;
  readonly lines: number;
  readonly over: boolean;
  /** When the player last had the board in front of them. */
  readonly leftAt: number;
}

/** Stops the player for what changes the game, and for what they missed. Gives the newest moves, for a screen reader. */
export function useGameNews(session: TableSession, view: TableView): string {
  const [spoken, setSpoken] = useState('');
  const shownSince = useShownSince();
  const seen = remembered<Seen | null>(`seen ${view.table} ${view.side}`, null);
  const story = storyOf(view);
  const milestone = milestoneOf(view);
  const { id } = view.game;

  // A layout effect, because a hidden page may put off the others until it is shown again.
  useLayoutEffect(() => {
    if (shownSince === undefined) return undefined;
    const leave = (): void => {
      seen.value &&= { ...seen.value, leftAt: Date.now() };
    };
    // A page that is closed is never drawn again, so it cannot wait for that.
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, [shownSince]);

  // The notice goes by itself once it is no longer true.
  useEffect(() => {
    const told = remembered(`told ${view.table} ${view.side}`, '');
    if (!milestone || told.value === `${id} ${milestone}`) return undefined;
    told.value = `${id} ${milestone}`;
    return announce(t(`news.${milestone}`), <p>{t(`news.${milestone}.text`, { name: partnerName(view) })}</p>);
  }, [id, milestone]);

  useEffect(() => {
    if (isOver(view.game) && view.side) hasPlayed.value = true;
    if (shownSince === undefined) return;
    const last = seen.value;
    const unseen = story.slice(last?.game === id ? last.lines : 0);
    seen.value = { game: id, lines: story.length, over: isOver(view.game), leftAt: last?.leftAt ?? Date.now() };
    const away = last && !session.shared && shownSince - last.leftAt > AWAY_MS;
    const returning = Boolean(away) && Date.now() - shownSince < CATCH_UP_MS;
    if (last && last.game !== id && last.lines > 0 && !last.over) tellEnding(session, last.game, returning);
    if (unseen.length === 0) return;
    setSpoken(unseen.join(' '));
    if (!returning) return;
    seen.value = { ...seen.value, leftAt: Date.now() };
    tellMissed(unseen);
  }, [id, story.length, shownSince]);
  return spoken;
}

/** Since when the board has been in front of the player; undefined while it is not. */
function useShownSince(): number | undefined {
  const now = (): number | undefined => (document.hidden ? undefined : Date.now());
  const [since, setSince] = useState(now);
  useEffect(() => {
    const changed = (): void => setSince(now());
    document.addEventListener('visibilitychange', changed);
    return () => document.removeEventListener('visibilitychange', changed);
  }, []);
  return since;
}

function milestoneOf({ game, side }: TableView): '' | 'suddenDeath' | 'mineFinished' | 'theirsFinished' {
  if (!side || isOver(game)) return '';
  if (game.phase === 'sudden-death') return 'suddenDeath';
  if (game.finished.includes(side)) return 'mineFinished';
  return game.finished.includes(partnerOf(side)) ? 'theirsFinished' : '';
}

/** The partner may have finished a game and dealt the next before this player saw how it ended. */
async function tellEnding(session: TableSession, game: string, returning: boolean): Promise<void> {
  const history = await session.api.history();
  const outcome = history.ok ? history.value.games.find(({ id }) => id === game)?.outcome : undefined;
  // Someone who was here has agreed to an abandonment, or asked for it.
  if (!outcome || (outcome === 'abandoned' && !returning)) return;
  announce(
    t('news.missed'),
    <>
      <p class="spread">
        <span>{t('news.lastGame')}</span>
        <span class={`stamp ${outcome === 'won' ? 'good' : ''}`}>{t(`statistics.${outcome}`)}</span>
      </p>
      <Button href={session.at(`games/${game}`)}>{t('debrief.title')}</Button>
    </>,
  );
}

function tellMissed(lines: readonly string[]): void {
  const items = lines.map((line, index) => <li key={index}>{line}</li>);
  announce(t('news.missed'), <ul class="ruled">{items}</ul>);
}
