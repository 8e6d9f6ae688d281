import { type Random, sample } from './random.js';
import type { BySide } from './side.js';

export const BOARD_SIZE = 25;
export const AGENTS_IN_ALL = 15;

/** A place on the board, 0 to 24 in reading order. */
export type Card = number;
export type Identity = 'agent' | 'bystander' | 'assassin';
/** One side's half of the key: 25 letters, `G` agent, `X` assassin, `.` bystander. */
export type Face = string;
export type Key = BySide<Face>;

export const CARDS: readonly Card[] = Array.from({ length: BOARD_SIZE }, (_, card) => card);

/** How many cards have each pair of letters, side a's first. */
const OVERLAP: Readonly<Record<string, number>> = {
  GG: 3,
  'G.': 5,
  GX: 1,
  '.G': 5,
  '..': 7,
  '.X': 1,
  XG: 1,
  'X.': 1,
  XX: 1,
};

export function identityOf(face: Face, card: Card): Identity {
  if (face[card] === 'G') return 'agent';
  return face[card] === 'X' ? 'assassin' : 'bystander';
}

export function cardsOf(face: Face, identity: Identity): Card[] {
  return CARDS.filter((card) => identityOf(face, card) === identity);
}

export function dealKey(random: Random): Key {
  const pairs = sample(
    Object.entries(OVERLAP).flatMap(([pair, count]) => Array<string>(count).fill(pair)),
    random,
  );
  return { a: pairs.map((pair) => pair[0]).join(''), b: pairs.map((pair) => pair[1]).join('') };
}

export function isValidKey({ a, b }: Key): boolean {
  if (a.length !== BOARD_SIZE || b.length !== BOARD_SIZE) return false;
  const pairs = CARDS.map((card) => `${a[card]}${b[card]}`);
  return Object.entries(OVERLAP).every(([pair, count]) => pairs.filter((each) => each === pair).length === count);
}
