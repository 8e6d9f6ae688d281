import './table-home.css';
import type { JSX } from 'preact';
import { CITIES, citiesWon, nextCity } from '../../../../core/campaign/index.js';
import { AGENTS_IN_ALL, isOver, isUnderWay, sidesToMove } from '../../../../core/engine/index.js';
import { dailyStreak, type GameSummary, hasHadDaily } from '../../../../core/progress/index.js';
import type { TableDetails } from '../../../../core/table/index.js';
import { Postcard } from '../../game/campaign/postcard.js';
import { modeName, opposite, playerNames } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Icon } from '../../kit/icon.js';
import { useAnswer } from '../../kit/loading.js';
import { Page } from '../../kit/page.js';
import { useSettled } from '../../kit/settled.js';
import { cityName, t } from '../../platform/language.js';
import { exportTable, mayBeErased } from '../../session/alerts/keep-safe.js';
import type { ScreenProps } from '../../session/session.js';
import { playAgain } from '../../session/start-game.js';
import { WithDetails } from '../../session/with-details.js';

/** The table's own page, where a pair is between games. */
export default function TableHome({ session, view }: ScreenProps): JSX.Element {
  const { a, b } = playerNames(view);
  const alone = opposite(view).length === 0;
  const settings = (
    <Button kind="tool" icon="sliders" href={session.at('options')}>
      {t('menu.options')}
    </Button>
  );
  return (
    <Page
      title={alone ? t('menu.table') : `${a} & ${b}`}
      back={isOver(view.game) || alone ? '#/' : session.at()}
      tools={settings}
    >
      <WithDetails session={session}>
        {(details) => <Doors session={session} view={view} details={details} />}
      </WithDetails>
    </Page>
  );
}

function MainAction({ session, view }: ScreenProps): JSX.Element {
  const { game, side } = view;
  if (opposite(view).length === 0) {
    return (
      <Button kind="primary" href={session.at('invite')}>
        {t('invite.title')}
      </Button>
    );
  }
  if (isOver(game)) {
    return (
      <Button kind="primary" onClick={() => playAgain(session, view)}>
        {t('end.again')}
        {game.mode.kind === 'mission' && game.phase === 'lost' && <small>{modeName(game.mode)}</small>}
      </Button>
    );
  }
  const move = t(sidesToMove(game).includes(side) ? 'alert.yourMove' : 'home.theirMove');
  return (
    <Button kind="primary" href={session.at()} onClick={() => session.moveOn()}>
      {t('tableHome.toBoard')}
      <small>{[modeName(game.mode), isUnderWay(game) ? move : t('home.dealt')].join(' · ')}</small>
    </Button>
  );
}

function outcomeOf({ outcome, score, found }: GameSummary): string {
  return `${t(`statistics.${outcome}`)} · ${score === null ? t('bank.found', { found, total: AGENTS_IN_ALL }) : t('end.score', { score })}`;
}

function Doors({ session, view, details }: ScreenProps & { details: TableDetails }): JSX.Element {
  const { progress, today, hall = [] } = details;
  const { tally, campaign, daily } = progress;
  const { mode } = view.game;
  const [history] = useAnswer(() => session.api.history(), [progress.games]);
  const [erasable] = useAnswer(async () => ({ ok: true, value: session.keptOn === 'local' && (await mayBeErased()) }));
  const last = history?.ok ? history.value.games[0] : undefined;
  const running = mode.kind === 'mission' && !isOver(view.game);
  const city = running ? mode.city : nextCity(campaign, mode.kind === 'mission' ? mode.city : undefined).name;
  const won = citiesWon(campaign);
  const dailyRunning = mode.kind === 'daily' && isUnderWay(view.game);
  const days = dailyStreak(daily, dailyRunning ? mode.day : today);
  const dailyPlayed = hasHadDaily(daily, today) ? 'tableHome.played' : 'tableHome.notPlayed';
  return (
    <div class={`stack table-home ${useSettled(view.game.id) ? '' : 'settling'}`}>
      <p class="standing">
        {tally.streak > 1 && <span class="stamp good small">{t('result.streak', { count: tally.streak })}</span>}
        {tally.played > 0 ? t('tableHome.tally', { won: tally.won, count: tally.played }) : t('tableHome.fresh')}
      </p>
      <MainAction session={session} view={view} />
      <Button class="door" href={session.at('campaign')}>
        <Postcard city={city} />
        <span>
          {won === CITIES.length && !running
            ? t('campaign.endTitle')
            : t(running ? 'tableHome.running' : 'tableHome.nextCity', { city: cityName(city) })}
          <small>
            {t('menu.campaign')} · {t('campaign.progress', { won, total: CITIES.length })}
          </small>
        </span>
        <Icon name="next" />
      </Button>
      <nav class="doors">
        <Button kind="row" icon="calendar" href={session.at('daily')}>
          {t('tableHome.today')}
          <small>
            {t(dailyRunning ? 'campaign.running' : dailyPlayed)}
            {days > 1 && ` · ${t('result.days', { count: days })}`}
          </small>
        </Button>
        <Button kind="row" icon="cards" href={session.at('new')}>
          {t('menu.newGame')}
          <small>{t('invite.options')}</small>
        </Button>
        {progress.games > 0 && (
          <>
            <Button kind="row" icon="log" href={session.at(last ? `games/${last.id}` : 'record')}>
              {t('tableHome.lastDebrief')}
              <small>{last ? outcomeOf(last) : '…'}</small>
            </Button>
            <Button kind="row" icon="chart" href={session.at('record')}>
              {t('menu.statistics')}
              <small>{t('statistics.games', { count: tally.played })}</small>
            </Button>
          </>
        )}
        {hall.length > 0 && (
          <Button kind="row" icon="star" href={session.at('hall')}>
            {t('hall.title')}
            <small class="typed" dir="auto">
              {hall.at(-1)?.word} {hall.at(-1)?.count}
            </small>
          </Button>
        )}
      </nav>
      {erasable?.ok && erasable.value && (
        <div class="note stack">
          <p>{t('keep.device')}</p>
          <Button icon="download" onClick={() => exportTable(session)}>
            {t('options.export')}
          </Button>
        </div>
      )}
    </div>
  );
}
