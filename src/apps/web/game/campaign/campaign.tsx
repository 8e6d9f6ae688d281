import './campaign.css';
import type { JSX } from 'preact';
import {
  type Campaign,
  CITIES,
  type City,
  type CityStatus,
  citiesWon,
  missionRules,
  neighboursOf,
  progressIn,
  statusOf,
} from '../../../../core/campaign/index.js';
import { fullBank } from '../../../../core/engine/index.js';
import { Button } from '../../kit/button.js';
import { Illustrated } from '../../kit/cover.js';
import { Icon } from '../../kit/icon.js';
import { Folder, Page } from '../../kit/page.js';
import { openSheet } from '../../kit/sheet.js';
import { cityName, t } from '../../platform/language.js';
import { BankMeter } from '../board/meters.js';
import { budgetText } from '../terms.js';
import { WorldMap } from './map.js';

interface CampaignProps {
  readonly campaign: Campaign;
  readonly back: string;
  onPlay(city: City): unknown;
  onMark(city: City, won: boolean): unknown;
}

const STATUSES: readonly CityStatus[] = ['open', 'won', 'locked'];

export default function CampaignScreen(props: CampaignProps): JSX.Element {
  const { campaign, back } = props;
  const won = citiesWon(campaign);
  const open = (city: City): void => {
    openSheet(
      () => cityName(city.name),
      (close) => <CityFile {...props} city={city} close={close} />,
    );
  };
  return (
    <Page
      wide
      title={t('menu.campaign')}
      back={back}
      tools={<span class="label tally">{t('campaign.progress', { won, total: CITIES.length })}</span>}
    >
      {won === CITIES.length && (
        <Folder title={t('campaign.endFolder')}>
          <Illustrated>
            <h3 class="stamp good">{t('campaign.endTitle')}</h3>
            <p>{t('campaign.endText')}</p>
          </Illustrated>
        </Folder>
      )}
      <div class="atlas">
        <WorldMap campaign={campaign} onCity={open} />
        <div class="stack">
          {STATUSES.map((status) => {
            const cities = CITIES.filter((city) => statusOf(campaign, city) === status);
            return (
              cities.length > 0 && (
                <Folder key={status} title={t(`campaign.${status}`)}>
                  {status === 'open' && won === 0 && <p>{t('campaign.text')}</p>}
                  <ul class="ruled">
                    {cities.map((city) => (
                      <li key={city.name}>
                        <Button kind="row" onClick={() => open(city)}>
                          <span class="spread">
                            <span>
                              {cityName(city.name)}
                              <small>{budgetText(city)}</small>
                            </span>
                            {status === 'won' ? (
                              <Passport city={city} />
                            ) : (
                              <Icon name={status === 'open' ? 'next' : 'lock'} />
                            )}
                          </span>
                        </Button>
                      </li>
                    ))}
                  </ul>
                </Folder>
              )
            );
          })}
        </div>
      </div>
    </Page>
  );
}

const BORDERS = [
  'M40 3a37 37 0 1 0 .01 0M40 8a32 32 0 1 0 .01 0',
  'M3 14h74v52H3zM7 18h66v44H7z',
  'M21 7h38l19 33-19 33H21L2 40zM24 12h32l16 28-16 28H24L8 40z',
  'M3 70V38a37 32 0 0 1 74 0v32zM8 65V38a32 27 0 0 1 64 0v27z',
];

/** Each city's stamp has a shape, an ink and a tilt of its own. */
function Passport({ city }: { city: City }): JSX.Element {
  const number = CITIES.indexOf(city);
  const name = cityName(city.name);
  return (
    <svg
      class={`passport ink-${number % 3}`}
      viewBox="0 0 80 80"
      aria-hidden="true"
      style={{ rotate: `${((number * 7) % 25) - 12}deg` }}
    >
      <path d={BORDERS[number % BORDERS.length]} />
      <path d="M33 27l5 4 9-9M24 50h32" />
      <text x="40" y="46" textLength={Math.min(56, 8 * name.length)} lengthAdjust="spacingAndGlyphs">
        {name}
      </text>
      <text class="budget" x="40" y="60">
        {city.turns}-{city.mistakes}
      </text>
    </svg>
  );
}

function CityFile({
  campaign,
  city,
  onPlay,
  onMark,
  close,
}: CampaignProps & { city: City; close(): void }): JSX.Element {
  const status = statusOf(campaign, city);
  const { attempts, bestScore, marked } = progressIn(campaign, city.name);
  const rules = missionRules(city);
  const routes = neighboursOf(city)
    .map(({ name }) => cityName(name))
    .join(', ');
  const history = [
    attempts > 0 ? t('campaign.attempts', { count: attempts }) : t('campaign.noAttempts'),
    bestScore !== null && `${t('statistics.bestScore')}: ${bestScore}`,
    marked && t('campaign.marked'),
  ];
  return (
    <>
      <div class="spread city">
        <div class="stack">
          <BankMeter bank={fullBank(rules)} rules={rules} />
          <p>{budgetText(city)}</p>
        </div>
        {status === 'won' && <Passport city={city} />}
      </div>
      <p>{history.filter(Boolean).join(' · ')}</p>
      <small>{t(status === 'locked' ? 'campaign.lockedText' : 'campaign.routes', { cities: routes })}</small>
      {status !== 'locked' && (
        <Button kind="primary" onClick={() => onPlay(city)}>
          {t(status === 'won' ? 'end.again' : 'campaign.play')}
        </Button>
      )}
      {bestScore === null && (
        <Button onClick={() => Promise.resolve(onMark(city, !marked)).then(close)}>
          {t(marked ? 'campaign.unmark' : 'campaign.mark')}
        </Button>
      )}
    </>
  );
}
