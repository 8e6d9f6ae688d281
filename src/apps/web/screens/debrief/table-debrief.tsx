import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOver, type Side } from '../../../../core/engine/index.js';
import { computerLanguage } from '../../../../core/table/computer.js';
import { playerNames } from '../../game/names.js';
import { Button } from '../../kit/button.js';
import { Problem, Spinner, useAnswer } from '../../kit/loading.js';
import { Page } from '../../kit/page.js';
import { confirm } from '../../kit/sheet.js';
import { explain, t } from '../../platform/language.js';
import { cameFrom } from '../../platform/route.js';
import { useServerInfo } from '../../session/server-info.js';
import { type ScreenProps, useDetails } from '../../session/session.js';
import { playAgain, stampScreen } from '../../session/start-game.js';
import { DebriefScreen } from './debrief.js';

export default function TableDebrief({ session, view, detail: game }: ScreenProps & { detail: string }): JSX.Element {
  const [record, retry] = useAnswer(() => session.api.record(game));
  const info = useServerInfo(session);
  const details = useDetails(session);
  const [back] = useState(
    cameFrom.peek().startsWith(session.at()) && !cameFrom.peek().includes('/games/')
      ? cameFrom.peek()
      : session.at('home'),
  );
  if (!record) return <Spinner />;
  if (!record.ok) {
    return (
      <Page title={t('debrief.title')} back={back}>
        <Problem text={explain(record)} retry={retry} />
      </Page>
    );
  }
  const { names, language } = record.value;
  // The player may have sat on the other side then.
  const myName = view.seats.find(({ id }) => id === view.seat)?.name;
  const mine =
    (['a', 'b'] as const).find((side) => myName && names?.[side] === myName && names[view.side] !== myName) ??
    view.side;
  const name = (side: Side): string => names?.[side] || playerNames(view)[side];
  const on = details?.ok ? (details.value.hall ?? []).filter((clue) => clue.game === game).map(({ turn }) => turn) : [];
  const canSuggest = computerLanguage(info?.computerLanguages ?? [], language);
  /** The star is shared, and whoever taps a set one may only mean to agree. */
  async function toggle(clueTurn: number): Promise<void> {
    const isSet = on.includes(clueTurn);
    const question = { title: t('hall.title'), text: t('hall.unstarText'), action: t('hall.unstar') };
    if (!isSet || (await confirm(question))) await session.act(view, { type: 'star', of: game, clueTurn, on: !isSet });
  }
  return (
    <DebriefScreen
      record={record.value}
      names={{ a: name('a'), b: name('b') }}
      near={mine}
      back={back}
      stars={{ on, toggle }}
      suggest={canSuggest ? { side: mine, ask: (turn) => session.api.suggestion(game, turn) } : undefined}
      onward={
        <div class="actions">
          <Button href={session.at('home')}>{t('menu.table')}</Button>
          <NextGame session={session} view={view} />
        </div>
      }
    />
  );
}

/** Reading the debrief first must not cost a won mission its stamp. */
function NextGame({ session, view }: ScreenProps): JSX.Element | null {
  const stamp = stampScreen(view);
  if (!isOver(view.game)) return null;
  return stamp ? (
    <Button kind="primary" href={session.at(stamp)}>
      {t('end.toMap')}
    </Button>
  ) : (
    <Button kind="primary" onClick={() => playAgain(session, view)}>
      {t('end.again')}
    </Button>
  );
}
