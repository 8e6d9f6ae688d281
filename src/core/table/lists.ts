import { BOARD_SIZE } from '../engine/index.js';
import { STANDARD_PACK } from '../words/pack.js';
import type { listToSave, Parsed } from './fields.js';
import { TABLE_LIMITS } from './limits.js';
import type { Change, ListInfo, Outcome, Settings, Table } from './types.js';

/** The name on the shelf of the words that the table has had. */
export const SEEN_WORDS = 'seen';

/** What a word means to one table, such as "our dog". */
export interface Hint {
  readonly word: string;
  readonly text: string;
}

export interface WordList {
  readonly name: string;
  readonly language: string;
  readonly words: readonly string[];
  readonly hints?: readonly Hint[];
}

export type ReadShelf = (name: string) => Promise<readonly string[] | undefined>;

export function shelfName(list: string): string {
  return `list:${list}`;
}

/** A shelf holds lines of text, so a hint is its word, a tab and its text. No word has a tab in it. */
function hintShelfName(list: string): string {
  return `hints:${list}`;
}

export function shelved({ name, words, hints = [] }: WordList): NonNullable<Change['shelf']> {
  const lines = hints.filter(({ text }) => text).map(({ word, text }) => `${word}\t${text}`);
  return { [shelfName(name)]: words, [hintShelfName(name)]: lines.length > 0 ? lines : null };
}

export async function listFrom(readShelf: ReadShelf, { name, language }: ListInfo): Promise<WordList> {
  const words = (await readShelf(shelfName(name))) ?? [];
  const hints = (await readShelf(hintShelfName(name)))?.map((line) => {
    const tab = line.indexOf('\t');
    return { word: line.slice(0, tab), text: line.slice(tab + 1) };
  });
  return { name, language, words, ...(hints && { hints }) };
}

export function chosenLists({ list, moreLists = [] }: Pick<Settings, 'list' | 'moreLists'>): string[] {
  return list === null ? [] : [...new Set([list, ...moreLists])];
}

export function choosing([list, ...more]: readonly string[]): Pick<Settings, 'list' | 'moreLists'> {
  return { list: list ?? null, moreLists: more.length > 0 ? more : undefined };
}

/** Keeps a list under its name. The table then has something to lose, so it no longer expires. */
export function saveList(table: Table, list: Parsed<typeof listToSave>, fallbackPack: string = STANDARD_PACK): Outcome {
  const { name, language, words, edition, replaces } = list;
  const named = (wanted: string): ListInfo | undefined => table.lists.find((each) => each.name === wanted);
  if (edition !== undefined && named(name)?.edition === edition) return {};
  if (replaces && (!named(replaces.name) || named(replaces.name)?.edition !== replaces.edition))
    return { code: 'list-changed' };
  if (replaces !== undefined && replaces?.name !== name && named(name)) return { code: 'list-exists' };

  const was = replaces?.name ?? name;
  const others = table.lists.filter((each) => each.name !== was);
  if (others.length >= TABLE_LIMITS.lists) return { code: 'too-many-lists', count: TABLE_LIMITS.lists };
  const info = { name, language, size: words.length, edition };
  const lists = replaces ? table.lists.map((each) => (each.name === was ? info : each)) : [...others, info];
  const chosen = chosenLists(table.settings).map((each) => (each === was ? name : each));
  return {
    table: { ...withLists(table, lists, chosen, fallbackPack), played: true },
    shelf: { ...unshelved(was), ...shelved(list) },
  };
}

export function deleteList(table: Table, name: string, fallbackPack: string): Outcome {
  const lists = table.lists.filter((list) => list.name !== name);
  if (lists.length === table.lists.length) return { code: 'unknown-list' };
  const chosen = chosenLists(table.settings).filter((each) => each !== name);
  return { table: withLists(table, lists, chosen, fallbackPack), shelf: unshelved(name) };
}

function unshelved(name: string): Change['shelf'] {
  return { [shelfName(name)]: null, [hintShelfName(name)]: null };
}

/** "Play again" must still be able to deal after a list in use has shrunk or gone, so a pack steps in. */
function withLists(table: Table, lists: readonly ListInfo[], chosen: readonly string[], fallbackPack: string): Table {
  const { settings } = table;
  // Lists may share words, so only the longest is sure to count in full.
  const enough =
    settings.packs.length > 0 || lists.some(({ name, size }) => chosen.includes(name) && size >= BOARD_SIZE);
  const filled = enough ? {} : { packs: [fallbackPack], ...(chosen.length > 0 && { fromList: BOARD_SIZE }) };
  return { ...table, lists, settings: { ...settings, ...choosing(chosen), ...filled } };
}
