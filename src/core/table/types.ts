import type { BySide, Card, GameEvent, GameState, Random, Rules, Side } from '../engine/index.js';
import type { GameSummary, Progress } from '../progress/index.js';
import type { Mode } from '../replay/index.js';
import type { ComputerStyle } from './computer.js';
import type { Refusal } from './refusal.js';

/** What the table remembers from one game to the next. */
export interface Settings {
  readonly rules: Rules;
  readonly packs: readonly string[];
  /** The name of one of the table's own lists. */
  readonly list: string | null;
  /** How many words of each board come from that list, when packs are chosen too. */
  readonly fromList: number;
  readonly allowNames: boolean;
  readonly warnOnly: boolean;
  readonly computerStyle: ComputerStyle;
  /** Leave out the list's words that the computer partner does not know. */
  readonly knownWordsOnly: boolean;
}

export interface PushSubscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** The notification's words, in the player's language. */
  readonly text: string;
}

export interface Device {
  readonly id: string;
  readonly tokenHash: string;
  readonly label: string;
  readonly since: number;
  /** It came in by an invite from the other side, so it sees no face until the next deal. */
  readonly waiting?: boolean;
  readonly push?: PushSubscription;
}

export interface Seat {
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  readonly computer?: boolean;
  readonly devices: readonly Device[];
  /** How many devices were ever added. It only grows, so that none can come and go unnoticed. */
  readonly arrivals: number;
  readonly recoveryHash?: string;
}

export interface Invite {
  readonly hash: string;
  readonly side: Side;
  /** The seat that made it, and the side it was on. */
  readonly by: string;
  readonly from: Side;
  /** Made for an empty side: it lapses once anyone sits there. */
  readonly first: boolean;
  /** The seat that it gives back, for a player who lost theirs. */
  readonly seat?: string;
}

export interface CurrentGame {
  readonly id: string;
  /** The table's version at the deal, which is where this game's log begins. */
  readonly firstVersion: number;
  readonly mode: Mode;
  readonly language: string;
  /** The sides whose face somebody has been shown. */
  readonly held: readonly Side[];
  readonly computerOpens?: boolean;
}

/** The game to deal next. Whatever is left out stays as the table has it. */
export interface Setup {
  readonly mode?: { readonly kind: 'single' | 'daily' } | { readonly kind: 'mission'; readonly city: string };
  readonly settings?: Partial<Omit<Settings, 'rules'>> & { readonly rules?: Partial<Rules> };
}

export interface Message {
  /** Counts up within one chat. */
  readonly number: number;
  readonly seat: string;
  readonly text: string;
}

export interface Timer {
  readonly seconds: number;
  readonly startedAt: number;
  readonly pausedAt: number | null;
}

export interface ListInfo {
  readonly name: string;
  readonly size: number;
  readonly language: string;
}

/** The lasting place of a pair or two teams, as it is stored. */
export interface Table {
  readonly format: 1;
  readonly id: string;
  /** Whether there is anything to lose. Only tables where this is false expire by default. */
  readonly played: boolean;
  readonly settings: Settings;
  readonly game: CurrentGame;
  readonly progress: Progress;
  readonly lists: readonly ListInfo[];
  readonly seats: readonly Seat[];
  readonly invites: readonly Invite[];
  readonly watchHash?: string;
  readonly pairing?: { readonly hash: string; readonly seat: string; readonly expiresAt: number };
  /** One side's wish to abandon the game for another. */
  readonly proposal?: { readonly by: Side; readonly setup: Setup };
  readonly chat?: Readonly<Partial<Record<Side | 'table', readonly Message[]>>>;
  /** The table's chat is closed while a game is under way. */
  readonly quiet?: boolean;
  readonly pointers?: Readonly<Record<string, { readonly turn: number; readonly cards: readonly Card[] }>>;
  readonly timer?: Timer;
  /** How many changes only one side was told of. The other side's revision number skips them. */
  readonly privateChanges: BySide<number>;
  /** Added to every revision number, once someone has changed sides or been let in after waiting. */
  readonly revisionOffset?: number;
}

/** A table with its current game. */
export interface TableState {
  readonly table: Table;
  readonly game: GameState;
  readonly events: readonly GameEvent[];
}

/** Someone with a seat and the right to see its face. */
export interface Player {
  readonly seat: Seat;
  /** Null for the computer partner. */
  readonly device: Device | null;
}

export interface FinishedGame {
  readonly summary: GameSummary;
  readonly events: readonly GameEvent[];
}

/** All that one command changes. It is stored in one transaction. */
export interface Change {
  readonly table?: Table;
  readonly events?: readonly GameEvent[];
  readonly finished?: readonly FinishedGame[];
  /** Word lists by name, kept beside the table because they are long. Null deletes one. */
  readonly shelf?: Readonly<Record<string, readonly string[] | null>>;
}

export type Outcome = Change | Refusal;

/** What the rules of a table need from the world. */
export interface Context {
  readonly now: number;
  /** The version that the change will have. */
  readonly version: number;
  readonly random: Random;
  newId(): string;
}
