import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { modulesReachedFrom } from '../scripts/import-graph.js';
import { CITIES } from '../src/core/campaign/index.js';
import { REFUSALS } from '../src/protocol/refusals.js';

const PAGE = new URL('../src/apps/web/', import.meta.url);
const LANGUAGES = readdirSync(new URL('platform/messages/', PAGE));
const PARTS = ['board', 'screens', 'briefings'];
const placeholders = (text: string) =>
  [...new Set(text.match(/\{+\w+\}+/g))].filter((name) => name !== '{{count}}').sort();

/** Each message's forms by plural category. One with no plurals has the single form ''. */
function read(language: string, parts = PARTS) {
  const messages = {};
  const files = parts.map((part) =>
    JSON.parse(readFileSync(new URL(`platform/messages/${language}/${part}.json`, PAGE), 'utf8')),
  );
  for (const [name, text] of files.flatMap(Object.entries)) {
    const [key, category = ''] = name.split('_');
    messages[key] = { ...messages[key], [category]: text };
  }
  return messages;
}

const en = read('en');
const usual = (forms) => forms[''] ?? forms.other;

describe.each(LANGUAGES)('the %s catalogue', (language) => {
  const catalogue = read(language);

  test('has every message, with the same blanks to fill', () => {
    for (const part of PARTS)
      expect(Object.keys(read(language, [part])).sort()).toEqual(Object.keys(read('en', [part])).sort());
    for (const [key, english] of Object.entries(en)) {
      const model = usual(english);
      for (const form of Object.values(catalogue[key])) expect(placeholders(form), key).toEqual(placeholders(model));
      expect(usual(catalogue[key]).includes('{{count}}'), key).toBe(model.includes('{{count}}'));
    }
  });

  test('has a form for every number', () => {
    const rules = new Intl.PluralRules(language);
    const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    for (const [key, forms] of Object.entries(catalogue)) {
      if (!('' in forms)) expect(Object.keys(forms), key).toEqual(expect.arrayContaining(needed));
    }
  });

  test('has 25 different words for the lesson', () => {
    expect(new Set(usual(catalogue['learn.words']).split(' ')).size).toBe(25);
  });
});

/** Whether some of the page's modules use a message: by name, or by a key that is put together, such as `grade.${grade}`. */
function usesOf(follows) {
  const source = modulesReachedFrom(['apps/web/main.tsx'], follows)
    .map(({ path }) => readFileSync(new URL(`../../${path}`, PAGE), 'utf8'))
    .join('\n');
  const families = [...source.matchAll(/`([a-z]\w+\.[^`\s]*\$\{[^`]+)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{[^}]+\}/g, '[^.]+')}$`),
  );
  return (key: string) => source.includes(`'${key}'`) || families.some((family) => family.test(key));
}

test('every message is used by the page, and every city has its name, its briefing and its postcard', () => {
  const isUsed = usesOf(() => true);
  expect(Object.keys(read('en', ['board', 'screens'])).filter((key) => !isUsed(key))).toEqual([]);
  const refusals = Object.keys(en).flatMap((key) => /^refusal\.(.*)/.exec(key)?.[1] ?? []);
  expect(refusals.filter((code) => !(code in REFUSALS))).toEqual(['other', 'offline']);

  const names = CITIES.map(({ name }) => name);
  expect(names.filter((name) => !(`city.${name}` in en && name in en))).toEqual([]);
  const plain = (name: string) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll(' ', '-');
  expect(readdirSync(new URL('game/campaign/postcards/', PAGE))).toEqual(
    expect.arrayContaining(names.map((name) => `${plain(name)}.svg`)),
  );
});

test('what loads with the board needs no message that comes later', () => {
  const isUsed = usesOf(({ typeOnly, lazy }) => !typeOnly && !lazy);
  expect(isUsed('guess.end')).toBe(true);
  expect(Object.keys(read('en', ['screens'])).filter(isUsed)).toEqual([]);
});
