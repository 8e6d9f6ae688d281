import type { Card } from '../../../../core/engine/index.js';
import type { PlayerView } from '../../../../core/table/index.js';
import { remembered } from '../../platform/remembered.js';

export interface Draft {
  readonly word: string;
  readonly count: number;
  readonly intended: readonly Card[];
  readonly spoken: boolean;
}

type State<Value> = readonly [value: Value, set: (value: Value) => void];

/** Something private that survives a reload, and lapses when `scope` changes. */
function scoped<Value>({ table, side }: PlayerView, name: string, scope: string, initial: Value): State<Value> {
  const stored = remembered<{ scope: string; value: Value } | null>(`${name} ${table} ${side}`, null);
  const set = (value: Value): void => {
    stored.value = { scope, value };
  };
  return [stored.value?.scope === scope ? stored.value.value : initial, set];
}

/** The clue being written. It outlasts a turn in which the partner got in first. */
export function draftOf(view: PlayerView): State<Draft> {
  const { id, log, foundCards } = view.game;
  const given = log.filter(({ clue }) => clue?.giver === view.side).length;
  const [draft, set] = scoped<Draft>(view, 'draft', `${id} ${given}`, {
    word: '',
    count: 1,
    intended: [],
    spoken: false,
  });
  return [{ ...draft, intended: draft.intended.filter((card) => !foundCards.includes(card)) }, set];
}

export function pencilMarksOf(view: PlayerView): State<readonly Card[]> {
  return scoped<readonly Card[]>(view, 'pencil', view.game.id, []);
}
