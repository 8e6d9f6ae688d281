import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { AGENTS_IN_ALL } from '../../../../core/engine/index.js';
import type { GameSummary } from '../../../../core/progress/index.js';
import { modeName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { orToast } from '../../kit/notices.js';
import { Folder } from '../../kit/page.js';
import { dateOf, t } from '../../platform/language.js';
import { cameFrom } from '../../platform/route.js';
import type { TableSession } from '../../session/session.js';
import { Chart } from './chart.js';

/** Fewer than this make no trend. */
const GAMES_FOR_A_CHART = 5;
const STAMPS = { won: 'good', lost: 'bad', abandoned: 'abandoned' } as const;

/** What has been read, and how far down, for coming back from an old game. */
const places = new WeakMap<TableSession, { games: readonly GameSummary[]; scroll: number }>();

function resultOf({ score, found, lostBy }: GameSummary): string {
  if (score !== null) return t('end.score', { score });
  return [t('bank.found', { found, total: AGENTS_IN_ALL }), ...(lostBy ? [t(`loss.${lostBy}`)] : [])].join(' · ');
}

/** `count` is how many games the table has, so that one which ends meanwhile appears. */
export function History({ session, count }: { session: TableSession; count: number }): JSX.Element {
  const [games, setGames] = useState(places.get(session)?.games ?? []);
  async function load(before?: number): Promise<void> {
    const page = (await orToast(session.api.history(before)))?.games ?? [];
    setGames((known) => {
      const all = [...new Map([...known, ...page].map((game) => [game.number, game])).values()].sort(
        (one, other) => other.number - one.number,
      );
      // Only an unbroken run from the newest, so that "older" leaves no gap.
      return all.filter((game, index) => game.number === (all[0]?.number ?? 0) - index);
    });
  }
  const offline = session.status.value === 'offline';
  useEffect(() => void (offline || load()), [count, offline]);
  useLayoutEffect(() => {
    const scroll = cameFrom.peek().includes('/games/') ? places.get(session)?.scroll : 0;
    // After the scroll to the top that every new screen gets.
    if (scroll) requestAnimationFrame(() => scrollTo(0, scroll));
  }, []);

  const keepPlace = (): unknown => places.set(session, { games, scroll: scrollY });
  const decided = games.filter(({ outcome }) => outcome !== 'abandoned').reverse();
  const oldest = games.at(-1)?.number ?? 1;
  return (
    <>
      {decided.length >= GAMES_FOR_A_CHART && (
        <Folder title={t('statistics.chart')}>
          <Chart games={decided} />
        </Folder>
      )}
      <Folder title={t('statistics.history')}>
        <ol class="ruled history">
          {games.map((game) => (
            <li key={game.id}>
              <Button kind="row" href={session.at(`games/${game.id}`)} onClick={keepPlace}>
                <span class="spread">
                  <span>
                    {game.number}. {modeName(game.mode)}
                    <small>
                      {dateOf(game.endedAt)} · {resultOf(game)}
                    </small>
                  </span>
                  <span class={`stamp small ${STAMPS[game.outcome]}`}>{t(`statistics.${game.outcome}`)}</span>
                </span>
              </Button>
            </li>
          ))}
        </ol>
        {oldest > 1 && <Button onClick={() => load(oldest)}>{t('statistics.older')}</Button>}
      </Folder>
    </>
  );
}
