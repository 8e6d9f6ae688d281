import { signal } from '@preact/signals';
import type { Failure } from '../../../client/index.js';
import en from './messages/en/board.json';
import type screens from './messages/en/screens.json';
import { remembered } from './remembered.js';

type Stem<Key> = Key extends `${infer Name}_${Intl.LDMLPluralRule}` ? Name : Key;
export type MessageKey = Stem<keyof typeof en | keyof typeof screens>;
/** In i18next's JSON v4 form: `{{name}}` is a blank, and `key_one`, `key_other` and so on are a message's plurals. */
type Catalogue = Readonly<Record<string, string>>;

export const LANGUAGES: Readonly<Record<string, string>> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  pt: 'Português',
  ru: 'Русский',
};

/** `board` has all that is needed from an invite to a game, and `screens` the rest, which comes with their code. */
type Part = 'board' | 'screens';

const loaders = import.meta.glob<Catalogue>(['./messages/*/{board,screens}.json', '!./messages/en/board.json'], {
  import: 'default',
});
const chosen = remembered('language', '');
const current = signal<{ language: string; messages: Catalogue }>({ language: 'en', messages: en });
const parts = new Set<Part>(['board']);

export function language(): string {
  return current.value.language;
}

export async function chooseLanguage(tag: string): Promise<void> {
  await load(tag);
  chosen.value = tag;
}

async function load(tag: string): Promise<void> {
  const catalogues = await Promise.all([...parts].map((part) => loaders[`./messages/${tag}/${part}.json`]?.() ?? en));
  current.value = { language: tag, messages: Object.assign({}, ...catalogues) };
  document.documentElement.lang = tag;
}

let screensReady: Promise<void> | undefined;

/** For code that is fetched later: it comes together with its messages. */
export async function withMessages<Code>(code: Promise<Code>): Promise<Code> {
  parts.add('screens');
  screensReady ??= load(language());
  return (await Promise.all([code, screensReady]))[0];
}

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
// English is always at hand, so a catalogue that cannot be fetched still leaves a page that works.
export const languageReady = load(chosen.value || preferred || 'en').catch(() => {});

export function t(key: MessageKey, values: Readonly<Record<string, string | number>> = {}): string {
  const { language: tag, messages } = current.value;
  const form = messages[key] ?? messages[`${key}_${pluralOf(tag, Number(values.count))}`] ?? messages[`${key}_other`];
  return (form ?? key).replace(/\{\{(\w+)\}\}/g, (_, name: string) => isolated(values[name] ?? '', tag));
}

function isMessage(key: string): key is MessageKey {
  return key in en || `${key}_other` in en;
}

function pluralOf(tag: string, count: number): Intl.LDMLPluralRule {
  // Brazil's rules take zero as singular, which reads wrongly in "0 turnos".
  return new Intl.PluralRules(tag === 'pt' ? 'pt-PT' : tag).select(count);
}

/** A right-to-left word must not turn the sentence around it. */
function isolated(value: string | number, tag: string): string {
  // Setting up a number format takes a slow phone 80 ms, and all our languages write a small whole number alike.
  if (typeof value === 'number') return /^\d{1,3}$/.test(String(value)) ? String(value) : value.toLocaleString(tag);
  return /[\u0590-\u08ff\u202a-\u202e]/.test(value) ? `\u2068${value}\u2069` : value;
}

/** What the slower of two players is told, when both may move. */
const OVERTAKEN = ['not-clue-time', 'not-giving', 'no-clue', 'already-penalised'];

/** What happened and what to do next, for anything that the host can refuse. Its English `detail` is for programmers. */
export function explain({ code, fault, reason, name, words = [], count = 0 }: Omit<Failure, 'message'>): string {
  if (fault) return t(`fault.${fault}`, { word: words[0] ?? '' });
  if (reason) return t(`lostSeat.${reason}`, { name: name || t('name.someone'), count });
  const key = `refusal.${OVERTAKEN.includes(code) ? 'stale-turn' : code}`;
  // The other codes all mean that the page offered a move which is no longer there.
  return t(isMessage(key) ? key : 'refusal.other', { count, words: words.join(', ') });
}

/** The name of a language in the page's own. */
export function languageName(tag: string): string {
  return new Intl.DisplayNames([language(), 'en'], { type: 'language' }).of(tag) ?? tag;
}

export function cityName(city: string): string {
  const key = `city.${city}`;
  return isMessage(key) ? t(key) : city;
}

export function dateOf(time: number | string): string {
  // A day given as text is a UTC date, and must not slip to the day before in the west.
  const timeZone = typeof time === 'string' && time.length === 10 ? 'UTC' : undefined;
  return new Date(time).toLocaleDateString(language(), { dateStyle: 'medium', timeZone });
}
