import { useState } from 'preact/hooks';
import { Lobby } from '../../../../client/index.js';
import { BOARD_SIZE } from '../../../../core/engine/index.js';
import type { ListInfo, Settings, TableDetails } from '../../../../core/table/index.js';
import { choosing, chosenLists } from '../../../../core/table/lists.js';
import type { PackInfo } from '../../../../core/words/pack.js';
import { withComputer } from '../../game/names.js';
import { useAnswer } from '../../kit/loading.js';
import type { TableSession } from '../session.js';

/** The choices for the next game, while they are being made. */
export interface SetupState {
  readonly settings: Settings;
  /** The packs that this table can play with. */
  readonly packs: readonly PackInfo[];
  readonly lists: readonly ListInfo[];
  readonly chosen: readonly ListInfo[];
  /** That of the chosen words, or else of the game that is dealt. */
  readonly language: string;
  /** How many words a board would lack. Any one pack is enough. */
  readonly missing: number;
  change(changed: Partial<Settings>): void;
}

/** What the player has not touched follows the table, so a list that the partner saves or deletes shows at once. */
export function useSetup(session: TableSession, { settings: stored, lists }: TableDetails): SetupState {
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const [answer] = useAnswer(() => new Lobby(session.api.transport).info());
  const info = answer?.ok ? answer.value : undefined;
  const view = session.latest.value;
  const playable = ({ language }: PackInfo): boolean =>
    !view || !withComputer(view) || Boolean(info?.computerLanguages?.includes(language));
  const packs = info?.packs.filter(playable) ?? [];

  const wanted = { ...stored, knownWordsOnly: false, ...changes };
  const chosen = chosenLists(wanted).flatMap((name) => lists.find((list) => list.name === name) ?? []);
  const settings = {
    ...wanted,
    ...choosing(chosen.map(({ name }) => name)),
    packs: wanted.packs.filter((id) => !info || packs.some((pack) => pack.id === id)),
  };
  const tags = [packs.find(({ id }) => id === settings.packs[0]), ...chosen, view?.game].map(
    (each) => each?.language.split('-')[0],
  );
  return {
    settings,
    packs,
    lists,
    chosen,
    language: tags.find((tag) => tag && tag !== 'und') ?? 'und',
    missing:
      settings.packs.length > 0
        ? 0
        : Math.max(
            0,
            chosen.reduce((left, { size }) => left - size, BOARD_SIZE),
          ),
    change: (changed) => setChanges((current) => ({ ...current, ...changed })),
  };
}
