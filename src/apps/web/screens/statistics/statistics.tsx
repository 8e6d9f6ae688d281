import './statistics.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AGENTS_IN_ALL, type LostBy, partnerOf } from '../../../../core/engine/index.js';
import { type GameSummary, ratesOf, type Tally } from '../../../../core/progress/index.js';
import type { HistoryPage } from '../../../../protocol/replies.js';
import { modeName, partnerName } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Illustrated } from '../../kit/cover.js';
import { Figure } from '../../kit/figure.js';
import { Answer } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { orToast } from '../../kit/toast.js';
import { dateOf, language, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { Chart } from './chart.js';

const LOSSES: readonly LostBy[] = ['assassin', 'sudden-death', 'time', 'mistakes'];

export default function Statistics({ session, view }: ScreenProps): JSX.Element {
  return (
    <Page title={t('menu.statistics')} back={session.at()}>
      <Answer ask={() => session.api.details()}>
        {({ progress }) =>
          progress.games === 0 ? (
            <>
              <Folder title={t('statistics.figures')}>
                <Illustrated>
                  <p>{t('statistics.empty')}</p>
                </Illustrated>
              </Folder>
              <Button kind="primary" href={session.at()}>
                {t('invite.seeBoard')}
              </Button>
            </>
          ) : (
            <>
              <Figures session={session} view={view} tally={progress.tally} />
              <Answer ask={() => session.api.history()}>
                {(page) => <History session={session} view={view} first={page} />}
              </Answer>
            </>
          )
        }
      </Answer>
    </Page>
  );
}

function percent(share: number | null): string {
  return share?.toLocaleString(language(), { style: 'percent' }) ?? '–';
}

function Bar({ label, share, text }: { label: string; share: number; text: string }): JSX.Element {
  return (
    <li class="rate" style={{ '--share': share }}>
      <span>{label}</span>
      <b>{text}</b>
    </li>
  );
}

function Figures({ view, tally }: ScreenProps & { tally: Tally }): JSX.Element {
  const { winRate, wordsPerClue, understood } = ratesOf(tally);
  const name = partnerName(view);
  const [mine, theirs] = [understood[view.side], understood[partnerOf(view.side)]];
  const lost = tally.played - tally.won;
  return (
    <Folder title={t('statistics.figures')}>
      <dl class="figures">
        <Figure label={t('statistics.played')} value={tally.played} />
        <Figure label={t('statistics.winRate')} value={percent(winRate)} />
        <Figure label={t('statistics.bestScore')} value={tally.bestScore ?? '–'} />
        <Figure label={t('statistics.streak')} value={tally.streak} />
        <Figure label={t('statistics.bestStreak')} value={tally.bestStreak} />
        <Figure
          label={t('statistics.wordsPerClue')}
          value={wordsPerClue?.toLocaleString(language(), { maximumFractionDigits: 1 }) ?? '–'}
        />
      </dl>
      <h3>{t('statistics.understanding')}</h3>
      <ul>
        <Bar label={t('statistics.theyUnderstand', { name })} share={mine ?? 0} text={percent(mine)} />
        <Bar label={t('statistics.iUnderstand', { name })} share={theirs ?? 0} text={percent(theirs)} />
      </ul>
      <small>{t('statistics.understandingNote')}</small>
      {lost > 0 && (
        <>
          <h3>{t('statistics.losses')}</h3>
          <ul class="losses">
            {LOSSES.filter((cause) => tally.lostBy[cause] > 0).map((cause) => (
              <Bar
                key={cause}
                label={t(`loss.${cause}`)}
                share={tally.lostBy[cause] / lost}
                text={String(tally.lostBy[cause])}
              />
            ))}
          </ul>
        </>
      )}
    </Folder>
  );
}

function resultOf({ score, found, lostBy }: GameSummary): string {
  if (score !== null) return t('end.score', { score });
  return [t('bank.found', { found, total: AGENTS_IN_ALL }), ...(lostBy ? [t(`loss.${lostBy}`)] : [])].join(' · ');
}

function History({ session, first }: ScreenProps & { first: HistoryPage }): JSX.Element {
  const [{ games, next }, setLoaded] = useState(first);
  async function loadOlder(before: number): Promise<void> {
    const page = await orToast(session.api.history(before));
    if (page) setLoaded({ games: [...games, ...page.games], next: page.next });
  }
  const decided = games.filter(({ outcome }) => outcome !== 'abandoned').reverse();
  return (
    <>
      {decided.length > 1 && (
        <Folder title={t('statistics.chart')}>
          <Chart games={decided} />
        </Folder>
      )}
      <Folder title={t('statistics.history')}>
        <ol class="ruled history">
          {games.map((game) => (
            <li key={game.id}>
              <Button kind="row" href={session.at(`games/${game.id}`)}>
                <span class="spread">
                  <span>
                    {game.number}. {modeName(game.mode)}
                    <small>
                      {dateOf(game.endedAt)} · {resultOf(game)}
                    </small>
                  </span>
                  <span class={`stamp small ${game.outcome === 'won' ? 'good' : game.outcome}`}>
                    {t(`statistics.${game.outcome}`)}
                  </span>
                </span>
              </Button>
            </li>
          ))}
        </ol>
        {next !== null && <Button onClick={() => loadOlder(next)}>{t('statistics.older')}</Button>}
      </Folder>
    </>
  );
}
