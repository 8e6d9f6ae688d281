import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableDetails } from '../../../../core/table/index.js';
import { opposite, withComputer } from '../../game/names.js';
import { HouseRules, StyleChoice, TurnChoice } from '../../game/rules-form.js';
import { departuresOf } from '../../game/terms.js';
import { Toggle } from '../../kit/fields.js';
import { Notices } from '../../kit/notices.js';
import { Folder, Page } from '../../kit/page.js';
import { DealButton } from '../../local/deal-button.js';
import { t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { WithDetails } from '../../session/with-details.js';
import { useSetup } from '../../session/words/use-setup.js';
import { WordsForm } from '../../session/words/words-form.js';

export default function NewGame({ session, view }: ScreenProps): JSX.Element {
  return (
    <Page title={t('menu.newGame')} back={session.at(opposite(view).length > 0 ? 'home' : '')}>
      <WithDetails session={session}>
        {(details) => <SetupForm session={session} view={view} details={details} />}
      </WithDetails>
    </Page>
  );
}

function SetupForm({ session, view, details }: ScreenProps & { details: TableDetails }): JSX.Element {
  // The game that was dealt when the form was opened. One that the partner deals since is not replaced unasked.
  const [shown] = useState(view);
  const setup = useSetup(session, details);
  const { settings, change } = setup;
  const { rules } = settings;
  const departures =
    departuresOf(settings).length + Number(rules.mistakes < rules.turns || rules.turns < 9 || rules.turns > 11);
  return (
    <>
      <Folder title={t('setup.words')}>
        <WordsForm session={session} view={view} setup={setup} />
      </Folder>
      <Folder title={t('setup.rules')}>
        <TurnChoice rules={rules} onChange={(chosen) => change({ rules: chosen })} />
        {withComputer(view) && (
          <StyleChoice value={settings.computerStyle} onChange={(computerStyle) => change({ computerStyle })} />
        )}
        <details>
          <summary>{departures > 0 ? t('terms.houseRules', { count: departures }) : t('setup.houseRules')}</summary>
          <div class="stack">
            <HouseRules rules={rules} onChange={(chosen) => change({ rules: chosen })} />
            {(['allowNames', 'warnOnly'] as const).map((rule) => (
              <Toggle
                key={rule}
                label={t(`rule.${rule}`)}
                note={t(`rule.${rule}.text`)}
                value={settings[rule]}
                onChange={(on) => change({ [rule]: on })}
              />
            ))}
          </div>
        </details>
      </Folder>
      <div class="stack footer">
        <Notices />
        <DealButton
          session={session}
          view={shown}
          label={t('setup.deal')}
          language={setup.language}
          setup={setup.missing > 0 ? undefined : { settings }}
        />
      </div>
    </>
  );
}
