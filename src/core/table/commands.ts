import type * as z from 'zod';
import type * as fields from './fields.js';

/**
 * What a command is tied to. A `move` belongs to one step of one turn, a `game` command to one game, and a `table`
 * command to neither.
 */
export type Scope = 'move' | 'game' | 'table';

interface Definition<Tied extends Scope, Shape> {
  readonly scope: Tied;
  /** It is handed the schemas of fields, so that the page can read the scopes without loading any. */
  input(is: typeof fields): Shape;
}

function tiedTo<Tied extends Scope, Shape extends z.ZodRawShape>(
  scope: Tied,
  input: (is: typeof fields) => Shape,
): Definition<Tied, Shape> {
  return { scope, input };
}

/** Every command. Its type, its schema and what the client sends along all follow from this. */
export const COMMANDS = {
  clue: tiedTo('move', (is) => ({
    word: is.clueWord,
    count: is.clueCount,
    intended: is.cards.optional(),
    /** Said aloud, so `word` may be empty. */
    spoken: is.flag.optional(),
    /** Give it even though the computer partner does not know the word. */
    insist: is.flag.optional(),
  })),
  guess: tiedTo('move', (is) => ({ card: is.card, reason: is.guessReason.optional() })),
  stop: tiedTo('move', () => ({})),
  penalty: tiedTo('move', () => ({})),
  'correct-clue': tiedTo('move', (is) => ({
    word: is.clueWord,
    count: is.clueCount,
    insist: is.flag.optional(),
  })),
  'write-clue': tiedTo('game', (is) => ({ clueTurn: is.turn, word: is.clueWord.trim().min(1) })),
  'new-game': tiedTo('game', (is) => ({
    abandon: is.flag.optional(),
    /** Only while the other side's proposal still stands. */
    agreed: is.flag.optional(),
    ...is.setupFields,
  })),
  propose: tiedTo('game', (is) => is.setupFields),
  decline: tiedTo('game', () => ({})),
  swap: tiedTo('game', (is) => ({ card: is.card })),
  'computer-opens': tiedTo('game', () => ({})),
  nudge: tiedTo('game', () => ({})),
  point: tiedTo('game', (is) => ({ cards: is.cards })),
  rename: tiedTo('table', (is) => ({ name: is.name })),
  say: tiedTo('table', (is) => ({ to: is.channel, text: is.message })),
  quiet: tiedTo('table', (is) => ({ on: is.flag })),
  'set-timer': tiedTo('table', (is) => ({ seconds: is.timerSeconds.nullable() })),
  'pause-timer': tiedTo('table', (is) => ({ paused: is.flag })),
  'mark-city': tiedTo('table', (is) => ({ city: is.city, won: is.flag })),
  star: tiedTo('table', (is) => ({ of: is.id, clueTurn: is.turn, on: is.flag })),
  'forget-lessons': tiedTo('table', () => ({})),
  'delete-list': tiedTo('table', (is) => ({ name: is.name })),
  'move-seat': tiedTo('table', (is) => ({ seat: is.id, side: is.side })),
  'remove-seat': tiedTo('table', (is) => ({ seat: is.id })),
  'accept-device': tiedTo('table', (is) => ({ device: is.id })),
  'revoke-device': tiedTo('table', (is) => ({ device: is.id })),
  'stop-watchers': tiedTo('table', () => ({})),
  subscribe: tiedTo('table', (is) => ({ subscription: is.subscription.nullable() })),
};

type CommandType = keyof typeof COMMANDS;
type ShapeOf<Type extends CommandType> = ReturnType<(typeof COMMANDS)[Type]['input']>;

export type ActionOf<Type extends CommandType> = Type extends CommandType
  ? fields.Parsed<z.ZodObject<ShapeOf<Type> & { type: z.ZodLiteral<Type> }>>
  : never;

export type Action = ActionOf<CommandType>;
export type MoveAction = ActionOf<'clue' | 'guess' | 'stop' | 'penalty'>;

/** What the sender was looking at. A command that arrives after any of these has moved on is refused. */
export interface Aim {
  readonly game?: string;
  readonly turn?: number;
  readonly step?: number;
}

export type Command = Action & Aim & { readonly id: string };
