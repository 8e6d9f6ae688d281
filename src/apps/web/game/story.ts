import type { BoardView, ClueView, Guess, Side } from '../../../core/engine/index.js';
import type { TableView } from '../../../core/table/index.js';
import { t } from '../platform/language.js';
import { sideName } from './names.js';

/** The word of a clue, or what stands in its place. */
export function clueWord({ word }: ClueView): string {
  return word === null ? t('log.hidden') : word || t('log.spoken');
}

export function currentClue({ phase, log }: BoardView): ClueView | undefined {
  return (phase === 'guess' && log.at(-1)?.clue) || undefined;
}

/** A card's word as a sentence quotes it. */
export function wordOn({ words }: Pick<BoardView, 'words'>, card = -1): string {
  return words[card]?.toUpperCase() ?? '';
}

export function guessLine(view: TableView, { by, card, identity }: Guess): string {
  const values = { name: sideName(view, by), word: wordOn(view.game, card) };
  return t(`story.${by === view.side ? 'my' : 'their'}.${identity}`, values);
}

/** Every move so far, a sentence each. */
export function storyOf(view: TableView): string[] {
  const who = (side: Side): string => (side === view.side ? t('name.you') : sideName(view, side));
  return view.game.log.flatMap(({ clue, guesses, penalty, end }) => [
    clue
      ? t('story.clue', { name: who(clue.giver), word: clueWord(clue), count: clue.count ?? '' })
      : t('news.suddenDeath'),
    ...guesses.map((guess) => guessLine(view, guess)),
    ...(penalty ? [t('story.penalty')] : []),
    ...(end === 'stop' ? [t('story.stop')] : []),
  ]);
}

/** Why the game ended as it did, in one sentence. */
export function endingOf({ lostBy, log, words, turnsLeft }: BoardView): string {
  const word = wordOn({ words }, log.at(-1)?.guesses.at(-1)?.card);
  if (lostBy === 'assassin') return t('story.my.assassin', { word });
  if (lostBy) return t(`end.${lostBy}`, { word });
  return log.at(-1)?.clue ? t('end.won', { count: turnsLeft }) : t('end.wonLate');
}
