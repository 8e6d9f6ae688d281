import {
  type BoardView,
  type Card,
  type Face,
  identityOf,
  type Key,
  partnerOf,
  type Side,
} from '../../../../core/engine/index.js';
import type { CardLook } from './card.js';

/** How the cards look from one side of the table, with a face on show or none. */
export function looksOf(game: BoardView, near: Side, shown?: Face, muted = false): CardLook[] {
  const last = game.log.at(-1)?.guesses.at(-1);
  return game.words.map((word, card) => {
    if (game.foundCards.includes(card)) return { word, cover: 'agent', portrait: card };
    const face = shown === undefined ? undefined : identityOf(shown, card);
    const [missedNear, missedFar] = [near, partnerOf(near)].map((side) => game.missed[side].includes(card));
    // A word that I have missed is closed to me. It still matters while I give clues, if my face has something there.
    const closed = missedNear && (missedFar || muted || !face || face === 'bystander');
    const fatal = last?.card === card && last.identity === 'assassin';
    return {
      word,
      face,
      muted,
      missedNear,
      missedFar,
      portrait: card,
      cover: fatal ? 'assassin' : closed ? 'bystander' : undefined,
    };
  });
}

/** The board at the end, with both faces as one: whoever was an agent to either, else an assassin to either. */
export function finalLooks(game: BoardView, near: Side, key: Key, whose: Side | 'both'): CardLook[] {
  const plain = looksOf(game, near);
  const fatal =
    game.lostBy === 'sudden-death' || game.lostBy === 'mistakes' ? game.log.at(-1)?.guesses.at(-1)?.card : undefined;
  return plain.map((look, card): CardLook => {
    const identities = (whose === 'both' ? [key.a, key.b] : [key[whose]]).map((face) => identityOf(face, card));
    const face = (['agent', 'assassin'] as const).find((each) => identities.includes(each)) ?? 'bystander';
    if (whose === 'both' && card === fatal) return { ...look, cover: 'bystander', ringed: true };
    if (whose === 'both')
      return look.cover && (look.cover !== 'bystander' || face === 'bystander')
        ? look
        : { ...look, face, cover: undefined };
    // One face alone is shown whole, as it was dealt.
    return { word: look.word, face };
  });
}

export function toggled(cards: readonly Card[], card: Card): Card[] {
  return cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
}
