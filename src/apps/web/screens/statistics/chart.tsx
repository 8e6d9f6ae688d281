import type { JSX } from 'preact';
import { AGENTS_IN_ALL } from '../../../../core/engine/index.js';
import type { GameSummary } from '../../../../core/progress/index.js';
import { dateOf, t } from '../../platform/language.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [22, 318, 8, 108];
const AVERAGED = 5;

/** Agents found in each game, oldest first, with a running average. The history below has the same facts as text. */
export function Chart({ games }: { games: readonly GameSummary[] }): JSX.Element {
  const slot = (RIGHT - LEFT) / games.length;
  const width = Math.min(0.7 * slot, 26);
  const x = (index: number): number => LEFT + (index + 0.5) * slot;
  const y = (found: number): number => BOTTOM - ((BOTTOM - TOP) * found) / AGENTS_IN_ALL;
  const trend = games.map((_, index) => {
    const recent = games.slice(Math.max(0, index + 1 - AVERAGED), index + 1);
    return `${x(index)},${y(recent.reduce((sum, { found }) => sum + found, 0) / recent.length)}`;
  });
  const caption = t('statistics.chartNote', { count: games.length });
  return (
    <figure>
      <svg class="chart" viewBox="0 0 320 126" role="img" aria-label={caption}>
        {[0, 5, 10, AGENTS_IN_ALL].map((found) => (
          <g key={found}>
            <path d={`M${LEFT} ${y(found)}H${RIGHT}`} />
            <text x={LEFT - 5} y={y(found) + 4} text-anchor="end">
              {found}
            </text>
          </g>
        ))}
        {games.map(({ id, found, outcome }, index) => (
          <rect
            key={id}
            class={outcome}
            x={x(index) - width / 2}
            y={y(found) - 1}
            width={width}
            height={BOTTOM - y(found) + 1}
          />
        ))}
        <polyline points={trend.join(' ')} />
        <text x={LEFT} y="123">
          {dateOf(games[0]?.endedAt ?? 0)}
        </text>
        <text x={RIGHT} y="123" text-anchor="end">
          {dateOf(games.at(-1)?.endedAt ?? 0)}
        </text>
      </svg>
      <small aria-hidden="true">{caption}</small>
    </figure>
  );
}
