import {
  computerLanguage,
  hasComputer,
  isRefusal,
  listFrom,
  type Refusal,
  saveList,
  type Table,
} from '../../core/table/index.js';
import type { InputOf, ReplyOf } from '../../protocol/routes.js';
import { backgroundOf } from '../commands/background.js';
import { standardPackFor } from '../commands/word-source.js';
import { type Host, playerAt } from '../host.js';
import { decided } from '../rooms/rooms.js';
import type { Services } from '../services.js';

export async function keepList(
  { services, rooms }: Host,
  id: string,
  credential: string,
  list: InputOf<'POST /api/tables/:table/lists'>,
): Promise<ReplyOf<'POST /api/tables/:table/lists'> | Refusal> {
  const result = await rooms.change(id, ({ table }, { now }) => {
    const player = playerAt(table, credential, now);
    return isRefusal(player) ? player : decided(saveList(table, list, standardPackFor(services, table)));
  });
  const { name, language, words, edition } = list;
  return isRefusal(result) ? result : { name, language, size: words.length, edition };
}

export async function readList(
  { store, partner }: Services,
  table: Table,
  name: string,
): Promise<ReplyOf<'GET /api/tables/:table/lists'> | Refusal> {
  const info = table.lists.find((list) => list.name === name);
  if (!info) return { code: 'unknown-list' };
  const list = { ...(await listFrom((shelf) => store.readShelf(table.id, shelf), info)), edition: info.edition };
  const language = partner && hasComputer(table) && computerLanguage(partner.languages, list.language);
  if (!language) return list;
  const { unknown, unfamiliar } = await partner.strangeWords(
    list.words,
    backgroundOf(table, language, list.hints ?? []),
  );
  return { ...list, strange: [...unknown, ...unfamiliar] };
}
