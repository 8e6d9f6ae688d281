import { isOver, isUnderWay } from '../../../core/engine/index.js';
import type { Mode } from '../../../core/replay/index.js';
import type { Setup, TableView } from '../../../core/table/index.js';
import { modeName, opposite, partnerName } from '../game/names.js';
import { toast } from '../kit/notices.js';
import { confirm } from '../kit/sheet.js';
import { explain, t } from '../platform/language.js';
import { go } from '../platform/route.js';
import type { TableSession } from './session.js';

/**
 * Deals the next game and goes to the board. `shown` is the view from when the player began to choose. No game is
 * given up or replaced unless they have been told of it, and clearly want that.
 */
export async function startGame(session: TableSession, shown: TableView, setup: Setup): Promise<void> {
  const view = session.latest.peek() ?? shown;
  const name = partnerName(view);
  const title = t('abandon.title');
  const people = session.keptOn === 'table' ? opposite(view).filter(({ computer }) => !computer) : [];
  const unseen = view.game.id !== shown.game.id && !isOver(view.game) && people.length > 0;
  // Both were on their way to the same city, or to today's board.
  if (unseen && isSameOccasion(view.game.mode, setup.mode)) return toBoard(session);

  if (!isUnderWay(view.game)) {
    const text = t('abandon.dealtText', { name, game: modeName(view.game.mode) });
    if (unseen && !(await confirm({ title: t('abandon.dealt'), text, action: t('abandon.replace'), harmless: true })))
      return;
  } else if (people.some(({ online }) => online)) {
    const asks = await confirm({
      title,
      text: withStake(t('abandon.askText', { name }), view),
      action: t('abandon.ask'),
      harmless: true,
    });
    if (asks && (await session.act(view, { type: 'propose', ...setup }))) await toBoard(session);
    return;
  } else {
    const text = withStake(people.length > 0 ? t('abandon.awayText', { name }) : t('abandon.text'), view);
    if (!(await confirm({ title, text, action: t('abandon.confirm') }))) return;
  }
  await deal(session, view, setup);
}

/** A question about abandoning, with what else that would cost. */
export function withStake(question: string, { game }: TableView): string {
  return game.mode.kind === 'daily' ? `${question} ${t('abandon.daily')}` : question;
}

function isSameOccasion(dealt: Mode, wanted: Setup['mode']): boolean {
  if (dealt.kind === 'mission') return wanted?.kind === 'mission' && wanted.city === dealt.city;
  return dealt.kind === 'daily' && wanted?.kind === 'daily';
}

/** The plain "Play again". When both tap it at once, one deal is all that either wanted. */
export async function playAgain(session: TableSession, shown: TableView): Promise<void> {
  const { mode, phase } = shown.game;
  const retry = mode.kind === 'mission' && phase !== 'won';
  const result = await session.send(shown, { type: 'new-game', mode: retry ? mode : undefined });
  if (result.ok || result.code === 'stale-game') await toBoard(session);
  else toast(explain(result));
}

/** The screen on which a won mission gets its stamp. Any other game has none. */
export function stampScreen({ game: { mode, phase } }: TableView): string | undefined {
  return mode.kind === 'mission' && phase === 'won' ? `campaign/${encodeURIComponent(mode.city)}` : undefined;
}

export function toBoard(session: TableSession): Promise<void> {
  session.moveOn();
  return go(session.at());
}

async function deal(session: TableSession, view: TableView, setup: Setup): Promise<void> {
  const result = await session.send(view, { type: 'new-game', abandon: isUnderWay(view.game), ...setup });
  if (result.ok) return toBoard(session);
  const overtaken = result.code === 'stale-game' && session.latest.peek()?.game.id !== view.game.id;
  if (overtaken) return startGame(session, view, setup);
  if (result.code !== 'computer-unknown-words') return toast(explain(result));
  const question = {
    title: t('computer.unknownTitle'),
    text: explain(result),
    action: t('computer.leaveOut'),
    harmless: true,
  };
  if (await confirm(question))
    await deal(session, view, { ...setup, settings: { ...setup.settings, knownWordsOnly: true } });
}
