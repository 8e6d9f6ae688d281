import { type BoardView, type ClueView, type Guess, partnerOf, type Side } from '../../../core/engine/index.js';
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

export interface Happening {
  /** The same for as long as the game lasts, whatever comes after it. */
  readonly id: string;
  readonly by: Side | null;
  readonly text: string;
}

/** Every move so far, a sentence each. */
export function storyOf(view: TableView): Happening[] {
  const who = (side: Side): string => (side === view.side ? t('name.you') : sideName(view, side));
  return view.game.log.flatMap(({ clue, guesses, penaltyBy, end }, turn) => {
    const told = (id: string, by: Side | null, text: string): Happening => ({ id: `${turn} ${id}`, by, text });
    return [
      clue
        ? told(
            'clue',
            clue.giver,
            t('story.clue', { name: who(clue.giver), word: clueWord(clue), count: clue.count ?? '' }),
          )
        : told('clue', null, t('news.suddenDeath')),
      ...guesses.map((guess, index) => told(String(index), guess.by, guessLine(view, guess))),
      ...(penaltyBy ? [told('penalty', penaltyBy, penaltyLine(view, penaltyBy))] : []),
      ...(end === 'stop' && clue ? [told('stop', partnerOf(clue.giver), t('story.stop'))] : []),
    ];
  });
}

export function penaltyLine(view: TableView, by: Side): string {
  return by === view.side ? t('story.myPenalty') : t('story.theirPenalty', { name: sideName(view, by) });
}

/** Why the game ended as it did, in one sentence. */
export function endingOf({ lostBy, log, words, turnsLeft }: BoardView): string {
  const word = wordOn({ words }, log.at(-1)?.guesses.at(-1)?.card);
  if (lostBy === 'assassin') return t('story.my.assassin', { word });
  if (lostBy) return t(`end.${lostBy}`, { word });
  return log.at(-1)?.clue ? t('end.won', { count: turnsLeft }) : t('end.wonLate');
}
