import type { Result } from '../../../client/index.js';
import type { NewTable, ServerInfo } from '../../../protocol/replies.js';
import { language } from '../platform/language.js';
import { myName } from '../platform/preferences.js';

/** A new table starts with words in the player's own language, if there is a pack in it. */
export async function firstTable(info: () => Promise<Result<ServerInfo>>): Promise<NewTable> {
  const answer = language() === 'en' ? undefined : await info();
  const pack =
    answer?.ok && answer.value.packs.find((each) => each.language === language() && each.kind === 'standard');
  return { name: myName.value, settings: pack ? { packs: [pack.id] } : undefined };
}
