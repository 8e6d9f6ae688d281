import type { JSX } from 'preact';
import { Chips } from '../../game/chips.js';
import { ClueSlip } from '../../game/dock.js';
import { Button } from '../../kit/button.js';
import { Folder, Page } from '../../kit/page.js';
import { dateOf, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { WithDetails } from '../../session/with-details.js';

/** The clues that the two have starred, those that found most first. */
export default function Hall({ session }: ScreenProps): JSX.Element {
  return (
    <Page title={t('hall.title')} back={session.at('home')}>
      <WithDetails session={session}>
        {({ hall = [] }) =>
          hall.length === 0 ? (
            <p class="note">{t('hall.empty')}</p>
          ) : (
            hall
              .toSorted((one, other) => other.found.length - one.found.length || other.endedAt - one.endedAt)
              .map((clue) => (
                <Folder
                  key={`${clue.game} ${clue.turn}`}
                  title={[clue.name, dateOf(clue.endedAt)].filter(Boolean).join(' · ')}
                >
                  <div class="spread">
                    <ClueSlip clue={clue} />
                    <Button kind="tool" icon="log" href={session.at(`games/${clue.game}`)}>
                      {t('debrief.title')}
                    </Button>
                  </div>
                  <Chips chips={clue.found.map((word) => ({ word, identity: 'agent' }))} />
                </Folder>
              ))
          )
        }
      </WithDetails>
    </Page>
  );
}
