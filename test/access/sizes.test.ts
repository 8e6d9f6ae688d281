import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { MAX_SOCKETS, MAX_TRANSFERS, QUOTAS } from '../../src/apps/server/quotas.js';
import { Lobby } from '../../src/client/index.js';
import { TABLE_LIMITS } from '../../src/core/table/index.js';
import { MAX_LIST_WORDS } from '../../src/core/word-list/entry.js';
import { WIRE_LIMITS } from '../../src/protocol/limits.js';
import { ROUTES } from '../../src/protocol/routes.js';
import { embeddedServer } from '../support/embedded-server.js';
import { localHost } from '../support/local-host.js';
import { CLUE, lose, must, seatPair } from '../support/players.js';
import { call, connect, openSocket, outcome, until } from '../support/wire.js';

const { commandBytes, nesting } = WIRE_LIMITS;
const refusedFor = (cause: string) => ({ code: 'bad-request', message: expect.stringContaining(cause) });

test('a body over its limit is refused from its header alone, with the limit', async () => {
  const { origin } = await embeddedServer();
  for (const { path, maxBytes = commandBytes } of ROUTES.filter(({ method }) => method === 'POST')) {
    const upload = request(origin + path, { method: 'POST', headers: { 'content-length': maxBytes + 1 } });
    upload.on('error', () => {}).flushHeaders();
    const [response] = await once(upload, 'response');
    expect([response.statusCode, await json(response)], path).toMatchObject([
      413,
      { code: 'too-large', count: maxBytes },
    ]);
    upload.destroy();
  }
});

test('a command may fill its limit but not pass it, by HTTP, in chunks or on a socket', async () => {
  const { origin, transport } = await embeddedServer();
  const { table, a } = await seatPair(transport);
  const padded = (bytes: number) => JSON.stringify({ id: `${bytes}`, type: 'stop-watchers' }).padEnd(bytes);
  const post = async (body: string, headers = {}) =>
    outcome(await call(origin, 'POST', `/api/tables/${table}/commands`, { token: a.token, body, headers }));
  expect(await post(padded(commandBytes))).toBe('200 ok');
  expect(await post(padded(commandBytes + 1), { 'transfer-encoding': 'chunked' })).toBe('413 too-large');

  const socket = await openSocket(origin, a);
  expect(await socket.ask(padded(commandBytes))).toMatchObject({ type: 'view' });
  expect(await socket.ask(padded(commandBytes + 1))).toMatchObject({ code: 'too-large', count: commandBytes });
  socket.socket.send(padded(8 * commandBytes + 1));
  expect(await socket.closed).toBe(1009);
  expect((await a.look()).revision).toBe(3);
});

test('the client passes on the refusal of an oversized command, and keeps its socket', async () => {
  const { transport } = await embeddedServer();
  const device = await connect((await seatPair(transport)).a);
  await until(() => device.status === 'live');
  const result = await device.send({ type: 'say', to: 'table', text: 'x'.repeat(commandBytes) });
  expect([result, device.status]).toMatchObject([{ code: 'too-large' }, 'live']);
  await must(device.send(CLUE));
});

test('deep nesting is refused by name, and brackets inside text are not nesting', async () => {
  const { origin, transport } = await embeddedServer();
  const { a } = await seatPair(transport);
  const socket = await openSocket(origin, a);
  const tooDeep = refusedFor(`nested more than ${nesting} deep`);
  expect(await socket.ask('['.repeat(nesting + 1) + ']'.repeat(nesting + 1))).toMatchObject(tooDeep);
  expect((await call(origin, 'POST', '/api/import', { body: '{"a":'.repeat(200_000) })).body).toMatchObject(tooDeep);
  await a.play({ type: 'say', to: 'table', text: `\\"${'['.repeat(100)}` });
});

test('texts and lists are taken up to their limits, and refused past them', async () => {
  const { transport } = localHost();
  const pair = await seatPair(transport);
  const { a } = pair;
  const words = (count: number) => Array.from({ length: count }, (_, index) => `word${index}`);
  const attempts = [
    [TABLE_LIMITS.nameLength, (size: number) => a.act({ type: 'rename', name: '💥'.repeat(size) })],
    [TABLE_LIMITS.messageLength, (size: number) => a.act({ type: 'say', to: 'side', text: 'x'.repeat(size) })],
    [64, (size: number) => a.command({ id: 'x'.repeat(size), type: 'stop-watchers' })],
    [40, (size: number) => a.saveList({ name: 'Ours', language: 'en', words: ['x'.repeat(size)] })],
    [MAX_LIST_WORDS, (size: number) => a.saveList({ name: 'Ours', language: 'en', words: words(size) })],
    [40, (size: number) => a.act({ ...CLUE, word: 'z'.repeat(size) })],
  ] as const;
  await lose(pair);
  await a.play({ type: 'new-game' });
  for (const [limit, attempt] of attempts) {
    expect(await attempt(limit + 1)).toMatchObject(refusedFor(String(limit)));
    expect(await attempt(limit)).toMatchObject({ ok: true });
  }

  const file = await must(a.exportTable());
  const [game] = file.games;
  const importing = (games: unknown[]) => new Lobby(transport).importTable(JSON.stringify({ ...file, games }));
  expect(await importing(Array(WIRE_LIMITS.importedGames + 1).fill(0))).toMatchObject(refusedFor('more than 20000'));
  const moves = Array(WIRE_LIMITS.recordMoves + 1).fill(game.moves[0]);
  expect(await importing([{ ...game, moves }])).toMatchObject(refusedFor('more than 1000'));
});

test('a table holds only so many seats, devices, lists, invites and messages', async () => {
  const { transport } = localHost();
  const { a } = await seatPair(transport);
  const lobby = new Lobby(transport);
  const invite = (side: 'a' | 'b') => a.ticket({ kind: 'invite', side });

  for (let seats = 1; seats < TABLE_LIMITS.seatsPerSide; seats++)
    await must(lobby.join((await must(invite('a'))).ticket));
  expect(await invite('a')).toMatchObject({ code: 'side-full' });

  const { ticket } = await must(a.ticket({ kind: 'recovery' }));
  for (let devices = 1; devices < TABLE_LIMITS.devicesPerSeat; devices++) await must(lobby.join(ticket));
  expect(await lobby.join(ticket)).toMatchObject({ code: 'too-many-devices', count: 12 });

  const save = (index: number) => a.saveList({ name: `List ${index}`, language: 'en', words: ['one'] });
  for (let lists = 0; lists < TABLE_LIMITS.lists; lists++) await must(save(lists));
  expect(await save(-1)).toMatchObject({ code: 'too-many-lists', count: 20 });

  const invites = [];
  while (invites.length <= TABLE_LIMITS.openInvites) invites.push((await must(invite('b'))).ticket);
  expect([await lobby.join(invites[0]), await lobby.join(invites[1])]).toMatchObject([{ ok: false }, { ok: true }]);

  for (let said = 0; said <= TABLE_LIMITS.messagesKept; said++) await a.play({ type: 'say', to: 'table', text: 'x' });
  expect((await a.look()).tableChat).toHaveLength(TABLE_LIMITS.messagesKept);
});

test('the docs give the quotas that the server has', () => {
  const docs = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8').replace(/(?<=\d),(?=\d)/g, '');
  for (const [name, { burst, perSecond }] of Object.entries(QUOTAS)) {
    expect(docs).toMatch(new RegExp(`^\\| \`${name}\` \\|.*\\| ${burst} \\| ${perSecond} \\|$`, 'm'));
  }
  for (const limit of Object.values({
    ...MAX_SOCKETS,
    transfers: MAX_TRANSFERS.perAddress,
    all: MAX_TRANSFERS.inAll,
  })) {
    expect(docs).toContain(`| ${limit} |`);
  }
});
