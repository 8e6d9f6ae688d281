export type Grade = 'excellent' | 'good' | 'fair' | 'poor';

export interface Win {
  readonly turns: number;
  readonly turnsLeft: number;
  /** Turns that ended without a mistake, the winning one included. */
  readonly cleanTurns: number;
  readonly suddenDeath: boolean;
}

export function scoreOf(win: Win): number {
  return 3 * win.turnsLeft + win.cleanTurns - Number(win.suddenDeath);
}

export function gradeOf(win: Win): Grade {
  const spent = win.turns - win.turnsLeft + Number(win.suddenDeath);
  if (spent <= 9) return 'excellent';
  if (spent === 10) return 'good';
  return spent === 11 ? 'fair' : 'poor';
}
