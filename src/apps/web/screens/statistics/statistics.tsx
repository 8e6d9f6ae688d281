import './statistics.css';
import type { JSX } from 'preact';
import { type LostBy, partnerOf } from '../../../../core/engine/index.js';
import { ratesOf, type Tally } from '../../../../core/progress/index.js';
import { partnerName } from '../../game/names.js';
import { Illustrated } from '../../kit/cover.js';
import { Figure } from '../../kit/figure.js';
import { Folder, Page } from '../../kit/page.js';
import { language, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { WithDetails } from '../../session/with-details.js';
import { History } from './history.js';

const LOSSES: readonly LostBy[] = ['assassin', 'sudden-death', 'time', 'mistakes'];

export default function Statistics({ session, view }: ScreenProps): JSX.Element {
  return (
    <Page title={t('menu.statistics')} back={session.at('home')}>
      <WithDetails session={session}>
        {({ progress }) =>
          progress.games === 0 ? (
            <Folder title={t('statistics.figures')}>
              <Illustrated>
                <p>{t('statistics.empty')}</p>
              </Illustrated>
            </Folder>
          ) : (
            <>
              <Figures session={session} view={view} tally={progress.tally} />
              <History session={session} count={progress.games} />
            </>
          )
        }
      </WithDetails>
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
