import { mayGuess, type Side } from '../../../../core/engine/index.js';
import type { TableView } from '../../../../core/table/index.js';
import type { CardLook } from '../../game/board/card.js';
import { finalLooks, looksOf } from '../../game/board/looks.js';
import { nearSide, seatName } from '../../game/names.js';
import { currentClue } from '../../game/story.js';
import { t } from '../../platform/language.js';
import { pencilMarksOf } from './notes.js';

/** The board as one seat sees it, with that player's own marks and their team-mates' pointing. */
export function looksFor(view: TableView, faceDown: boolean, whose: Side | 'both'): CardLook[] {
  if (!view.side || faceDown) return looksOf(view.game, nearSide(view));
  const { game, side } = view;
  if (game.key) return finalLooks(game, side, game.key, whose);
  const [marks] = pencilMarksOf(view);
  const meant = currentClue(game)?.intended;
  return looksOf(game, side, game.face, mayGuess(game, side)).map((look, card) => {
    if (look.cover === 'agent') return look;
    const names = Object.entries(view.pointers ?? {})
      .filter(([seat, cards]) => seat !== view.seat && cards.includes(card))
      .map(([seat]) => seatName(view, seat));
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
