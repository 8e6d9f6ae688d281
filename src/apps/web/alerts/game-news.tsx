import { useEffect, useState } from 'preact/hooks';
import { isOver, partnerOf } from '../../../core/engine/index.js';
import type { TableView } from '../../../core/table/index.js';
import { announce } from '../kit/sheet.js';
import { t } from '../language/language.js';
import { storyOf } from '../play/story.js';
import { hasPlayed } from '../preferences.js';
import { remembered } from '../remembered.js';
import { partnerName } from '../table/names.js';

/** A glance at another tab needs no summary. */
const AWAY_MS = 2 * 60_000;
/** A view that comes this soon after the page does still belongs to the time away. */
const CATCH_UP_MS = 5000;

interface Seen {
  readonly game: string;
  readonly lines: number;
  readonly milestone: string;
  /** When the player last had the board in front of them. */
  readonly at: number;
}

let shownSince = Date.now();
document.addEventListener('visibilitychange', () => {
  shownSince = Date.now();
});

/** Stops the player for what changes the game, and for what they missed. Gives the newest moves, for a screen reader. */
export function useGameNews(view: TableView): string {
  const [spoken, setSpoken] = useState('');
  const seen = remembered<Seen | null>(`seen ${view.table} ${view.side}`, null);
  const story = storyOf(view);
  const milestone = milestoneOf(view);

  useEffect(() => {
    const stillHere = (): void => {
      const last = seen.peek();
      if (last) seen.value = { ...last, at: Date.now() };
    };
    function tell(): void {
      if (document.hidden) return;
      const last = seen.peek();
      const same = last?.game === view.game.id ? last : undefined;
      const unseen = story.slice(same?.lines ?? 0);
      const returning = last && shownSince - last.at > AWAY_MS && Date.now() - shownSince < CATCH_UP_MS;
      if (returning && unseen.length === 0 && same) return;
      seen.value = { game: view.game.id, lines: story.length, milestone, at: Date.now() };
      if (unseen.length > 0) setSpoken(unseen.join(' '));
      if (milestone !== (same?.milestone ?? '')) tellMilestone(view, milestone);
      if (returning && unseen.length > 0) tellMissed(unseen);
    }
    const changed = (): void => (document.hidden ? stillHere() : tell());
    tell();
    if (isOver(view.game) && view.side) hasPlayed.value = true;
    document.addEventListener('visibilitychange', changed);
    return () => document.removeEventListener('visibilitychange', changed);
  }, [view.game.id, story.length, milestone]);
  return spoken;
}

function milestoneOf({ game, side }: TableView): '' | 'suddenDeath' | 'mineFinished' | 'theirsFinished' {
  if (!side || isOver(game)) return '';
  if (game.phase === 'sudden-death') return 'suddenDeath';
  if (game.finished.includes(side)) return 'mineFinished';
  return game.finished.includes(partnerOf(side)) ? 'theirsFinished' : '';
}

function tellMilestone(view: TableView, milestone: ReturnType<typeof milestoneOf>): void {
  if (milestone) announce(t(`news.${milestone}`), <p>{t(`news.${milestone}.text`, { name: partnerName(view) })}</p>);
}

function tellMissed(lines: readonly string[]): void {
  const items = lines.map((line, index) => <li key={index}>{line}</li>);
  announce(t('news.missed'), <ul class="ruled">{items}</ul>);
}
