import { cityNamed, missionRules, statusOf } from '../campaign/index.js';
import {
  BOARD_SIZE,
  type Card,
  completeRules,
  dealKey,
  isUnderWay,
  type Key,
  type Rules,
  SIDES,
} from '../engine/index.js';
import { hasHadDaily, NO_PROGRESS, utcDay } from '../progress/index.js';
import { CURRENT_RULES, dealtUnder, type Mode } from '../replay/index.js';
import { drawBoard, drawDaily, drawReplacement, rememberSeen, type WordPool } from '../words/draw.js';
import { STANDARD_PACK } from '../words/pack.js';
import { choosing, chosenLists, type Hint, SEEN_WORDS } from './lists.js';
import { archive } from './play.js';
import { isRefusal, type Refusal } from './refusal.js';
import { admitWaiting, takeOver } from './seats/give-back.js';
import { hasComputer } from './seats/seats.js';
import type { Seat } from './seats/types.js';
import type { Change, Context, Outcome, Settings, Setup, Table, TableState } from './types.js';

const TURNS_WITH_COMPUTER = 11;

/** The words to deal from, which the host fetches for the settings that `settingsAfter` gives. */
export interface WordSource extends WordPool {
  readonly language: string;
  readonly hints: readonly Hint[];
}

interface Board {
  readonly words: readonly string[];
  readonly rules: Rules;
  readonly mode: Mode;
  readonly language: string;
  readonly hints?: readonly Hint[];
  /** A new one is dealt if it is left out. */
  readonly key?: Key;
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

export function settingsAfter({ settings, seats }: Table, { mode, settings: chosen }: Setup): Settings {
  if (!chosen) return settings;
  // The daily board is not dealt from the chosen words, so nothing has shown that "play again" could deal from them.
  const words = mode?.kind === 'daily' ? {} : chosen;
  const lists = chosenLists({ list: settings.list, ...(words.list === undefined && settings), ...words });
  return {
    ...settings,
    ...chosen,
    ...choosing(lists),
    packs: words.packs ?? settings.packs,
    rules: chosen.rules ? rulesAt(seats, chosen.rules) : settings.rules,
  };
}

export function newGame(
  state: TableState,
  setup: Setup,
  abandon: boolean,
  source: WordSource,
  context: Context,
): Outcome {
  if (!isUnderWay(state.game)) return firstGame(withDailyPutAside(state), setup, source, context);
  if (!abandon) return { code: 'game-under-way' };
  const { table, finished } = archive(state.table, state.game, state.events, context.now);
  const dealt = firstGame(table, setup, source, context);
  return isRefusal(dealt) ? dealt : { ...dealt, finished };
}

/** Its key is kept, unless somebody has left with a face in mind or waits for one that nobody has seen. */
function withDailyPutAside({ table, game }: TableState): Table {
  const { id, mode } = table.game;
  if (mode.kind !== 'daily') return table;
  const unsettled =
    table.departures?.some((departure) => departure.game === id) ||
    table.seats.some(({ devices }) => devices.some(({ waiting, giveBack }) => waiting && !giveBack));
  return { ...table, dailyKey: game.log.length > 0 || unsettled ? undefined : { day: mode.day, key: game.key } };
}

/** Deals at a table that has no game to give up. */
export function firstGame(table: Table, setup: Setup, source: WordSource, context: Context): Outcome {
  const settings = settingsAfter(table, setup);
  const terms = termsOf(table, setup, settings, context.now);
  if (isRefusal(terms)) return terms;

  const { mode } = terms;
  const words = mode.kind === 'daily' ? drawDaily(source.pack, mode.day) : drawBoard(source, context.random);
  if (words.length < BOARD_SIZE) return { code: 'too-few-words', count: BOARD_SIZE - words.length };
  const { language, hints } = source;
  const key = mode.kind === 'daily' && table.dailyKey?.day === mode.day ? table.dailyKey.key : undefined;
  return {
    ...deal(settleGiveBacks({ ...table, settings }, context), { ...terms, words, language, hints, key }, context),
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
    ...redeal(state, context, { words: game.words.with(card, word), hints: source.hints }),
    shelf: { [SEEN_WORDS]: rememberSeen(source.seen, [word]) },
  };
}

/** The same kind of game again, under a new id and with a new key. */
export function redeal(state: TableState, context: Context, changed: Partial<Board> = {}): Change {
  return deal(settleGiveBacks(state.table, context), { ...boardOf(state), ...changed }, context);
}

/** A new key that nobody asked for, so a give-back evicts nobody yet. */
export function redealForNewcomer(state: TableState, context: Context): Change {
  return deal(state.table, boardOf(state), context);
}

function boardOf({ table, game: { words, rules } }: TableState): Board {
  const { mode, language, hints } = table.game;
  return { words, rules, mode, language, hints };
}

function settleGiveBacks(table: Table, context: Context): Table {
  const admitted = admitWaiting(table, context);
  return admitted.seats.reduce((each, { id }) => takeOver(each, id, context), admitted);
}

function deal(table: Table, { words, rules, mode, language, hints = [], key }: Board, context: Context): Change {
  const held = SIDES.filter((side) => table.seats.some((seat) => seat.side === side));
  const hinted = hints.filter(({ word }) => words.includes(word));
  return {
    table: {
      ...admitWaiting(table, context),
      game: {
        id: context.newId(),
        firstVersion: context.version,
        mode,
        language,
        held,
        ...(hinted.length > 0 && { hints: hinted }),
      },
      proposal: undefined,
      pointers: undefined,
      // A side's chat is about its face, and whoever joins that side later was not meant to read it.
      chat: table.chat?.table && { table: table.chat.table },
      timer: table.timer && { seconds: table.timer.seconds, startedAt: context.now, pausedAt: null },
    },
    events: [dealtUnder(CURRENT_RULES, { words, rules, key: key ?? dealKey(context.random) })],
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
    if (hasHadDaily(table.progress.daily, day)) return { code: 'daily-played' };
    return { mode: { kind: 'daily', day }, rules: rulesAt(table.seats) };
  }
  return { mode: { kind: 'single' }, rules: settings.rules };
}

function rulesAt(seats: readonly Seat[], chosen: Partial<Rules> = {}): Rules {
  const usualTurns = hasComputer({ seats }) ? TURNS_WITH_COMPUTER : undefined;
  return completeRules({ ...chosen, turns: chosen.turns ?? usualTurns });
}
