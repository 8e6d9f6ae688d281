import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CITIES } from '../src/core/campaign/index.js';
import { REFUSALS } from '../src/protocol/refusals.js';

const PAGE = new URL('../src/apps/web/', import.meta.url);
const FILES = readdirSync(new URL('platform/messages/', PAGE));
const placeholders = (text: string) =>
  [...new Set(text.match(/\{+\w+\}+/g))].filter((name) => name !== '{{count}}').sort();

/** Each message's forms by plural category. One with no plurals has the single form ''. */
function read(file: string) {
  const messages = {};
  for (const [name, text] of Object.entries(
    JSON.parse(readFileSync(new URL(`platform/messages/${file}`, PAGE), 'utf8')),
  )) {
    const [key, category = ''] = name.split('_');
    messages[key] = { ...messages[key], [category]: text };
  }
  return messages;
}

const en = read('en.json');
const usual = (forms) => forms[''] ?? forms.other;

describe.each(FILES)('%s', (file) => {
  const catalogue = read(file);

  test('has every message, with the same blanks to fill', () => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(en).sort());
    for (const [key, english] of Object.entries(en)) {
      const model = usual(english);
      for (const form of Object.values(catalogue[key])) expect(placeholders(form), key).toEqual(placeholders(model));
      expect(usual(catalogue[key]).includes('{{count}}'), key).toBe(model.includes('{{count}}'));
    }
  });

  test('has a form for every number', () => {
    const rules = new Intl.PluralRules(file.replace('.json', ''));
    const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    for (const [key, forms] of Object.entries(catalogue)) {
      if (!('' in forms)) expect(Object.keys(forms), key).toEqual(expect.arrayContaining(needed));
    }
  });

  test('has 25 different words for the lesson', () => {
    expect(new Set(usual(catalogue['learn.words']).split(' ')).size).toBe(25);
  });
});

test('every message is used by the page', () => {
  const source = readdirSync(PAGE, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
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
