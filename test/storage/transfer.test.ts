import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { isRefusal } from '../../src/core/table/index.js';
import { longJob } from '../../src/host/pause.js';
import { outlineOf } from '../../src/host/transfer/json-outline.js';
import { readBytes } from '../../src/protocol/read.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { embeddedServer } from '../support/embedded-server.js';
import { QUICK_WIN, scriptedRecord } from '../support/games.js';
import { must } from '../support/players.js';
import { call } from '../support/wire.js';
import { madeUpWords, place, seatOf } from '../table/scenes.js';
import { useEveryStore } from './kinds.js';

const GAME = { ...scriptedRecord(QUICK_WIN), names: { a: 'n'.repeat(2000), b: 's'.repeat(2000) } };
/** Long enough to be stored in several steps, with the list that it deals from in the first of them. */
const FILE = {
  format: 'duet-table',
  version: 1,
  computer: false,
  settings: { packs: [], list: 'Ours' },
  markedCities: [],
  lists: [{ name: 'Ours', language: 'en', words: madeUpWords(40), hints: [{ word: 'OURS1', text: 'our dog' }] }],
  seenWords: [],
  games: Array(250).fill(GAME),
};
const ID = 'a request id of some length';
const fileWith = (change: object) => JSON.stringify({ ...FILE, ...change });
const leftOver = (store) => store.lastChanges('unfinished', 0, Number.MAX_SAFE_INTEGER);

describe.each(useEveryStore())('$kind', ({ test, open }) => {
  test('a long file goes in by steps and comes out whole, and the same request again makes no second table', async () => {
    const store = await open();
    const { lobby, transport, reported } = place({ store });
    const created = await must(lobby.importTable(fileWith({ id: ID })));
    expect((await store.load(created.table))?.version).toBeGreaterThan(2);
    expect(await must(lobby.importTable(fileWith({ id: ID })))).toEqual(created);
    const player = seatOf(transport, created);
    expect(FILE.lists[0].words).toEqual(expect.arrayContaining([...(await player.look()).game.words]));
    expect(await must(player.exportTable())).toMatchObject({ lists: FILE.lists, games: FILE.games });
    expect([await leftOver(store), reported]).toEqual([[], []]);
  });

  test('a fault in its last game is named, and leaves nothing behind', async () => {
    const store = await open();
    const games = [...FILE.games, scriptedRecord('a:1 a0')];
    expect((await place({ store }).lobby.importTable(fileWith({ games }))).message).toContain('game 251: move 2');
    expect(await leftOver(store)).toEqual([]);
  });
});

test('an import that storage cut short shows no table, and can be repeated', async () => {
  const store = new MemoryStore();
  const { lobby, transport, host } = place({ store });
  const storing = store.commit.bind(store);
  const away = () => Promise.reject(new Error('away'));
  vi.spyOn(store, 'commit').mockImplementationOnce(storing).mockImplementationOnce(away);
  vi.spyOn(store, 'deleteTable').mockImplementationOnce(away);
  expect((await lobby.importTable(fileWith({ id: ID }))).ok).toBe(false);
  const [{ table }] = await leftOver(store);
  expect(await host.rooms.read(table)).toBeUndefined();

  const created = await must(lobby.importTable(fileWith({ id: ID })));
  expect([created.table, (await must(seatOf(transport, created).exportTable())).games.length]).toEqual([table, 250]);
});

test('an export that loses its table half way is no file', async () => {
  const store = new MemoryStore();
  const { lobby, transport } = place({ store });
  const player = seatOf(transport, await must(lobby.importTable(fileWith({}))));
  const reading = store.finishedGames.bind(store);
  store.finishedGames = async (table, after, limit) => (after < 200 ? reading(table, after, limit) : []);
  expect(await player.exportTable()).toMatchObject({ code: 'storage-unavailable' });
});

test('over HTTP, a file may be indented, have a byte order mark, and have its fields in any order', async () => {
  const { origin } = await embeddedServer();
  const backwards = Object.fromEntries(Object.entries({ name: 'Ada', ...FILE }).reverse());
  const body = `\uFEFF${JSON.stringify(backwards, null, '\t').replaceAll('\n', '\r\n')}`;
  const { table, token } = (await call(origin, 'POST', '/api/import', { body })).body;
  const exported = await call(origin, 'GET', `/api/tables/${table}/export`, { token });
  expect(exported.body).toMatchObject({ games: FILE.games, players: [{ name: 'Ada' }, {}] });
});

test.each([
  ['a comma too many', fileWith({ games: [GAME] }).replace(/\]\}$/, ',]}'), 'game 2: empty'],
  ['a word too long', fileWith({ lists: [{ name: 'L', words: ['a', 'b'.repeat(41)] }] }), 'list 1: words.1: longer'],
  ['a game of endless values', fileWith({ games: [Array(30_000).fill(0)] }), 'game 1: more than 25000 values'],
  ['a game of megabytes', fileWith({ games: ['x'.repeat(5_000_000)] }), 'game 1: more than 4194304 bytes'],
  ['an unknown field of megabytes', fileWith({ padding: 'x'.repeat(5_000_000) }), 'bytes outside lists'],
])('a file with %s is refused with the cause', async (_name, file, cause) => {
  expect((await place().lobby.importTable(file)).message).toContain(cause);
});

test('of very many long words that a table has seen, the latest are kept', async () => {
  const { lobby, transport } = place();
  const seenWords = madeUpWords(3000, 'x'.repeat(1990));
  const player = seatOf(transport, await must(lobby.importTable(fileWith({ games: [], seenWords }))));
  const kept = (await must(player.exportTable())).seenWords;
  expect([kept.includes(seenWords[0]), kept.includes(seenWords[2999])]).toEqual([false, true]);
});

test('a text that is cut into pieces reads as it does whole, and is refused if that is', async () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\,[]{}: \nlong猫') });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), tricky);
  const object = fc.dictionary(fc.oneof(fc.constant('long'), tricky), fc.oneof(value, fc.array(value)));
  const slip = fc.option(fc.tuple(fc.nat(), fc.constantFrom('', ...'",[]{} ')));
  const property = fc.asyncProperty(object, fc.constantFrom(0, 2), slip, async (json, indent, slipped) => {
    const letters = [...JSON.stringify(json, null, indent)];
    if (slipped) letters[slipped[0] % letters.length] = slipped[1];
    const bytes = Buffer.from(letters.join(''));
    const whole = readBytes(bytes);
    const outline = await outlineOf(bytes, { long: 100 }, longJob());
    const items = isRefusal(outline) ? undefined : outline.items.long?.map(readBytes);
    expect(isRefusal(outline) || (items ?? []).some(isRefusal)).toBe(isRefusal(whole));
    if (isRefusal(whole)) return;
    expect(items ? { ...outline.value, long: items.map((item) => item.value) } : outline.value).toEqual(whole.value);
  });
  await fc.assert(property, { seed: 13, numRuns: 3000 });
});
