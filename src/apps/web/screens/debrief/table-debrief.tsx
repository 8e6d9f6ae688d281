import type { JSX } from 'preact';
import type { Side } from '../../../../core/engine/index.js';
import { mayBeEnglish } from '../../../../core/words/pack.js';
import { sideName } from '../../game/names.js';
import { Problem, Spinner, useAnswer } from '../../kit/loading.js';
import { Page } from '../../kit/page.js';
import { explain, t } from '../../platform/language.js';
import type { ScreenProps } from '../../session/session.js';
import { DebriefScreen } from './debrief.js';

export default function TableDebrief({ session, view, game }: ScreenProps & { game: string }): JSX.Element {
  const [record, retry] = useAnswer(() => session.api.record(game));
  const back = session.view.value?.game.id === game ? session.at() : session.at('record');
  if (!record) return <Spinner />;
  if (!record.ok) {
    return (
      <Page title={t('debrief.title')} back={back}>
        <Problem text={explain(record)} retry={retry} />
      </Page>
    );
  }
  const { names, language } = record.value;
  const name = (side: Side): string => names?.[side] || (side === view.side ? t('name.you') : sideName(view, side));
  return (
    <DebriefScreen
      record={record.value}
      names={{ a: name('a'), b: name('b') }}
      near={view.side}
      back={back}
      suggest={mayBeEnglish(language) ? (turn) => session.api.suggestion(game, turn) : undefined}
    />
  );
}
