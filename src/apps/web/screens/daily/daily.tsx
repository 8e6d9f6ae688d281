import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOver, isUnderWay } from '../../../../core/engine/index.js';
import { dailyStreak, hasHadDaily } from '../../../../core/progress/index.js';
import { debriefOf, type GameRecord } from '../../../../core/replay/index.js';
import type { TableDetails } from '../../../../core/table/index.js';
import { STANDARD_PACK, standardPackIn } from '../../../../core/words/pack.js';
import { playerNames } from '../../game/names.js';
import { resultOf } from '../../game/result/result.js';
import { ResultCard, ResultStamp, shareResult, TurnSquares } from '../../game/result/result-card.js';
import { Button } from '../../kit/button.js';
import { Choice } from '../../kit/fields.js';
import { Answer } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { openSheet } from '../../kit/sheet.js';
import { DealButton } from '../../local/deal-button.js';
import { dateOf, language, languageName, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { WithDetails } from '../../session/with-details.js';
import { useSetup } from '../../session/words/use-setup.js';
import { Calendar } from './calendar.js';

type DailyProps = ScreenProps & { details: TableDetails };

export default function Daily({ session, view }: ScreenProps): JSX.Element {
  return (
    <Page title={t('mode.daily')} back={session.at('home')}>
      <WithDetails session={session}>
        {(details) => <Days session={session} view={view} details={details} />}
      </WithDetails>
    </Page>
  );
}

function Days(props: DailyProps): JSX.Element {
  const { session, view, details } = props;
  const { today, progress } = details;
  const { mode } = view.game;
  // An earlier day's board that was dealt and never begun does not stand in the way of today's.
  const running = mode.kind === 'daily' && (isUnderWay(view.game) || (mode.day === today && !isOver(view.game)));
  const played = hasHadDaily(progress.daily, today) ? progress.daily?.game : undefined;
  // A game that began yesterday still carries the streak.
  const streak = dailyStreak(progress.daily, running ? mode.day : today);
  const midnight = new Date(today).toLocaleTimeString(language(), { timeStyle: 'short' });
  const openDay = (day: string, game: string): unknown =>
    openSheet(
      () => dateOf(day),
      () => <DayResult {...props} game={game} />,
    );
  return (
    <>
      <Folder title={dateOf(running ? mode.day : today)}>
        {played && !running ? <DayResult {...props} game={played} /> : <Attempt {...props} running={running} />}
        <small>
          {[!played && streak > 1 && t('result.days', { count: streak }), t('daily.next', { time: midnight })]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </Folder>
      <Calendar session={session} today={today} games={progress.games} onDay={openDay} />
    </>
  );
}

function Attempt({ session, view, details, running }: DailyProps & { running: boolean }): JSX.Element {
  const [shown] = useState(view);
  const { packs, language: own } = useSetup(session, details);
  const standard = packs.find(({ id }) => id === STANDARD_PACK)?.language;
  const languages = [...new Set([standardPackIn(packs, own) ? own : standard, standard])].filter((tag): tag is string =>
    Boolean(tag),
  );
  const [chosen = languages[0], choose] = useState<string>();
  return (
    <>
      <p>{t('daily.text')}</p>
      {running ? (
        <Button kind="primary" href={session.at()} onClick={() => session.moveOn()}>
          {t('tableHome.toBoard')}
        </Button>
      ) : (
        <>
          {languages.length > 1 && (
            <Choice
              label={t('setup.language')}
              value={chosen}
              options={languages.map((value) => ({ value, label: languageName(value) }))}
              onChange={choose}
            />
          )}
          <DealButton
            session={session}
            view={shown}
            label={t('daily.play')}
            language={chosen ?? own}
            setup={chosen ? { mode: { kind: 'daily', language: chosen } } : undefined}
          />
        </>
      )}
    </>
  );
}

function DayResult({ session, view, details, game }: DailyProps & { game: string }): JSX.Element {
  const { daily } = details.progress;
  function card(record: GameRecord): JSX.Element {
    const present = playerNames(view);
    const names = { a: record.names?.a || present.a, b: record.names?.b || present.b };
    const result = resultOf(
      debriefOf(record).final,
      names,
      record.mode ?? { kind: 'single' },
      daily?.game === game ? daily.streak : 0,
    );
    return (
      <>
        <p>
          <ResultStamp result={result} />
        </p>
        <ResultCard result={result} />
        <TurnSquares result={result} />
        <div class="actions">
          <Button href={session.at(`games/${game}`)}>{t('debrief.title')}</Button>
          <Button kind="primary" icon="share" onClick={() => shareResult(result)}>
            {t('share.share')}
          </Button>
        </div>
      </>
    );
  }
  return (
    <Answer ask={() => session.api.record(game)} watch={[game]}>
      {card}
    </Answer>
  );
}
