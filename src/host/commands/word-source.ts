import { baseLanguage } from '../../core/referee/fold.js';
import {
  chosenLists,
  computerLanguage,
  hasComputer,
  type ListInfo,
  listFrom,
  type ReadShelf,
  type Refusal,
  SEEN_WORDS,
  type Settings,
  type Setup,
  settingsAfter,
  type Table,
  type WordSource,
} from '../../core/table/index.js';
import { MAX_LIST_WORDS } from '../../core/word-list/entry.js';
import { type Pack, STANDARD_PACK, standardPackIn } from '../../core/words/pack.js';
import { distinctWords } from '../distinct-words.js';
import { type GiveWay, longJob } from '../pause.js';
import type { Services } from '../services.js';
import { backgroundOf } from './background.js';

const UNKNOWN_WORDS_SHOWN = 12;

/** The standard pack in the language that the table is playing in. */
export function standardPackFor({ packs }: Services, table: Table): string {
  return standardPackIn(packs, table.game.language) ?? STANDARD_PACK;
}

/** Fetches the words that a setup deals from, and checks that a computer partner can play with them. */
export async function wordSourceFor(
  services: Services,
  table: Table,
  setup: Setup,
  readShelf: ReadShelf = (name) => services.store.readShelf(table.id, name),
): Promise<WordSource | Refusal> {
  const settings = wordSettings(services, table, setup);
  const found = await Promise.all([...new Set(settings.packs)].map((id) => services.loadPack(id)));
  const packs = found.filter((pack): pack is Pack => pack !== undefined);
  if (packs.length < found.length) return { code: 'unknown-pack' };
  const named = chosenLists(settings).map((name) => table.lists.find((list) => list.name === name));
  const known = named.filter((list): list is ListInfo => list !== undefined);
  if (known.length < named.length) return { code: 'unknown-list' };
  if (known.reduce((sum, { size }) => sum + size, 0) > MAX_LIST_WORDS) {
    return { code: 'too-many-words', count: MAX_LIST_WORDS };
  }
  const giveWay = longJob();
  const lists = await Promise.all(known.map((list) => listFrom(readShelf, list)));

  // A list in pt-BR beside the pt pack is still one language.
  const languages = new Set([...packs, ...lists].map(({ language }) => baseLanguage(language)));
  languages.delete('und');
  const source: WordSource = {
    pack: await wordsOfAll(packs, giveWay),
    list: await wordsOfAll(lists, giveWay),
    fromList: settings.fromList,
    seen: (await readShelf(SEEN_WORDS)) ?? [],
    language: (languages.size === 1 && [...languages][0]) || 'und',
    hints: [],
  };
  if (!hasComputer(table)) return source;
  if (languages.size > 1) return { code: 'computer-language' };
  return forComputer(
    services,
    table,
    { ...source, hints: lists.flatMap(({ hints = [] }) => hints) },
    settings.knownWordsOnly,
  );
}

/** The daily board ignores the table's choice of words. */
function wordSettings({ packs }: Services, table: Table, setup: Setup): Settings {
  const settings = settingsAfter(table, setup);
  if (setup.mode?.kind !== 'daily') return settings;
  const { language } = setup.mode;
  return { ...settings, list: null, packs: [language ? (standardPackIn(packs, language) ?? '') : STANDARD_PACK] };
}

/** A board with two spellings of one word would make a record that cannot be read back. */
async function wordsOfAll(
  sources: readonly { words: readonly string[] }[],
  giveWay: GiveWay,
): Promise<readonly string[]> {
  if (sources.length <= 1) return sources[0]?.words ?? [];
  return distinctWords(
    sources.flatMap(({ words }) => words),
    giveWay,
  );
}

async function forComputer(
  { partner }: Services,
  table: Table,
  source: WordSource,
  leaveOut: boolean,
): Promise<WordSource | Refusal> {
  if (!partner) return { code: 'no-computer' };
  const language = computerLanguage(partner.languages, source.language);
  if (!language) return { code: 'computer-language' };
  const { unknown = [] } =
    source.list.length > 0 ? await partner.strangeWords(source.list, backgroundOf(table, language, source.hints)) : {};
  if (unknown.length > 0 && !leaveOut) {
    return { code: 'computer-unknown-words', count: unknown.length, words: unknown.slice(0, UNKNOWN_WORDS_SHOWN) };
  }
  const dropped = new Set(unknown);
  return { ...source, language, list: source.list.filter((word) => !dropped.has(word)) };
}
