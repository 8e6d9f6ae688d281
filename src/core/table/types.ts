import type { BySide, Card, GameEvent, GameState, Key, Random, Rules, Side } from '../engine/index.js';
import type { Lessons } from '../lessons/lessons.js';
import type { GameSummary, Progress } from '../progress/index.js';
import type { Mode } from '../replay/index.js';
import type { ComputerStyle } from './computer.js';
import type { StarredClue } from './hall.js';
import type { Hint } from './lists.js';
import type { Refusal } from './refusal.js';
import type { AbsentPlayer, Departure, Invite, Seat } from './seats/types.js';

/** What the table remembers from one game to the next. */
export interface Settings {
  readonly rules: Rules;
  readonly packs: readonly string[];
  /** The name of one of the table's own lists. */
  readonly list: string | null;
  /** Further lists that share the board with it. */
  readonly moreLists?: readonly string[];
  /** How many words of each board come from those lists, when packs are chosen too. */
  readonly fromList: number;
  readonly allowNames: boolean;
  readonly warnOnly: boolean;
  readonly computerStyle: ComputerStyle;
  /** Leave out the list's words that the computer partner does not know. */
  readonly knownWordsOnly: boolean;
}

export interface CurrentGame {
  readonly id: string;
  /** The table's version at the deal, which is where this game's log begins. */
  readonly firstVersion: number;
  readonly mode: Mode;
  readonly language: string;
  /** The sides whose face somebody has been shown. */
  readonly held: readonly Side[];
  /** The computer has been told to go ahead: with the first clue, or in sudden death. */
  readonly computerOpens?: boolean;
  /** The computer's move failed several times, and waits to be asked for again. */
  readonly computerStuck?: boolean;
  /** The hints of the words on this board, at a table with the computer. */
  readonly hints?: readonly Hint[];
}

/** The game to deal next. Whatever is left out stays as the table has it. */
export interface Setup {
  readonly mode?:
    | { readonly kind: 'single' | 'daily'; readonly language?: string }
    | { readonly kind: 'mission'; readonly city: string };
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
  /** Marks this state of the list, so that an edit cannot overwrite a newer one. */
  readonly edition?: string;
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
  readonly departures?: readonly Departure[];
  readonly absent?: readonly AbsentPlayer[];
  readonly watchHash?: string;
  /** The seat that made the spectators' link. */
  readonly watchBy?: string;
  readonly pairing?: { readonly hash: string; readonly seat: string; readonly expiresAt: number };
  /** One side's wish to abandon the game for another. */
  readonly proposal?: { readonly by: Side; readonly setup: Setup };
  readonly chat?: Readonly<Partial<Record<Side | 'table', readonly Message[]>>>;
  /** The table's chat is closed while a game is under way. */
  readonly quiet?: boolean;
  readonly pointers?: Readonly<Record<string, { readonly turn: number; readonly cards: readonly Card[] }>>;
  readonly timer?: Timer;
  /** When each side last nudged the other. */
  readonly nudges?: Partial<BySide<number>>;
  /** The key of a daily board that was put aside before its first clue. Dealing it again gives no better one. */
  readonly dailyKey?: { readonly day: string; readonly key: Key };
  readonly hall?: readonly StarredClue[];
  readonly lessons?: Lessons;
  /** It is hidden, and will be erased unless it is restored. `by` is a player's name, or null if it expired. */
  readonly deleted?: { readonly by: string | null; readonly at: number };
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
