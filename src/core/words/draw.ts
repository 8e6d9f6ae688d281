import { BOARD_SIZE, type Random, sample, seededRandom } from '../engine/index.js';
import { entryKey, MAX_LIST_WORDS } from '../word-list/entry.js';

/** Enough to remember a list of the largest size and every pack beside it. */
const MAX_SEEN = MAX_LIST_WORDS + 10_000;

export interface WordPool {
  /** The words of the chosen packs, with no repeats. */
  readonly pack: readonly string[];
  /** The table's own list, if one is chosen. */
  readonly list: readonly string[];
  /** How many of a board's words come from the list, when there is a pack to fill up from. */
  readonly fromList: number;
  /** The words this table has had, the most recent last. */
  readonly seen: readonly string[];
}

/** The words of a new board: fewer than 25 if the pool is too small. */
export function drawBoard({ pack, list, fromList, seen }: WordPool, random: Random): string[] {
  const own = drawFresh(list, seen, pack.length > 0 ? fromList : BOARD_SIZE, random);
  const rest = drawFresh(without(pack, own), seen, BOARD_SIZE - own.length, random);
  return sample([...own, ...rest], random);
}

/** One word that is not on the board yet, from the list when that has to keep its share. */
export function drawReplacement(
  { pack, list, seen }: WordPool,
  board: readonly string[],
  leaving: string,
  random: Random,
): string | undefined {
  const [first, second] = list.includes(leaving) ? [list, pack] : [pack, list];
  const taken = new Set(board.map(entryKey));
  // Only what is drawn is compared with the board, because a key for every word of a long list is slow to work out.
  const draw = (source: readonly string[]): string | undefined => {
    const [word] = drawFresh(source, seen, 1, random);
    return word !== undefined && taken.has(entryKey(word)) ? draw(source.filter((each) => each !== word)) : word;
  };
  return draw(first) ?? draw(second);
}

/** The same for everyone who has the same pack. */
export function drawDaily(pack: readonly string[], day: string): string[] {
  return sample(pack, seededRandom(`daily ${day}`), BOARD_SIZE);
}

export function rememberSeen(seen: readonly string[], words: readonly string[]): string[] {
  const latest = new Set(words);
  return [...seen.filter((word) => !latest.has(word)), ...words].slice(-MAX_SEEN);
}

function drawFresh(source: readonly string[], seen: readonly string[], count: number, random: Random): string[] {
  if (source.length === 0 || count === 0) return [];
  const known = new Set(seen);
  const unseen = source.filter((word) => !known.has(word));
  const fresh = sample(unseen, random, count);
  const missing = count - fresh.length;
  if (missing === 0) return fresh;

  // Drawing from the older half, not simply the oldest, keeps old boards from coming back whole.
  const inSource = new Set(source);
  const oldestFirst = seen.filter((word) => inSource.has(word));
  const older = oldestFirst.slice(0, Math.max(missing, Math.floor(oldestFirst.length / 2)));
  return [...fresh, ...sample(older, random, missing)];
}

function without(source: readonly string[], taken: readonly string[]): readonly string[] {
  if (taken.length === 0) return source;
  const keys = new Set(taken.map(entryKey));
  return source.filter((word) => !keys.has(entryKey(word)));
}
