import { isUnderWay } from '../../../core/engine/index.js';
import type { Setup } from '../../../core/table/index.js';
import { opposite, partnerName } from '../game/names.js';
import { confirm } from '../kit/sheet.js';
import { toast } from '../kit/toast.js';
import { explain, t } from '../platform/language.js';
import { go } from '../platform/route.js';
import type { TableSession } from './session.js';

/** Deals the next game and goes to the board. A game that has begun is given up only when that is clearly wanted. */
export async function startGame(session: TableSession, setup: Setup): Promise<void> {
  const view = session.latest.value;
  if (!view) return;
  const abandon = isUnderWay(view.game);
  const name = partnerName(view);
  const title = t('abandon.title');
  const people = session.keptOn === 'table' ? opposite(view).filter(({ computer }) => !computer) : [];

  if (abandon && people.some(({ online }) => online)) {
    if (!(await confirm({ title, text: t('abandon.askText', { name }), action: t('abandon.ask') }))) return;
    if (!(await session.act({ type: 'propose', ...setup }))) return;
    go(session.at());
    toast(t('abandon.waiting', { name }));
    return;
  }
  const text = people.length > 0 ? t('abandon.awayText', { name }) : t('abandon.text');
  if (abandon && !(await confirm({ title, text, action: t('abandon.confirm') }))) return;
  await deal(session, setup, abandon);
}

async function deal(session: TableSession, setup: Setup, abandon: boolean): Promise<void> {
  const result = await session.send({ type: 'new-game', abandon, ...setup });
  if (result.ok) go(session.at());
  else if (result.code !== 'computer-unknown-words') toast(explain(result));
  else if (
    await confirm({ title: t('computer.unknownTitle'), text: explain(result), action: t('computer.leaveOut') })
  ) {
    await deal(session, { ...setup, settings: { ...setup.settings, knownWordsOnly: true } }, abandon);
  }
}
