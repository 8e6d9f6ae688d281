// The least that plays a standard game of Duet, for the peers: no schemas, no referee of clues, no history.
// A view says what Duet's says, so that the servers that send whole views send about as much.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';

export type Side = 'a' | 'b';
export type Move = { type: 'clue'; word: string; count: number } | { type: 'guess'; card: number } | { type: 'stop' };

export interface Guess {
  by: string;
  card: number;
  identity: string;
}

export interface Turn {
  giver: string;
  word: string;
  count: number;
  end: string;
  guesses: List<Guess>;
}

/** Makes the log's entries, which Colyseus needs as instances of its schemas. */
export interface Entries {
  turn(fields: Omit<Turn, 'guesses'>): Turn;
  guess(fields: Guess): Guess;
}

interface List<Item> {
  readonly length: number;
  push(item: Item): unknown;
  includes(item: Item): boolean;
  at(index: number): Item | undefined;
}

/** What both seats see. It is changed in place, which suits plain objects, Immer's drafts and Colyseus's schemas. */
export interface Board {
  moves: number;
  phase: string;
  giver: string;
  turnsLeft: number;
  found: List<number>;
  missedByA: List<number>;
  missedByB: List<number>;
  log: List<Turn>;
}

export type Key = Record<Side, string>;

export interface Game {
  readonly table: object;
  readonly words: string[];
  readonly key: Key;
  readonly board: Board;
}

export interface View {
  readonly table: object;
  readonly words: string[];
  readonly face: string;
  readonly board: Board;
}

const WORDS: string[] = JSON.parse(readFileSync(new URL('../../data/packs/en.json', import.meta.url), 'utf8')).words;
const PAIRS = 'GG GG GG G. G. G. G. G. GX .G .G .G .G .G XG .. .. .. .. .. .. .. .X X. XX'.split(' ');
const RULES = {
  turns: 9,
  mistakes: 9,
  clueOrder: 'alternate',
  guessCap: false,
  suddenDeath: true,
  hardMistakes: false,
  hideOldClues: false,
};
const IDENTITIES: Record<string, string> = { G: 'agent', X: 'assassin', '.': 'bystander' };
const PLAIN: Entries = {
  turn: ({ giver, word, count, end }) => ({ giver, word, count, end, guesses: [] as Guess[] }),
  guess: (fields) => fields,
};

function draw(items: readonly string[]): string[] {
  const rest = [...items];
  return PAIRS.flatMap(() => rest.splice(Math.floor(Math.random() * rest.length), 1));
}

export function deal(): Game {
  const pairs = draw(PAIRS);
  const id = (): string => randomBytes(6).toString('hex');
  const seat = (side: Side, name: string): object => ({ id: id(), side, name, online: true });
  return {
    table: { id: id(), game: id(), language: 'en', rules: { ...RULES }, seats: [seat('a', 'Ann'), seat('b', 'Bea')] },
    words: draw(WORDS),
    key: { a: pairs.map(([a]) => a).join(''), b: pairs.map(([, b]) => b).join('') },
    board: { moves: 0, phase: 'clue', giver: '', turnsLeft: 9, found: [], missedByA: [], missedByB: [], log: [] },
  };
}

export function viewOf({ table, words, key, board }: Game, side: Side): View {
  return { table, words, face: key[side], board };
}

/** Says whether the move was legal, and so was made. */
export function play(board: Board, key: Key, side: Side, move: Move, entries = PLAIN): boolean {
  const partner = side === 'a' ? 'b' : 'a';
  if (move.type === 'clue') {
    if (board.phase !== 'clue' || board.giver === partner) return false;
    board.log.push(entries.turn({ giver: side, word: move.word, count: move.count, end: '' }));
    board.phase = 'guess';
    board.giver = side;
  } else if (board.phase !== 'guess' || board.giver === side) return false;
  else if (move.type === 'stop') endTurn(board, key, side, 'stop');
  else if (!guess(board, key, side, move.card, entries)) return false;
  board.moves++;
  return true;
}

function guess(board: Board, key: Key, side: Side, card: number, entries: Entries): boolean {
  const face = key[side === 'a' ? 'b' : 'a'];
  const missed = side === 'a' ? board.missedByA : board.missedByB;
  const identity = IDENTITIES[face[card] ?? ''];
  if (!identity || board.found.includes(card) || missed.includes(card)) return false;
  board.log.at(-1)?.guesses.push(entries.guess({ by: side, card, identity }));
  if (identity === 'assassin') board.phase = 'lost';
  else if (identity === 'bystander') {
    missed.push(card);
    endTurn(board, key, side, 'mistake');
  } else {
    board.found.push(card);
    if (board.found.length === 15) board.phase = 'won';
    else if (allFound(board, face)) endTurn(board, key, side, 'stop');
  }
  return true;
}

function endTurn(board: Board, key: Key, guesser: Side, end: string): void {
  (board.log.at(-1) as Turn).end = end;
  board.phase = --board.turnsLeft > 0 ? 'clue' : 'lost';
  if (!allFound(board, key[guesser])) board.giver = guesser;
}

function allFound({ found }: Board, face: string): boolean {
  for (let card = 0; card < face.length; card++) if (face[card] === 'G' && !found.includes(card)) return false;
  return true;
}
