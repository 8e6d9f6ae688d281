import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CITIES, type City } from '../../../../core/campaign/index.js';
import { isOver } from '../../../../core/engine/index.js';
import type { TableDetails } from '../../../../core/table/index.js';
import CampaignScreen from '../../game/campaign/campaign.js';
import { Button } from '../../kit/button.js';
import { DealButton } from '../../local/deal-button.js';
import { t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { WithDetails } from '../../session/with-details.js';
import { useSetup } from '../../session/words/use-setup.js';
import { WordsForm } from '../../session/words/words-form.js';

/** `detail` names a city that has just been won. */
export default function TableCampaign({ session, view, detail }: ScreenProps & { detail: string }): JSX.Element {
  const { mode } = view.game;
  const running = mode.kind === 'mission' && !isOver(view.game) ? mode.city : undefined;
  const start = (city: City): JSX.Element =>
    city.name === running ? (
      <Button kind="primary" href={session.at()} onClick={() => session.moveOn()}>
        {t('campaign.continue')}
      </Button>
    ) : (
      <WithDetails session={session}>
        {(details) => <Start session={session} view={view} details={details} city={city} />}
      </WithDetails>
    );
  return (
    <WithDetails session={session}>
      {({ progress }) => (
        <CampaignScreen
          campaign={progress.campaign}
          back={session.at('home')}
          running={running}
          arrived={CITIES.find(({ name }) => encodeURIComponent(name) === detail)?.name}
          start={start}
          onMark={({ name }, won) => session.act(view, { type: 'mark-city', city: name, won })}
        />
      )}
    </WithDetails>
  );
}

/** A mission has its own rules, and the words that are chosen here. */
function Start({ session, view, details, city }: ScreenProps & { details: TableDetails; city: City }): JSX.Element {
  const [shown] = useState(view);
  const setup = useSetup(session, details);
  const { packs, list, moreLists, fromList } = setup.settings;
  const chosen = [...setup.packs.filter(({ id }) => packs.includes(id)), ...setup.chosen].map(({ name }) => name);
  const mission = {
    mode: { kind: 'mission', city: city.name },
    settings: { packs, list, moreLists, fromList },
  } as const;
  return (
    <>
      <details>
        <summary dir="auto">{t('campaign.words', { words: chosen.join(', ') })}</summary>
        <WordsForm session={session} view={view} setup={setup} />
      </details>
      <DealButton
        session={session}
        view={shown}
        label={t('campaign.play')}
        language={setup.language}
        setup={setup.missing > 0 ? undefined : mission}
      />
    </>
  );
}
