import { Lobby, type Result, TableApi } from '../../../client/index.js';
import { computerLanguage } from '../../../core/table/computer.js';
import type { Created, NewTable } from '../../../protocol/replies.js';
import { orToast } from '../kit/notices.js';
import { install } from '../platform/install.js';
import { t } from '../platform/language.js';
import { go } from '../platform/route.js';
import { firstTable } from '../session/new-table.js';
import { localTransport } from './transport.js';

/** The tables that are kept on this device. */
export const local = new Lobby(localTransport('a'));

/** Seats the second player at once, unless the computer has that side. */
async function seatBoth(making: Promise<Result<Created>>): Promise<Result<Created>> {
  const made = await making;
  if (!made.ok) return made;
  // Asks the browser not to clear these games when it is short of space.
  navigator.storage?.persist?.();
  install();
  const { table, invite } = made.value;
  if (!invite) return made;
  await new TableApi(local.transport, table).command({
    id: 'name',
    type: 'rename',
    name: t('name.player', { number: 1 }),
  });
  const joined = await new Lobby(localTransport('b')).join(invite, t('name.player', { number: 2 }));
  return joined.ok ? made : joined;
}

export async function startOnOneDevice(): Promise<void> {
  const made = await orToast(seatBoth(local.create(await firstTable(() => local.info()))));
  if (made) go(`#/local/${made.table}`);
}

/**
 * Makes no table whose partner cannot move. A screen that shows progress calls `downloadComputer` first; otherwise the
 * language is fetched here.
 */
export async function startWithComputer(request: NewTable): Promise<Result<Created>> {
  const { computerLanguages, downloadComputer } = await import('./knowledge.js');
  const pack = BUNDLED_PACKS.find(({ id }) => id === request.settings?.packs?.[0]);
  const languages = await computerLanguages();
  const tags = languages.map(({ language }) => language);
  const tag = computerLanguage(tags, request.language ?? pack?.language);
  const absent = languages.find(({ language, onDevice }) => language === tag && onDevice === 'no');
  if (absent && !(await downloadComputer(absent.language)).ok) return { ok: false, code: 'no-computer', message: '' };
  return seatBoth(local.create(request));
}

export function importLocally(file: string): Promise<Result<Created>> {
  return seatBoth(local.importTable(file));
}
