import type { JSX } from 'preact';
import { AGENTS_IN_ALL, type Identity } from '../../../../core/engine/index.js';
import { dailyStreak } from '../../../../core/progress/index.js';
import { debriefOf, type GameRecord } from '../../../../core/replay/index.js';
import type { TableDetails } from '../../../../core/table/index.js';
import { Button } from '../../kit/button.js';
import { Figure } from '../../kit/figure.js';
import { Answer } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { ShareButtons } from '../../kit/sharing.js';
import { dateOf, language, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { startGame } from '../../session/start-game.js';

const SQUARES: Readonly<Record<Identity, string>> = { agent: '🟩', bystander: '🟡', assassin: '💀' };

export default function Daily({ session, view }: ScreenProps): JSX.Element {
  return (
    <Page title={t('mode.daily')} back={session.at()}>
      <Answer ask={() => session.api.details()} watch={[view.game.id, view.game.phase]}>
        {(details) => <Today session={session} view={view} details={details} />}
      </Answer>
    </Page>
  );
}

function Today({ session, view, details: { today, progress } }: ScreenProps & { details: TableDetails }): JSX.Element {
  const played = progress.daily?.day === today ? progress.daily.game : undefined;
  const streak = dailyStreak(progress.daily, today);
  const { mode } = view.game;
  const midnight = new Date(today).toLocaleTimeString(language(), { timeStyle: 'short' });
  return (
    <Folder title={dateOf(today)}>
      <dl class="figures">
        <Figure label={t('daily.streak')} value={streak} />
        <Figure label={t('daily.next')} value={midnight} />
      </dl>
      {played ? (
        <>
          <Answer ask={() => session.api.record(played)}>
            {(record) => <Outcome text={resultText(record, today, streak)} />}
          </Answer>
          <div class="actions">
            <Button href={session.at(`games/${played}`)}>{t('debrief.title')}</Button>
            <Button href={session.at('new')}>{t('menu.newGame')}</Button>
          </div>
        </>
      ) : (
        <>
          <p>{t('daily.text')}</p>
          {mode.kind === 'daily' && mode.day === today ? (
            <Button kind="primary" href={session.at()} onClick={() => session.moveOn()}>
              {t('invite.seeBoard')}
            </Button>
          ) : (
            <Button kind="primary" onClick={() => startGame(session, { mode: { kind: 'daily' } })}>
              {t('daily.play')}
            </Button>
          )}
        </>
      )}
    </Folder>
  );
}

function Outcome({ text }: { text: string }): JSX.Element {
  return (
    <>
      <textarea
        class="copyable"
        readOnly
        rows={text.split('\n').length + 1}
        aria-label={t('daily.result')}
        value={text}
      />
      <ShareButtons data={{ text }} />
    </>
  );
}

/** One row for each turn. It names no word, so it spoils nothing. */
function resultText(record: GameRecord, day: string, streak: number): string {
  const { final, turns } = debriefOf(record);
  const { score, found } = final;
  return [
    `Duet ${day}`,
    score === null
      ? t('bank.found', { found, total: AGENTS_IN_ALL })
      : `${t('statistics.won')} · ${t('end.score', { score })}`,
    ...turns.map(({ guesses }) => guesses.map(({ identity }) => SQUARES[identity]).join('')).filter(Boolean),
    `${t('daily.streak')}: ${streak}`,
  ].join('\n');
}
