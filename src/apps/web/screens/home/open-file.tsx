import type { Result } from '../../../../client/index.js';
import { isRefusal } from '../../../../core/table/refusal.js';
import type { TableFile } from '../../../../core/table/table-file.js';
import { WIRE_LIMITS } from '../../../../protocol/limits.js';
import { readJson } from '../../../../protocol/read.js';
import type { Created } from '../../../../protocol/replies.js';
import { packRecord, readRecord } from '../../game/record-link.js';
import { Button } from '../../kit/button.js';
import { toast } from '../../kit/notices.js';
import { announce, openSheet } from '../../kit/sheet.js';
import { explain, t } from '../../platform/language.js';
import { myName } from '../../platform/preferences.js';
import { go } from '../../platform/route.js';
import { server } from '../../platform/server.js';
import { throughDoor } from '../../session/door.js';

/** Replays a game's record, or imports a table. */
export async function openFile(file: File): Promise<void> {
  const problem = await tryFile(file).catch(() => t('file.unreadable'));
  if (problem) announce(t('file.problem'), <p role="alert">{problem}</p>);
}

async function tryFile(file: File): Promise<string | undefined> {
  if (file.size > WIRE_LIMITS.tableFileBytes)
    return t('file.tooLarge', { count: WIRE_LIMITS.tableFileBytes / 2 ** 20 });
  const text = await file.text();
  const json = readJson(text);
  if (isRefusal(json)) return t(/"duet-(table|record)"/.test(text.slice(0, 1000)) ? 'file.cutShort' : 'file.unknown');
  const { format, version = 1 } = Object(json.value) as { format?: unknown; version?: number };
  if (format !== 'duet-table' && format !== 'duet-record') return t('file.unknown');
  if (version > 1) return t('file.newer');
  if (format === 'duet-table') return importTable(text, json.value as Partial<TableFile>, `${file.name} ${file.size}`);

  const record = readRecord(text);
  if (typeof record === 'string') return record;
  await go(`#/replay/${await packRecord(record)}`);
  return undefined;
}

async function importTable(text: string, file: Partial<TableFile>, purpose: string): Promise<string | undefined> {
  const onDevice = STATIC_SITE || file.oneDevice === true;
  const name = onDevice ? undefined : await importerOf(file);
  if (name === null) return undefined;
  toast(t('file.importing'));
  const withFields = (fields: object): string =>
    `${JSON.stringify(fields).slice(0, -1)},${text.slice(text.indexOf('{') + 1)}`;
  const made: Result<Created> = onDevice
    ? await (await import('../../local/local-lobby.js')).importLocally(text)
    : await throughDoor(purpose, (pass) => server.importTable(withFields({ ...pass, name })));
  if (!made.ok) return made.code === 'bad-request' ? t('file.damagedTable') : explain(made);
  await go(`#/${onDevice ? 'local' : 'table'}/${made.value.table}/home`);
  toast(t('file.imported'));
  return undefined;
}

/** Each player's figures follow their name. Null if the player backs out of the question. */
function importerOf({ players, games, computer }: Partial<TableFile>): string | Promise<string | null> {
  const named = Array.isArray(players) ? players.map(({ name }) => name) : Object.values(games?.at?.(-1)?.names ?? {});
  const names = [...new Set(named.filter((name) => name && typeof name === 'string'))];
  if (computer || names.length < 2 || names.includes(myName.value)) return myName.value;
  return new Promise((resolve) => {
    const choose = (name: string): void => {
      resolve(name);
      close();
    };
    const buttons = names.map((name) => (
      <Button key={name} onClick={() => choose(name)}>
        <bdi>{name}</bdi>
      </Button>
    ));
    const close = openSheet(
      () => t('file.whoAreYou'),
      () => buttons,
      { onClose: () => resolve(null) },
    );
  });
}
