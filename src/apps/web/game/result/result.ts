import { AGENTS_IN_ALL, type BoardView, type BySide, type Identity, type Turn } from '../../../../core/engine/index.js';
import { bestTurnOf, cardsWonBy, type Mode } from '../../../../core/replay/index.js';
import { dateOf, t } from '../../platform/language.js';
import { modeName } from '../names.js';
import { endingOf } from '../story.js';

/** How a game went, in the words of its result card. */
export interface GameResult {
  readonly won: boolean;
  readonly stamp: string;
  readonly names: string;
  /** The score, or for a loss the agents found. */
  readonly figure: string;
  readonly figureLabel: string;
  /** The score as its sum, or why the game was lost. */
  readonly account: string;
  readonly bestClue?: string;
  /** The city, the day or the streak. */
  readonly occasion: string;
  /** What each turn's guesses were. It names no word. */
  readonly turns: readonly (readonly Identity[])[];
  /** Others have this board still to play, so nothing that is shared may name a word of it or a clue for one. */
  readonly keepsSecret: boolean;
}

export function resultOf(game: BoardView, names: BySide<string>, mode: Mode, streak = 0): GameResult {
  const { score, grade, found } = game;
  // Once a game is over, no clue is hidden.
  const log = game.log as readonly Turn[];
  const best = bestTurnOf(log) ?? -1;
  const clue = log[best]?.clue;
  const occasions = [
    mode.kind !== 'single' && modeName(mode),
    mode.kind === 'daily' && dateOf(mode.day),
    streak > 1 && t(mode.kind === 'daily' ? 'result.days' : 'result.streak', { count: streak }),
  ];
  return {
    won: score !== null,
    stamp: t(grade ? 'end.wonStamp' : game.lostBy ? 'end.lostStamp' : 'statistics.abandoned'),
    names: `${names.a} & ${names.b}`,
    figure: score === null ? `${found}/${AGENTS_IN_ALL}` : String(score),
    figureLabel: t(grade ? `grade.${grade}` : 'result.agents'),
    account: grade ? sumOf(game) : game.lostBy ? endingOf(game) : t('debrief.unfinished'),
    bestClue: clue?.word
      ? t('result.best', {
          word: clue.word.toUpperCase(),
          name: names[clue.giver],
          count: cardsWonBy(log, best).length,
        })
      : undefined,
    occasion: occasions.filter(Boolean).join(' · '),
    turns: log.map(({ guesses }) => guesses.map(({ identity }) => identity)).filter((turn) => turn.length > 0),
    keepsSecret: mode.kind === 'daily',
  };
}

function sumOf({ log, turnsLeft }: BoardView): string {
  const clean = t('result.clean', { count: log.filter(({ end }) => end === 'stop').length });
  if (!log.at(-1)?.clue) return `${clean} − ${t('result.suddenDeath')}`;
  return turnsLeft > 0 ? `${t('result.spare', { count: turnsLeft })} × 3 + ${clean}` : clean;
}
