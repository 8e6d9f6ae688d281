import { isOver, type Turn } from '../core/engine/index.js';
import type { TableState, TableView } from '../core/table/index.js';

const KEPT = { words: undefined, rules: undefined, log: undefined };
const NO_GAME = { game: undefined };

/**
 * Writes one reader's views as JSON. Most of a view is the same as the last, so the text of the words, the rules and
 * the earlier turns is kept. Nothing is shared between readers.
 */
export class ViewWriter {
  private game = '';
  private side: TableView['side'] = null;
  private over = false;
  /** The turns that are in `keptText`. A turn that changes is a new object. */
  private turns: readonly Turn[] = [];
  private keptText = '';

  /** Uses up the view, which must have been made from this state. */
  write(view: TableView, { game: { log } }: TableState): string {
    const { game, side } = view;
    const earlier = Math.max(0, log.length - 1);
    const sameTurns = this.turns.length === earlier && this.turns.every((turn, index) => turn === log[index]);
    if (!sameTurns || game.id !== this.game || side !== this.side || isOver(game) !== this.over) {
      this.game = game.id;
      this.side = side;
      this.over = isOver(game);
      this.turns = log.slice(0, earlier);
      const kept = { words: game.words, rules: game.rules, log: game.log.slice(0, earlier) };
      this.keptText = JSON.stringify(kept).slice(1, -']}'.length);
    }
    const lastTurn = log.length > 0 ? (earlier > 0 ? ',' : '') + JSON.stringify(game.log[earlier]) : '';
    const gameText = `${unclosed(Object.assign(game, KEPT))},${this.keptText}${lastTurn}]}`;
    return `${unclosed(Object.assign(view, NO_GAME))},"game":${gameText}}`;
  }
}

function unclosed(value: object): string {
  return JSON.stringify(value).slice(0, -1);
}
