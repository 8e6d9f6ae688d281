import { type Card, identityOf } from '../../../../core/engine/index.js';
import type { PlayerView } from '../../../../core/table/index.js';
import { remembered } from '../../platform/remembered.js';

export interface Draft {
  readonly word: string;
  /** The number, once the player has tapped one. Until then it is how many words they have marked, if any. */
  readonly chosen?: number;
  readonly intended: readonly Card[];
  readonly spoken: boolean;
}

/** The first release always kept a number, which followed the marks until the player changed it. */
type StoredDraft = Draft & { readonly count?: number };

type State<Value> = readonly [value: Value, set: (value: Value) => void];

/** Something private that survives a reload, and lapses when `scope` changes. */
function scoped<Value>({ table, side }: PlayerView, name: string, scope: string, initial: Value): State<Value> {
  const stored = remembered<{ scope: string; value: Value } | null>(`${name} ${table} ${side}`, null);
  const set = (value: Value): void => {
    stored.value = { scope, value };
  };
  return [stored.value?.scope === scope ? stored.value.value : initial, set];
}

export function isOpenAgent({ game }: PlayerView, card: Card): boolean {
  return identityOf(game.face, card) === 'agent' && !game.foundCards.includes(card);
}

/** The player's next clue. It can be begun as soon as their last is given. */
export function draftOf(view: PlayerView): State<Draft> {
  const given = view.game.log.filter(({ clue }) => clue?.giver === view.side).length;
  const [{ count, ...stored }, set] = scoped<StoredDraft>(view, 'draft', `${view.game.id} ${given}`, {
    word: '',
    intended: [],
    spoken: false,
  });
  const wasTapped = count !== undefined && count !== (stored.intended.length || 1);
  const draft = wasTapped ? { ...stored, chosen: count } : stored;
  return [{ ...draft, intended: draft.intended.filter((card) => isOpenAgent(view, card)) }, set];
}

export function pencilMarksOf(view: PlayerView): State<readonly Card[]> {
  return scoped<readonly Card[]>(view, 'pencil', view.game.id, []);
}
