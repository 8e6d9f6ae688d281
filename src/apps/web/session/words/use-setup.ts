import { useRef, useState } from 'preact/hooks';
import { BOARD_SIZE } from '../../../../core/engine/index.js';
import type { ListInfo, Settings, TableDetails } from '../../../../core/table/index.js';
import { choosing, chosenLists } from '../../../../core/table/lists.js';
import type { PackInfo } from '../../../../core/words/pack.js';
import { withComputer } from '../../game/names.js';
import { useServerInfo } from '../server-info.js';
import type { TableSession } from '../session.js';

/** The choices for the next game, while they are being made. */
export interface SetupState {
  readonly settings: Settings;
  /** The packs that this table can play with. */
  readonly packs: readonly PackInfo[];
  readonly lists: readonly ListInfo[];
  readonly chosen: readonly ListInfo[];
  /** That of the chosen words, or else the last that was chosen or dealt. */
  readonly language: string;
  /** How many words a board would lack. Any one pack is enough. */
  readonly missing: number;
  change(changed: Partial<Settings>): void;
}

/** What the player has not touched follows the table, so a list that the partner saves or deletes shows at once. */
export function useSetup(session: TableSession, { settings: stored, lists }: TableDetails): SetupState {
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const info = useServerInfo(session);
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
  const language = useRef(view?.game.language ?? 'und');
  const tags = [packs.find(({ id }) => id === settings.packs[0]), ...chosen].map(
    (each) => each?.language.split('-')[0],
  );
  language.current = tags.find((tag) => tag && tag !== 'und') ?? language.current;
  return {
    settings,
    packs,
    lists,
    chosen,
    language: language.current,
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
