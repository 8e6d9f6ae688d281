import { type Campaign, withAttempt } from '../campaign/index.js';
import type { BySide, LostBy } from '../engine/index.js';
import { type DailyProgress, dailyAfter } from './daily.js';
import { addClueFigures, type ClueFigures, type GameSummary, NO_CLUES } from './summary.js';

/** Running totals over the games that were won or lost. Abandoned games count in none of them. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestScore: number | null;
  readonly lostBy: Readonly<Record<LostBy, number>>;
  readonly clues: BySide<ClueFigures>;
}

/** All that a table's finished games add up to, kept current so that nothing has to read the history. */
export interface Progress {
  /** How many games the history holds, abandoned ones included. */
  readonly games: number;
  readonly tally: Tally;
  readonly campaign: Campaign;
  readonly daily: DailyProgress | null;
}

export const NO_PROGRESS: Progress = {
  games: 0,
  tally: {
    played: 0,
    won: 0,
    streak: 0,
    bestStreak: 0,
    bestScore: null,
    lostBy: { assassin: 0, 'sudden-death': 0, time: 0, mistakes: 0 },
    clues: { a: NO_CLUES, b: NO_CLUES },
  },
  campaign: {},
  daily: null,
};

export function progressAfter(progress: Progress, game: GameSummary): Progress {
  const { mode } = game;
  return {
    games: progress.games + 1,
    tally: game.outcome === 'abandoned' ? progress.tally : tallyAfter(progress.tally, game),
    campaign: mode.kind === 'mission' ? withAttempt(progress.campaign, mode.city, game.score) : progress.campaign,
    daily: mode.kind === 'daily' ? dailyAfter(progress.daily, mode.day, game.id) : progress.daily,
  };
}

function tallyAfter(tally: Tally, game: GameSummary): Tally {
  const streak = game.outcome === 'won' ? tally.streak + 1 : 0;
  return {
    played: tally.played + 1,
    won: tally.won + Number(game.outcome === 'won'),
    streak,
    bestStreak: Math.max(streak, tally.bestStreak),
    bestScore: game.score === null ? tally.bestScore : Math.max(game.score, tally.bestScore ?? game.score),
    lostBy: game.lostBy ? { ...tally.lostBy, [game.lostBy]: tally.lostBy[game.lostBy] + 1 } : tally.lostBy,
    clues: { a: addClueFigures(tally.clues.a, game.clues.a), b: addClueFigures(tally.clues.b, game.clues.b) },
  };
}

/** The rates that the record shows. Each is null until there is something to divide by. */
export interface Rates {
  readonly winRate: number | null;
  readonly wordsPerClue: number | null;
  /** By clue giver: the share of guesses on that side's clues that were agents. */
  readonly understood: BySide<number | null>;
}

export function ratesOf({ played, won, clues }: Tally): Rates {
  const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);
  const both = addClueFigures(clues.a, clues.b);
  return {
    winRate: ratio(won, played),
    wordsPerClue: ratio(both.words, both.clues),
    understood: { a: ratio(clues.a.agents, clues.a.guesses), b: ratio(clues.b.agents, clues.b.guesses) },
  };
}
