import { cityNamed, missionRules, statusOf } from '../campaign/index.js';
import { BOARD_SIZE, type Card, completeRules, dealKey, isUnderWay, type Rules, SIDES } from '../engine/index.js';
import { NO_PROGRESS, utcDay } from '../progress/index.js';
import { CURRENT_RULES, dealtUnder, type Mode } from '../replay/index.js';
import { drawBoard, drawDaily, drawReplacement, rememberSeen, type WordPool } from '../words/draw.js';
import { STANDARD_PACK } from '../words/pack.js';
import { archive } from './play.js';
import { isRefusal, type Refusal } from './refusal.js';
import { admitWaiting } from './seats.js';
import { SEEN_WORDS } from './shelf.js';
import type { Change, Context, Outcome, Seat, Settings, Setup, Table, TableState } from './types.js';
import { withCommonRevision } from './view.js';

const TURNS_WITH_COMPUTER = 11;

/** The words to deal from, which the host fetches for the settings that `wordSettings` names. */
export interface WordSource extends WordPool {
  readonly language: string;
}

interface Board {
  readonly words: readonly string[];
  readonly rules: Rules;
  readonly mode: Mode;
  readonly language: string;
}

export function hasComputer({ seats }: Pick<Table, 'seats'>): boolean {
  return seats.some((seat) => seat.computer);
}

/** A table before its first deal. */
export function emptyTable(id: string, seats: readonly Seat[]): Table {
  return {
    format: 1,
    id,
    played: false,
    settings: {
      rules: rulesAt(seats),
      packs: [STANDARD_PACK],
      list: null,
      fromList: 8,
      allowNames: false,
      warnOnly: false,
      computerStyle: 'balanced',
      knownWordsOnly: false,
    },
    game: { id: '', firstVersion: 0, mode: { kind: 'single' }, language: 'und', held: [] },
    progress: NO_PROGRESS,
    lists: [],
    seats,
    invites: [],
    privateChanges: { a: 0, b: 0 },
  };
}

function settingsAfter({ settings, seats }: Table, { mode, settings: chosen }: Setup): Settings {
  if (!chosen) return settings;
  // The daily board is not dealt from the chosen words, so nothing has shown that "play again" could deal from them.
  const kept = mode?.kind === 'daily' && { packs: settings.packs, list: settings.list };
  return { ...settings, ...chosen, ...kept, rules: chosen.rules ? rulesAt(seats, chosen.rules) : settings.rules };
}

/** The settings that say where a game's words come from. The daily board ignores the table's. */
export function wordSettings(table: Table, setup: Setup): Settings {
  const settings = settingsAfter(table, setup);
  return setup.mode?.kind === 'daily' ? { ...settings, packs: [STANDARD_PACK], list: null } : settings;
}

export function newGame(
  state: TableState,
  setup: Setup,
  abandon: boolean,
  source: WordSource,
  context: Context,
): Outcome {
  if (!isUnderWay(state.game)) return firstGame(state.table, setup, source, context);
  if (!abandon) return { code: 'game-under-way' };
  const { table, finished } = archive(state.table, state.game, state.events, context.now);
  const dealt = firstGame(table, setup, source, context);
  return isRefusal(dealt) ? dealt : { ...dealt, finished };
}

/** Deals at a table that has no game to give up. */
export function firstGame(table: Table, setup: Setup, source: WordSource, context: Context): Outcome {
  const settings = settingsAfter(table, setup);
  const terms = termsOf(table, setup, settings, context.now);
  if (isRefusal(terms)) return terms;

  const { mode } = terms;
  const words = mode.kind === 'daily' ? drawDaily(source.pack, mode.day) : drawBoard(source, context.random);
  if (words.length < BOARD_SIZE) return { code: 'too-few-words', count: BOARD_SIZE - words.length };
  return {
    ...deal({ ...table, settings }, { ...terms, words, language: source.language }, context),
    shelf: { [SEEN_WORDS]: rememberSeen(source.seen, words) },
  };
}

/** A new key comes with the new word, or a swap could be used to be rid of an awkward agent or assassin. */
export function swapWord(state: TableState, card: Card, source: WordSource, context: Context): Outcome {
  const { table, game } = state;
  const leaving = game.words[card];
  if (leaving === undefined) return { code: 'bad-card' };
  if (game.log.length > 0 || table.game.mode.kind === 'daily') return { code: 'no-swap' };
  const word = drawReplacement(source, game.words, leaving, context.random);
  if (word === undefined) return { code: 'too-few-words', count: 1 };
  return {
    ...redeal(state, game.words.with(card, word), context),
    shelf: { [SEEN_WORDS]: rememberSeen(source.seen, [word]) },
  };
}

/** The same kind of game again, under a new id and with a new key. */
export function redeal({ table, game }: TableState, words: readonly string[], context: Context): Change {
  return deal(table, { words, rules: game.rules, mode: table.game.mode, language: table.game.language }, context);
}

function deal(table: Table, { words, rules, mode, language }: Board, context: Context): Change {
  const admitted = table.seats.reduce(admitWaiting, table);
  const held = SIDES.filter((side) => table.seats.some((seat) => seat.side === side));
  return {
    table: {
      ...(admitted === table ? table : withCommonRevision(admitted, context.version)),
      game: { id: context.newId(), firstVersion: context.version, mode, language, held },
      proposal: undefined,
      pointers: undefined,
      // A side's chat is about its face, and whoever joins that side later was not meant to read it.
      chat: table.chat?.table && { table: table.chat.table },
      timer: table.timer && { seconds: table.timer.seconds, startedAt: context.now, pausedAt: null },
    },
    events: [dealtUnder(CURRENT_RULES, { words, rules, key: dealKey(context.random) })],
  };
}

function termsOf(
  table: Table,
  { mode }: Setup,
  settings: Settings,
  now: number,
): Pick<Board, 'mode' | 'rules'> | Refusal {
  if (mode?.kind === 'mission') {
    const city = cityNamed(mode.city);
    if (!city) return { code: 'unknown-city' };
    if (statusOf(table.progress.campaign, city) === 'locked') return { code: 'city-locked' };
    return { mode, rules: missionRules(city) };
  }
  if (mode?.kind === 'daily') {
    const day = utcDay(now);
    if (table.progress.daily?.day === day) return { code: 'daily-played' };
    return { mode: { kind: 'daily', day }, rules: rulesAt(table.seats) };
  }
  return { mode: { kind: 'single' }, rules: settings.rules };
}

function rulesAt(seats: readonly Seat[], chosen: Partial<Rules> = {}): Rules {
  const usualTurns = hasComputer({ seats }) ? TURNS_WITH_COMPUTER : undefined;
  return completeRules({ ...chosen, turns: chosen.turns ?? usualTurns });
}
