import { isRefusal } from '../../../../core/table/refusal.js';
import { WIRE_LIMITS } from '../../../../protocol/limits.js';
import { readJson } from '../../../../protocol/read.js';
import { packRecord, readRecord } from '../../game/record-link.js';
import { announce } from '../../kit/sheet.js';
import { toast } from '../../kit/toast.js';
import { explain, t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { server } from '../../platform/server.js';
import { firstInvite } from '../../session/first-invite.js';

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
  if (isRefusal(json)) return explain(json);
  const { format } = Object(json.value) as { format?: unknown };
  if (format === 'duet-table') return importTable(text);
  if (format !== 'duet-record') return t('file.unknown');

  const record = readRecord(text);
  if (typeof record === 'string') return record;
  go(`#/replay/${await packRecord(record)}`);
  return undefined;
}

async function importTable(text: string): Promise<string | undefined> {
  toast(t('file.importing'));
  const made = await (STATIC_SITE
    ? (await import('../../local/local-lobby.js')).importLocally(text)
    : server.importTable(text));
  if (!made.ok) return explain(made);
  firstInvite(made.value.table).value = made.value.invite ?? '';
  go(`#/${STATIC_SITE ? 'local' : 'table'}/${made.value.table}`);
  toast(t('file.imported'));
  return undefined;
}
