import './calendar.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS, type GameSummary, utcDay } from '../../../../core/progress/index.js';
import { Button } from '../../kit/button.js';
import { Icon } from '../../kit/icon.js';
import { Problem, useAnswer } from '../../kit/loading.js';
import { dateOf, explain, language, t } from '../../platform/language.js';
import type { TableSession } from '../../session/session.js';

const A_MONDAY = Date.parse('2024-01-01');
const WEEK = [0, 1, 2, 3, 4, 5, 6];

interface CalendarProps {
  readonly session: TableSession;
  readonly today: string;
  /** How many games the table has, so that one which ends meanwhile appears. */
  readonly games: number;
  onDay(day: string, game: string): unknown;
}

export function Calendar({ session, today, games, onDay }: CalendarProps): JSX.Element {
  const [month, setMonth] = useState(today.slice(0, 7));
  const [answer, retry] = useAnswer(() => session.api.days(month), [month, games]);
  const first = Date.parse(month);
  const inWords = (time: number, options: Intl.DateTimeFormatOptions): string =>
    new Date(time).toLocaleDateString(language(), { ...options, timeZone: 'UTC' });
  const days = Array.from({ length: 31 }, (_, index) => utcDay(first + index * DAY_MS)).filter((day) =>
    day.startsWith(month),
  );
  const gameOn = (day: string): GameSummary | undefined =>
    answer?.ok ? answer.value.games.find(({ mode }) => mode.kind === 'daily' && mode.day === day) : undefined;
  const turnTo = (offset: number) => (): void => setMonth(utcDay(first + offset * DAY_MS).slice(0, 7));

  function cell(day: string, index: number): JSX.Element {
    const game = gameOn(day);
    const style = index === 0 ? { gridColumnStart: ((new Date(first).getUTCDay() + 6) % 7) + 1 } : undefined;
    return (
      <li key={day} class={day === today ? 'today' : ''} style={style}>
        {game ? (
          <Button
            class={game.outcome}
            label={`${dateOf(day)}: ${t(`statistics.${game.outcome}`)}`}
            onClick={() => onDay(day, game.id)}
          >
            {String(index + 1)}
            <Icon name={game.outcome === 'won' ? 'check' : 'close'} />
          </Button>
        ) : (
          index + 1
        )}
      </li>
    );
  }

  return (
    <section class="calendar">
      <header class="spread">
        <h2 aria-live="polite">{inWords(first, { month: 'long', year: 'numeric' })}</h2>
        <Button kind="quiet" icon="back" label={t('daily.earlier')} onClick={turnTo(-1)} />
        <Button
          kind="quiet"
          icon="next"
          label={t('daily.later')}
          disabled={today.startsWith(month)}
          onClick={turnTo(31)}
        />
      </header>
      {answer?.ok === false && <Problem text={explain(answer)} retry={retry} />}
      <div class="label" aria-hidden="true">
        {WEEK.map((day) => (
          <span key={day}>{inWords(A_MONDAY + day * DAY_MS, { weekday: 'narrow' })}</span>
        ))}
      </div>
      <ol>{days.map(cell)}</ol>
    </section>
  );
}
