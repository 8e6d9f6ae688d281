import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { TableApi } from '../../../client/index.js';
import { isOver, mayGiveClue, partnerOf, type Side, sidesToMove } from '../../../core/engine/index.js';
import type { TableView } from '../../../core/table/index.js';
import { sideName, withComputer } from '../game/names.js';
import { guessLine } from '../game/story.js';
import { Button } from '../kit/button.js';
import { Cover } from '../kit/cover.js';
import { Problem, Spinner, useAnswer } from '../kit/loading.js';
import { Page } from '../kit/page.js';
import { closeSheets } from '../kit/sheet.js';
import { localTransport } from '../local/transport.js';
import { explain, t } from '../platform/language.js';
import { TableSession, useSession } from '../session/session.js';
import { TableScreens } from './table.js';

interface LocalProps {
  readonly table: string;
  readonly path: readonly string[];
}

/** All that the cover screen knows: names and a line of news, and no face. */
interface Handover {
  readonly to: Side;
  readonly names: Readonly<Record<Side, string>>;
  readonly news: string;
}

function handoverTo(to: Side, view: TableView): Handover {
  const guess = view.game.log.at(-1)?.guesses.at(-1);
  // Told as a spectator would see it, since either of the two may be reading.
  const neutral: TableView = { ...view, side: null };
  return {
    to,
    names: { a: sideName(neutral, 'a'), b: sideName(neutral, 'b') },
    news: guess ? guessLine(neutral, guess) : '',
  };
}

export default function LocalTable({ table, path }: LocalProps): JSX.Element {
  const [first, retry] = useAnswer(async () => {
    const result = await new TableApi(localTransport('a'), table).view();
    if (!result.ok) return result;
    const view = result.value;
    const handover = handoverTo(sidesToMove(view.game)[0] ?? 'a', view);
    return { ok: true, value: { computer: withComputer(view), handover } } as const;
  });
  if (!first) return <Spinner />;
  if (!first.ok) {
    return (
      <Page title={t('table.noSeat')}>
        <Problem text={first.code === 'no-seat' ? t('device.gone') : explain(first)} retry={retry} />
      </Page>
    );
  }
  return first.value.computer ? (
    <WithComputer table={table} path={path} />
  ) : (
    <OneDevice table={table} path={path} first={first.value.handover} />
  );
}

function WithComputer({ table, path }: LocalProps): JSX.Element {
  const session = useSession(() => new TableSession(new TableApi(localTransport('a'), table), 'local'));
  return <TableScreens session={session} path={path} />;
}

/** While the cover is up there is no session, so neither face is anywhere in the page. */
function OneDevice({ table, path, first }: LocalProps & { first: Handover }): JSX.Element {
  const [handover, setHandover] = useState(first);
  const [covered, setCovered] = useState(true);
  const name = handover.names[handover.to];
  function cover(next: Handover): void {
    closeSheets();
    setHandover(next);
    setCovered(true);
  }
  if (!covered) return <InHand table={table} path={path} side={handover.to} cover={cover} />;
  return (
    <Cover title={t('device.passTo', { name })} text={t('device.coverText')}>
      {handover.news && <p class="note">{handover.news}</p>}
      <Button kind="primary" onClick={() => setCovered(false)}>
        {t('device.uncover', { name })}
      </Button>
      <Button kind="quiet" icon="home" href="#/">
        {t('menu.home')}
      </Button>
    </Cover>
  );
}

function InHand({
  table,
  path,
  side,
  cover,
}: LocalProps & { side: Side; cover(next: Handover): void }): JSX.Element | null {
  const coverFor = (to: Side): void => {
    const view = session.latest.peek();
    if (view) cover(handoverTo(to, view));
  };
  const session: TableSession = useSession(
    () =>
      new TableSession(new TableApi(localTransport(side), table), 'local', {
        peeking: signal(false),
        pass: () => coverFor(partnerOf(side)),
      }),
  );
  const game = session.latest.value?.game;

  // Whoever was guessing had the partner looking on, so their own face needs a cover before it is shown, too.
  const [wasOpen] = useState({ toOnlookers: false });
  const giving = game !== undefined && mayGiveClue(game, side);
  const movers = game && !isOver(game) ? sidesToMove(game) : [side];
  const next = !movers.includes(side) ? partnerOf(side) : giving && wasOpen.toOnlookers ? side : undefined;
  if (game && !giving) wasOpen.toOnlookers = true;
  useLayoutEffect(() => next && coverFor(next), [next]);

  useEffect(() => {
    const hide = (): void => (document.hidden ? coverFor(side) : undefined);
    document.addEventListener('visibilitychange', hide);
    return () => document.removeEventListener('visibilitychange', hide);
  }, []);
  return next ? null : <TableScreens session={session} path={path} />;
}
