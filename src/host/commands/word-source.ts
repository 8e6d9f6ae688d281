import { baseLanguage } from '../../core/referee/fold.js';
import {
  hasComputer,
  type Refusal,
  SEEN_WORDS,
  type Settings,
  shelfName,
  type Table,
  type WordSource,
} from '../../core/table/index.js';
import { entryKey } from '../../core/word-list/entry.js';
import type { Pack } from '../../core/words/pack.js';
import type { Services } from '../services.js';

const UNKNOWN_WORDS_SHOWN = 12;

export type ReadShelf = (name: string) => Promise<readonly string[] | undefined>;

/** Fetches the words that these settings deal from, and checks that a computer partner can play with them. */
export async function wordSourceFor(
  services: Services,
  table: Table,
  settings: Settings,
  readShelf: ReadShelf = (name) => services.store.readShelf(table.id, name),
): Promise<WordSource | Refusal> {
  const found = await Promise.all([...new Set(settings.packs)].map((id) => services.loadPack(id)));
  const packs = found.filter((pack): pack is Pack => pack !== undefined);
  if (packs.length < found.length) return { code: 'unknown-pack' };
  const listInfo = table.lists.find(({ name }) => name === settings.list);
  if (settings.list !== null && !listInfo) return { code: 'unknown-list' };

  const tags = [...packs, ...(listInfo ? [listInfo] : [])].map(({ language }) => language);
  // A list in pt-BR beside the pt pack is still one language.
  const languages = new Set(tags.map(baseLanguage));
  languages.delete('und');
  const source: WordSource = {
    pack: packs.length === 1 ? (packs[0]?.words ?? []) : wordsOfAll(packs),
    list: (listInfo && (await readShelf(shelfName(listInfo.name)))) ?? [],
    fromList: settings.fromList,
    seen: (await readShelf(SEEN_WORDS)) ?? [],
    language: (languages.size === 1 && [...languages][0]) || 'und',
  };
  if (!hasComputer(table)) return source;
  if ([...languages].some((language) => language !== 'en')) return { code: 'computer-language' };
  return forComputer(services, source, settings.knownWordsOnly);
}

/** A board with two spellings of one word would make a record that cannot be read back. */
function wordsOfAll(packs: readonly Pack[]): string[] {
  return [...new Map(packs.flatMap(({ words }) => words.map((word) => [entryKey(word), word] as const))).values()];
}

async function forComputer(
  { partner }: Services,
  source: WordSource,
  leaveOut: boolean,
): Promise<WordSource | Refusal> {
  if (!partner) return { code: 'no-computer' };
  const unknown = source.list.length > 0 ? await partner.unknownWords(source.list) : [];
  if (unknown.length > 0 && !leaveOut) {
    return { code: 'computer-unknown-words', count: unknown.length, words: unknown.slice(0, UNKNOWN_WORDS_SHOWN) };
  }
  const dropped = new Set(unknown);
  return { ...source, language: 'en', list: source.list.filter((word) => !dropped.has(word)) };
}
