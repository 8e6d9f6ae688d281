import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { en } from '../src/apps/web/language/catalogues/en.js';
import { CITIES } from '../src/core/campaign/index.js';
import { REFUSALS } from '../src/protocol/refusals.js';

const PAGE = new URL('../src/apps/web/', import.meta.url);
const LANGUAGES = ['de', 'en', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru'];
const placeholders = (text: string) => [...new Set(text.match(/\{\w+\}/g))].filter((name) => name !== '{count}').sort();
const formsOf = (message: string | object): string[] =>
  typeof message === 'string' ? [message] : Object.values(message);

describe.each(LANGUAGES)('the %s catalogue', async (language) => {
  const module = await import(`../src/apps/web/language/catalogues/${language}.ts`);
  const catalogue = module.default ?? module.en;

  test('has every message, with the same blanks to fill', () => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(en).sort());
    for (const [key, english] of Object.entries(en)) {
      const [model] = formsOf(english).slice(-1);
      for (const form of formsOf(catalogue[key])) expect(placeholders(form), key).toEqual(placeholders(model));
      expect(formsOf(catalogue[key]).at(-1).includes('{count}'), key).toBe(model.includes('{count}'));
    }
  });

  test('has a form for every number', () => {
    const rules = new Intl.PluralRules(language);
    const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    for (const [key, message] of Object.entries(catalogue)) {
      if (typeof message !== 'string') expect(Object.keys(message), key).toEqual(expect.arrayContaining(needed));
    }
  });

  test('has 25 different words for the lesson', () => {
    expect(new Set(catalogue['learn.words'].split(' ')).size).toBe(25);
  });
});

test('every message is used by the page', () => {
  const source = readdirSync(PAGE, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes('catalogues'))
    .map((file) => readFileSync(new URL(file, PAGE), 'utf8'))
    .join('\n');
  // Keys that are put together, such as `grade.${grade}`.
  const families = [...source.matchAll(/\bt\(`([^`]+)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{[^}]+\}/g, '[\\w-]+')}$`),
  );
  const byCode = [...Object.keys(REFUSALS), 'offline'].map((code) => `refusal.${code}`);
  const byCity = CITIES.map(({ name }) => `city.${name}`);
  const unused = Object.keys(en).filter(
    (key) =>
      !source.includes(`'${key}'`) &&
      ![...byCode, ...byCity].includes(key) &&
      !families.some((family) => family.test(key)),
  );
  expect(unused).toEqual([]);
  expect(byCity.filter((key) => !(key in en))).toEqual([]);
});
