import { CITIES, type City } from './cities.js';

export interface CityProgress {
  readonly attempts: number;
  /** Null until the city is won at this table. */
  readonly bestScore: number | null;
  /** The players say that they won it elsewhere. */
  readonly marked: boolean;
}

export type Campaign = Readonly<Record<string, CityProgress>>;
export type CityStatus = 'won' | 'open' | 'locked';

export function progressIn(campaign: Campaign, city: string): CityProgress {
  return campaign[city] ?? { attempts: 0, bestScore: null, marked: false };
}

function hasWon(campaign: Campaign, city: string): boolean {
  const { bestScore, marked } = progressIn(campaign, city);
  return marked || bestScore !== null;
}

export function neighboursOf(city: City): City[] {
  return CITIES.filter((other) => other.reachedFrom === city.name || other.name === city.reachedFrom);
}

export function statusOf(campaign: Campaign, city: City): CityStatus {
  if (hasWon(campaign, city.name)) return 'won';
  const reached = city.reachedFrom === null || neighboursOf(city).some(({ name }) => hasWon(campaign, name));
  return reached ? 'open' : 'locked';
}

export function citiesWon(campaign: Campaign): number {
  return CITIES.filter(({ name }) => hasWon(campaign, name)).length;
}

/** `score` is null for an attempt that failed. */
export function withAttempt(campaign: Campaign, city: string, score: number | null): Campaign {
  const before = progressIn(campaign, city);
  const bestScore = score === null ? before.bestScore : Math.max(score, before.bestScore ?? score);
  return { ...campaign, [city]: { ...before, attempts: before.attempts + 1, bestScore } };
}

export function withMark(campaign: Campaign, city: string, marked: boolean): Campaign {
  return { ...campaign, [city]: { ...progressIn(campaign, city), marked } };
}

/** The city to offer next: the one last played if it is still to be won, else one that it leads to, else any that is open. */
export function nextCity(campaign: Campaign, last?: string): City {
  const open = CITIES.filter((city) => statusOf(campaign, city) === 'open');
  const preferred = open.find(({ name }) => name === last) ?? open.find(({ reachedFrom }) => reachedFrom === last);
  return preferred ?? open[0] ?? (CITIES[0] as City);
}
