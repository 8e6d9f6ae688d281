import { BOARD_SIZE } from '../engine/index.js';
import { STANDARD_PACK } from '../words/pack.js';
import { TABLE_LIMITS } from './limits.js';
import type { Outcome, Table } from './types.js';

/** The name on the shelf of the words that the table has had. */
export const SEEN_WORDS = 'seen';

export interface WordList {
  readonly name: string;
  readonly language: string;
  readonly words: readonly string[];
}

export function shelfName(list: string): string {
  return `list:${list}`;
}

/** Keeps a list under its name, in place of any that had it. */
export function saveList(table: Table, { name, language, words }: WordList): Outcome {
  const others = table.lists.filter((list) => list.name !== name);
  if (others.length >= TABLE_LIMITS.lists) return { code: 'too-many-lists', count: TABLE_LIMITS.lists };
  const { settings } = table;
  // "Play again" must still be able to deal after the list in use has shrunk.
  const starved = settings.list === name && settings.packs.length === 0 && words.length < BOARD_SIZE;
  return {
    table: {
      ...table,
      lists: [...others, { name, language, size: words.length }],
      settings: starved ? { ...settings, packs: [STANDARD_PACK], fromList: BOARD_SIZE } : settings,
    },
    shelf: { [shelfName(name)]: words },
  };
}

export function deleteList(table: Table, name: string): Outcome {
  if (!table.lists.some((list) => list.name === name)) return { code: 'unknown-list' };
  const { settings } = table;
  const packs = settings.packs.length > 0 ? settings.packs : [STANDARD_PACK];
  return {
    table: {
      ...table,
      lists: table.lists.filter((list) => list.name !== name),
      settings: settings.list === name ? { ...settings, list: null, packs } : settings,
    },
    shelf: { [shelfName(name)]: null },
  };
}
