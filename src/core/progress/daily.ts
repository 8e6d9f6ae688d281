export const DAY_MS = 86_400_000;

/** A jump of more days than this may be a clock that is wrong, and that will be set right again. */
const FAR_DAYS = 30;

interface Attempt {
  readonly day: string;
  readonly game: string;
  /** Days in a row with an attempt, up to `day`. */
  readonly streak: number;
}

/** The latest attempt at a daily board. */
export interface DailyProgress extends Attempt {
  /** The last attempt before a far jump of the date, to go on from if the date jumps back. */
  readonly beforeJump?: Attempt;
}

export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** A day that has been played, or one before it: a clock that steps back gives no second attempt. */
export function hasHadDaily(daily: DailyProgress | null, day: string): boolean {
  const last = attemptNear(daily, day);
  return last !== undefined && day <= last.day;
}

/** The streak as it stands on `today`: it lapses once a whole day has gone by without an attempt. */
export function dailyStreak(daily: DailyProgress | null, today: string): number {
  const last = attemptNear(daily, today);
  return last && daysBetween(last.day, today) <= 1 ? last.streak : 0;
}

export function dailyAfter(daily: DailyProgress | null, day: string, game: string): DailyProgress | null {
  // An imported file may hold one day twice, or days out of order. Neither changes a streak.
  if (hasHadDaily(daily, day)) return daily;
  const attempt = { day, game, streak: dailyStreak(daily, day) + 1 };
  if (!daily) return attempt;
  const { beforeJump, ...last } = daily;
  const other = attemptNear(daily, day) === daily ? beforeJump : last;
  return other ? { ...attempt, beforeJump: other } : attempt;
}

function attemptNear(daily: DailyProgress | null, day: string): Attempt | undefined {
  return [daily ?? undefined, daily?.beforeJump].find(
    (each) => each && Math.abs(daysBetween(each.day, day)) <= FAR_DAYS,
  );
}

function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}
