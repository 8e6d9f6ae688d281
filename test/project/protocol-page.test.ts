import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFUSALS } from '../../src/protocol/refusals.js';
import { commandSchemas } from '../../src/protocol/requests.js';
import { ROUTES } from '../../src/protocol/routes.js';
import { view } from '../../src/protocol/schemas/views.js';

const page = readFileSync('docs/protocol.md', 'utf8');
const sample = (language: string) => page.split(new RegExp(`\`\`\`${language}\\s`))[1].split('```')[0];
const row = (start: string, holding = '') =>
  page.split('\n').find((line) => line.startsWith(`| ${start}`) && line.includes(holding));

test('docs/protocol.md has every call', () => {
  const calls = ROUTES.map(
    ({ method, path }) => `${method} ${path.replace(/:(\w+)/g, (_, name) => name.toUpperCase())}`,
  );
  expect(calls.filter((call) => !row(`\`${call}\``) && !row(`\`${call}?`))).toEqual([]);
});

test('it has every command, with its fields', () => {
  const missing = commandSchemas.flatMap(({ shape: { type, id, game, turn, step, ...fields } }) => {
    const line = page.split('## Commands')[1].match(new RegExp(`^\\| \`${type.value}\` .*`, 'm'))?.[0] ?? '';
    const marked = Object.entries(fields).map(([name, schema]) =>
      schema.safeParse(undefined).success ? `${name}?` : name,
    );
    return [type.value, ...marked].filter((name) => !line.includes(`\`${name}\``));
  });
  expect(missing).toEqual([]);
});

test('it has every refusal under its status', () => {
  expect(Object.entries(REFUSALS).filter(([code, [status]]) => !row(`${status} |`, `\`${code}\``))).toEqual([]);
});

test('its sample view is one of today’s', () => {
  const json = JSON.parse(sample('json'));
  expect(view.parse(json)).toEqual(json);
});

test('its sample program runs', () => {
  expect(execFileSync(process.execPath, ['--input-type=module'], { input: sample('js') }).toString()).toBe('guess\n');
});
