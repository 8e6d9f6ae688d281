import { signal } from '@preact/signals';
import type { Failure } from '../../../client/index.js';
import { remembered } from '../remembered.js';
import { en } from './catalogues/en.js';

export type MessageKey = keyof typeof en;
/** A message with a `{count}` may have one form for each of its language's plural categories. */
export type Message = string | ({ readonly other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Catalogue = Readonly<Record<MessageKey, Message>>;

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

const loaders = import.meta.glob<Catalogue>(['./catalogues/*.ts', '!./catalogues/en.ts'], { import: 'default' });
const chosen = remembered('language', '');
const current = signal<{ language: string; messages: Catalogue }>({ language: 'en', messages: en });

export function language(): string {
  return current.value.language;
}

export function chooseLanguage(tag: string): Promise<void> {
  chosen.value = tag;
  return load(tag);
}

async function load(tag: string): Promise<void> {
  // English is always at hand, so a catalogue that cannot be fetched still leaves a page that works.
  const messages = await loaders[`./catalogues/${tag}.ts`]?.().catch(() => undefined);
  current.value = messages ? { language: tag, messages } : { language: 'en', messages: en };
  document.documentElement.lang = language();
}

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
export const languageReady = load(chosen.value || preferred || 'en');

export function t(key: MessageKey, values: Readonly<Record<string, string | number>> = {}): string {
  const { language: tag, messages } = current.value;
  const message: Message = messages[key];
  const form = typeof message === 'string' ? message : (message[pluralOf(tag, Number(values.count))] ?? message.other);
  return form.replace(/\{(\w+)\}/g, (_, name: string) => isolated(values[name] ?? '', tag));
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

/** What happened and what to do next, for anything that the host can refuse. */
export function explain({ code, fault, words = [], count = 0, detail = '' }: Omit<Failure, 'message'>): string {
  if (fault) return t(`fault.${fault}`, { word: words[0] ?? '' });
  const key = `refusal.${code}`;
  // The other codes all mean that the page offered a move which is no longer there.
  return t(key in en ? (key as MessageKey) : 'refusal.other', { count, detail, words: words.join(', ') });
}

export function cityName(city: string): string {
  const key = `city.${city}`;
  return key in en ? t(key as MessageKey) : city;
}

export function dateOf(time: number | string): string {
  // A day given as text is a UTC date, and must not slip to the day before in the west.
  const timeZone = typeof time === 'string' && time.length === 10 ? 'UTC' : undefined;
  return new Date(time).toLocaleDateString(language(), { dateStyle: 'medium', timeZone });
}
