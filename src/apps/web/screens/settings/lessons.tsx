import type { JSX } from 'preact';
import type { Lesson } from '../../../../core/lessons/lessons.js';
import { Chips } from '../../game/chips.js';
import { Button } from '../../kit/button.js';
import { Folder, Page } from '../../kit/page.js';
import { confirm } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { WithDetails } from '../../session/with-details.js';

/** What the computer has learnt at this table, and the way to clear it. */
export default function Lessons({ session, view }: ScreenProps): JSX.Element {
  async function forget(): Promise<void> {
    const action = t('lessons.forget');
    if (await confirm({ title: action, text: t('lessons.forgetText'), action }))
      await session.act(view, { type: 'forget-lessons' });
  }
  const folder = (title: string, lessons: readonly Lesson[]): JSX.Element | false =>
    lessons.length > 0 && (
      <Folder title={title}>
        <ul class="ruled">
          {lessons.toReversed().map(({ clue, words }, index) => (
            <li key={index}>
              <Chips label={clue.toUpperCase()} chips={words.map((word) => ({ word }))} />
            </li>
          ))}
        </ul>
      </Folder>
    );
  return (
    <Page title={t('lessons.title')} back={session.at('options')}>
      <p>{t('lessons.text')}</p>
      <WithDetails session={session}>
        {({ lessons }) =>
          lessons ? (
            <>
              <Button icon="bin" onClick={forget}>
                {t('lessons.forget')}
              </Button>
              {folder(t('lessons.meant'), lessons.meant)}
              {folder(t('lessons.missed'), lessons.missed)}
            </>
          ) : (
            <p class="note">{t('lessons.none')}</p>
          )
        }
      </WithDetails>
    </Page>
  );
}
