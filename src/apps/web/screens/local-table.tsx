import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { TableApi } from '../../../client/index.js';
import { mayGiveClue, partnerOf, type Side, sidesToMove } from '../../../core/engine/index.js';
import type { TableView } from '../../../core/table/index.js';
import { sideName, withComputer } from '../game/names.js';
import { guessLine } from '../game/story.js';
import { Button } from '../kit/button.js';
import { Cover } from '../kit/cover.js';
import { Problem, Spinner, useAnswer } from '../kit/loading.js';
import { Page } from '../kit/page.js';
import { useSettled } from '../kit/settled.js';
import { closeSheets } from '../kit/sheet.js';
import { localTransport } from '../local/transport.js';
import { explain, t } from '../platform/language.js';
import { TableSession, useSession } from '../session/session.js';
import { TableScreens } from './table.js';

interface LocalProps {
  readonly table: string;
  readonly path: readonly string[];
}

export default function LocalTable({ table, path }: LocalProps): JSX.Element {
  const [first, retry] = useAnswer(() => new TableApi(localTransport('a'), table).view());
  if (!first) return <Spinner />;
  if (!first.ok) {
    return (
      <Page title={t('table.noSeat')}>
        <Problem text={first.code === 'no-seat' ? t('device.gone') : explain(first)} retry={retry} />
      </Page>
    );
  }
  return withComputer(first.value) ? (
    <WithComputer table={table} path={path} />
  ) : (
    <OneDevice table={table} path={path} />
  );
}

function WithComputer({ table, path }: LocalProps): ComponentChildren {
  const session = useSession(() => new TableSession(new TableApi(localTransport('a'), table), 'local'));
  return <TableScreens session={session} path={path} />;
}

/** A face is shown only to whoever has said that it is theirs, for this one clue of this one game. */
function clueOf(view: TableView | undefined): string | undefined {
  return view?.side && mayGiveClue(view.game, view.side) ? `${view.game.id} ${view.game.turn} ${view.side}` : undefined;
}

/** Two players and one screen, which belongs to whoever has the move. */
function OneDevice({ table, path }: LocalProps): ComponentChildren {
  const { holder, uncovered, peeking } = useMemo(
    () => ({ holder: signal<Side>('a'), uncovered: signal(''), peeking: signal(false) }),
    [],
  );
  const open = (side: Side) => (): TableSession => {
    const opened: TableSession = new TableSession(new TableApi(localTransport(side), table), 'local', {
      peeking,
      isFaceDown: () => !peeking.value && uncovered.value !== clueOf(opened.view.value),
      across: (): TableSession => sessions[partnerOf(side)],
      pass() {
        uncovered.value = '';
        holder.value = partnerOf(side);
      },
    });
    return opened;
  };
  const sessions = { a: useSession(open('a')), b: useSession(open('b')) };
  const game = sessions.a.view.value?.game;
  const movers = game ? sidesToMove(game) : [];
  const side = movers.length === 1 ? (movers[0] as Side) : holder.value;
  useLayoutEffect(() => {
    holder.value = side;
  }, [side]);

  useEffect(() => {
    const hide = (): void => {
      if (document.hidden) uncovered.value = '';
    };
    document.addEventListener('visibilitychange', hide);
    return () => document.removeEventListener('visibilitychange', hide);
  }, []);

  // The phone may change hands over the debrief or the map.
  useEffect(() => {
    uncovered.value = '';
  }, [path[0]]);

  const session = sessions[side];
  const view = session.view.value;
  const clue = clueOf(view);
  // The guess that ended the turn is seen to its end first, with the board face down.
  const covered = view && clue && clue !== uncovered.value && session.reveals.reveal.value?.game !== view.game.id;
  const uncover = (): void => {
    uncovered.value = clue ?? '';
  };
  return (
    <TableScreens
      session={session}
      path={path}
      cover={covered && <Handover key={clue} view={view} uncover={uncover} />}
    />
  );
}

function Handover({ view, uncover }: { view: TableView; uncover(): void }): JSX.Element {
  // An open sheet may list a face.
  useLayoutEffect(closeSheets, []);
  // Told as a spectator would see it, since either of the two may be reading.
  const neutral: TableView = { ...view, side: null };
  const name = sideName(neutral, view.side ?? 'a');
  const guess = view.game.log.at(-1)?.guesses.at(-1);
  return (
    <Cover title={t('device.passTo', { name })} text={t('device.coverText')}>
      {guess && <p class="note">{guessLine(neutral, guess)}</p>}
      <div class={`stack ${useSettled(name) ? '' : 'settling'}`}>
        <Button kind="primary" onClick={uncover}>
          {t('device.uncover', { name })}
        </Button>
        <Button kind="quiet" icon="home" href="#/">
          {t('menu.home')}
        </Button>
      </div>
    </Cover>
  );
}
