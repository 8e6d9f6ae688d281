import {
  type BoardView,
  type Card,
  type Face,
  identityOf,
  partnerOf,
  type Side,
} from '../../../../core/engine/index.js';
import type { CardLook } from './card.js';

/** How the cards look from one side of the table, with whichever faces may be shown. */
export function looksOf(game: BoardView, near: Side, faces: Partial<Record<Side, Face>>): CardLook[] {
  const far = partnerOf(near);
  const fatal = game.phase === 'lost' && game.lostBy === 'assassin' ? game.log.at(-1)?.guesses.at(-1)?.card : undefined;
  const both = faces[near] && faces[far];
  return game.words.map((word, card) => {
    const order = game.foundCards.indexOf(card);
    // During play a found card is only a tile. Once both faces are out, it shows whose agent it was.
    const on = (side: Side): CardLook['near'] => {
      const face = faces[side];
      return face && (order < 0 || both) ? identityOf(face, card) : undefined;
    };
    return {
      word,
      near: on(near),
      far: on(far),
      found: order < 0 ? undefined : order,
      missedNear: game.missed[near].includes(card),
      missedFar: game.missed[far].includes(card),
      fatal: card === fatal,
    };
  });
}

export function toggled(cards: readonly Card[], card: Card): Card[] {
  return cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
}
