import './setup.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Lobby } from '../../../../client/index.js';
import type { ListInfo, Settings, TableDetails } from '../../../../core/table/index.js';
import { mayBeEnglish, type PackInfo } from '../../../../core/words/pack.js';
import { withComputer } from '../../game/names.js';
import { HouseRules, StyleChoice, TurnChoice } from '../../game/rules-form.js';
import { departuresOf } from '../../game/terms.js';
import { Button } from '../../kit/button.js';
import { Toggle } from '../../kit/fields.js';
import { Answer } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { startGame } from '../../session/start-game.js';
import { WordsForm, wordsMissing } from './words-form.js';

export default function NewGame({ session, view }: ScreenProps): JSX.Element {
  return (
    <Page title={t('menu.newGame')} back={session.at()}>
      <div class="actions">
        <Button icon="globe" href={session.at('campaign')}>
          {t('menu.campaign')}
        </Button>
        <Button icon="calendar" href={session.at('daily')}>
          {t('mode.daily')}
        </Button>
      </div>
      <Answer ask={() => new Lobby(session.api.transport).info()}>
        {({ packs }) => (
          <Answer ask={() => session.api.details()}>
            {(details) => <SetupForm session={session} view={view} packs={packs} details={details} />}
          </Answer>
        )}
      </Answer>
    </Page>
  );
}

function SetupForm({
  session,
  view,
  packs,
  details,
}: ScreenProps & { packs: readonly PackInfo[]; details: TableDetails }): JSX.Element {
  const [settings, setSettings] = useState<Settings>({
    ...details.settings,
    packs: details.settings.packs.filter((id) => packs.some((pack) => pack.id === id)),
    knownWordsOnly: false,
  });
  const [lists, setLists] = useState<readonly ListInfo[]>(details.lists);
  const change = (changed: Partial<Settings>): void => setSettings((current) => ({ ...current, ...changed }));
  const { rules } = settings;
  const departures =
    departuresOf(settings).length + Number(rules.mistakes < rules.turns || rules.turns < 9 || rules.turns > 11);
  return (
    <>
      <Folder title={t('mode.single')}>
        <TurnChoice rules={rules} onChange={(chosen) => change({ rules: chosen })} />
        {withComputer(view) && (
          <StyleChoice value={settings.computerStyle} onChange={(computerStyle) => change({ computerStyle })} />
        )}
        <WordsForm
          session={session}
          packs={withComputer(view) ? packs.filter(({ language }) => mayBeEnglish(language)) : packs}
          lists={lists}
          settings={settings}
          onLists={setLists}
          onChange={change}
        />
        {withComputer(view) && settings.list !== null && <p class="note">{t('setup.computerNote')}</p>}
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
      <div class="actions footer">
        <Button
          kind="primary"
          disabled={wordsMissing(settings, lists) > 0}
          onClick={() => startGame(session, { settings })}
        >
          {t('setup.deal')}
        </Button>
      </div>
    </>
  );
}
