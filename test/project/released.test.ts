import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { httpTransport, Lobby } from '../../src/client/index.js';
import { must } from '../support/players.js';
import { scratchFolder, serve } from '../support/server-process.js';

/** What the release offered. The file is never regenerated: a later release gets one of its own. */
const released = JSON.parse(readFileSync('test/fixtures/release-1-surface.json', 'utf8'));
const missingFrom = (present: string[], wanted: string) => wanted.split(' ').filter((name) => !present.includes(name));

/** Types as a program of the release used them. */
const USES = `
import { type Action, type Command, Connection, type Created, type Lobby, type NewTable, type TableApi } from 'duet';
declare const api: TableApi;
const cards: readonly number[] = [1, 2];
const actions: Action[] = [
  { type: 'clue', word: 'sea', count: 2, intended: cards },
  { type: 'new-game', settings: { packs: ['en'] as const, list: null, rules: { turns: 9 } } },
];
const command: Command = { type: 'stop', id: 'one' };
const table: NewTable = { words: ['A'] as readonly string[], mode: { kind: 'daily' } };
interface Mine extends Created { note: string }
const made: Mine = { table: '', token: '', note: '' };
api.saveList({ name: 'Ours', language: 'en', words: table.words ?? [] });
api.command(command);
declare const lobby: Lobby;
lobby.tables().then((listed) => listed.ok && listed.value.tables.reverse());
actions.map((action) => new Connection(api).send(action));
`;

function compile(program: string) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/duet'), 'junction');
  writeFileSync(join(folder, 'program.mts'), program);
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'program.mts'];
  return spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags], { cwd: folder }).stdout;
}

test.each(Object.keys(released.exports))('%s exports every released value', async (entry) => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const module = await import(resolve(exports[entry.replace('duet', '.')].default));
  expect(missingFrom(Object.keys(module), released.exports[entry].values)).toEqual([]);
});

test('the client’s classes have every released method', async () => {
  const client = await import('../../src/client/index.js');
  for (const [name, methods] of Object.entries(released.methods)) {
    expect(missingFrom(Object.getOwnPropertyNames(client[name].prototype), methods)).toEqual([]);
  }
});

test('every released type is exported, and a program of the release compiles', () => {
  const imports = Object.entries(released.exports).map(([entry, { types }], index) => {
    const names = types.split(' ').map((name) => `${name} as ${name}${index}`);
    return `import type { ${names.join(', ')} } from '${entry}';`;
  });
  expect(compile(imports.join('\n') + USES).toString()).toBe('');
  expect(compile("import type { Missing } from 'duet';").toString()).toContain('no exported member');
});

test.each(Object.keys(released.flags))('`duet %s` has every released flag', (command) => {
  const words = command.split(' ').filter(Boolean);
  const help = spawnSync(process.execPath, ['dist/apps/cli/main.js', ...words, '--help']).stdout.toString();
  expect(help).toContain(`Usage: duet ${command}`);
  expect(missingFrom(help.match(/--[\w-]+/g), released.flags[command])).toEqual([]);
});

test('every released route is served', async () => {
  const { origin } = await serve();
  const statusOf = async (route: string) => {
    const [method, path] = route.split(' ');
    return (await fetch(origin + path, { method })).status;
  };
  for (const route of released.routes) expect(await statusOf(route), route).not.toBe(404);
  expect(await statusOf('GET /api/tables/:table/nothing')).toBe(404);
});

test('every released command takes every released field', async () => {
  const transport = httpTransport((await serve()).origin, null);
  const { table, token } = await must(new Lobby(transport).create());
  const { Command } = JSON.parse(readFileSync('docs/openapi.json', 'utf8')).components.schemas;
  for (const [type, fields] of Object.entries(released.commands)) {
    const described = Command.oneOf.find(({ properties }) => properties.type.const === type);
    expect(missingFrom(Object.keys(described.properties), fields), type).toEqual([]);
    const body = JSON.stringify({ type, id: type });
    const answer = await transport.request({ method: 'POST', path: `/api/tables/${table}/commands`, token, body });
    expect(answer.body.detail ?? '').not.toMatch(/^type/);
  }
});
