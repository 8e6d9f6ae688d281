import './campaign.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import {
  type Campaign,
  CITIES,
  type City,
  citiesWon,
  cityNamed,
  neighboursOf,
  nextCity,
  progressIn,
  statusOf,
} from '../../../../core/campaign/index.js';
import { Button } from '../../kit/button.js';
import { Illustrated } from '../../kit/cover.js';
import { Folder, Page } from '../../kit/page.js';
import { openSheet } from '../../kit/sheet.js';
import { cityName, t } from '../../platform/language.js';
import { play } from '../../platform/sound.js';
import { budgetText } from '../terms.js';
import { WorldMap } from './map.js';
import { Passport } from './passport.js';
import { Briefing, Postcard } from './postcard.js';

interface CampaignProps {
  readonly campaign: Campaign;
  readonly back: string;
  /** The city whose mission is on the table. */
  readonly running?: string;
  /** The city that has just been won. */
  readonly arrived?: string;
  /** The controls that start a city's mission, or go on with it. */
  start(city: City): ComponentChildren;
  onMark(city: City, won: boolean): unknown;
}

export default function CampaignScreen(props: CampaignProps): JSX.Element {
  const { campaign, back, running } = props;
  const won = CITIES.filter((city) => statusOf(campaign, city) === 'won');
  const arrived = won.find(({ name }) => name === props.arrived);
  const open = CITIES.filter((city) => city.name === running || statusOf(campaign, city) === 'open');
  // An open sheet follows the table, where the partner may start the mission first.
  const latest = useSignal(props);
  useLayoutEffect(() => {
    latest.value = props;
  }, [props]);
  const show = (city: City): void => {
    openSheet(
      () => cityName(city.name),
      (close) => <CityFile {...latest.value} city={city} close={close} />,
    );
  };
  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    const city = cityNamed(list.value);
    list.value = '';
    if (city) show(city);
  }
  const tally = (
    <span class="label tally">{t('campaign.progress', { won: citiesWon(campaign), total: CITIES.length })}</span>
  );
  return (
    <Page wide title={t('menu.campaign')} back={back} tools={tally}>
      <div class="atlas">
        {arrived && (
          <Arrival
            city={arrived}
            next={won.length < CITIES.length ? nextCity(campaign, arrived.name) : undefined}
            onNext={show}
          />
        )}
        <WorldMap campaign={campaign} arrived={arrived} onCity={show} />
        <div class="stack">
          {won.length === CITIES.length && (
            <Folder title={t('campaign.endFolder')}>
              <Illustrated>
                <h3 class="stamp good">{t('campaign.endTitle')}</h3>
                <p>{t('campaign.endText')}</p>
              </Illustrated>
            </Folder>
          )}
          {open.length > 0 && (
            <Folder title={t('campaign.open')}>
              {won.length === 0 && <p>{t('campaign.text')}</p>}
              <ul class="ruled missions">
                {open.map((city) => (
                  <li key={city.name}>
                    <Button kind="row" onClick={() => show(city)}>
                      <Postcard city={city.name} />
                      <span>
                        {cityName(city.name)}{' '}
                        {city.name === running && <span class="stamp small">{t('campaign.running')}</span>}
                        <small>{budgetText(city)}</small>
                      </span>
                    </Button>
                  </li>
                ))}
              </ul>
            </Folder>
          )}
          {won.length > 0 && (
            <Folder title={t('campaign.won')}>
              <ul class="stamps">
                {won.map((city) => (
                  <li key={city.name}>
                    <Button kind="quiet" label={cityName(city.name)} onClick={() => show(city)}>
                      <Passport city={city} />
                    </Button>
                  </li>
                ))}
              </ul>
            </Folder>
          )}
          {/* The map is a picture, so a keyboard needs another way to a city that is still out of reach. */}
          <select class="any-city" aria-label={t('campaign.anyCity')} value="" onChange={choose}>
            <option value="">{t('campaign.anyCity')}</option>
            {CITIES.map(({ name }) => (
              <option key={name} value={name}>
                {cityName(name)}
              </option>
            ))}
          </select>
        </div>
      </div>
    </Page>
  );
}

/** The stamp comes down on the postcard, the map draws the new routes, and then the next city is offered. */
function Arrival({
  city,
  next,
  onNext,
}: {
  city: City;
  next: City | undefined;
  onNext(city: City): void;
}): JSX.Element {
  useEffect(() => play('stamp'), []);
  return (
    <section class="arrival">
      <div>
        <Postcard city={city.name} />
        <Passport city={city} />
      </div>
      <div class="stack">
        <h2>{t('campaign.arrived', { city: cityName(city.name) })}</h2>
        {next && (
          <Button kind="primary" onClick={() => onNext(next)}>
            {t('campaign.onTo', { city: cityName(next.name) })}
          </Button>
        )}
      </div>
    </section>
  );
}

function CityFile({
  campaign,
  running,
  city,
  start,
  onMark,
  close,
}: CampaignProps & { city: City; close(): void }): JSX.Element {
  const status = statusOf(campaign, city);
  const { attempts, bestScore, marked } = progressIn(campaign, city.name);
  const isRunning = city.name === running;
  const facts = [
    isRunning && t('campaign.running'),
    attempts > 0 && t('campaign.attempts', { count: attempts }),
    bestScore !== null && `${t('statistics.bestScore')}: ${bestScore}`,
    marked && t('campaign.marked'),
    status === 'locked' &&
      t('campaign.lockedText', {
        cities: neighboursOf(city)
          .map(({ name }) => cityName(name))
          .join(', '),
      }),
  ];
  return (
    <>
      <div class="city">
        <Postcard city={city.name} />
        {status === 'won' && <Passport city={city} />}
      </div>
      <Briefing city={city.name} />
      <p>
        <b>{budgetText(city)}</b>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      {status !== 'locked' && start(city)}
      {bestScore === null && !isRunning && (
        <Button kind="quiet" class="mark" onClick={() => Promise.resolve(onMark(city, !marked)).then(close)}>
          {t(marked ? 'campaign.unmark' : 'campaign.mark')}
        </Button>
      )}
    </>
  );
}
