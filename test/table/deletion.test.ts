import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/core/progress/index.js';
import { lose, must } from '../support/players.js';
import { browserAt } from './browsers.js';
import { codeOf, pairAtTable, place, progressOf, seatOf, spectatorOf } from './scenes.js';

async function playedTable() {
  const pair = await pairAtTable({ name: 'Ada' });
  await pair.b.play({ type: 'rename', name: 'Guest' });
  await lose(pair);
  const isErased = async () => (await pair.host.services.store.load(pair.table)) === undefined;
  return { ...pair, isErased };
}

test('a deleted table is hidden at once, says who did it, and comes back whole', async () => {
  const { a, b, table, transport, lobby, host, clock } = await playedTable();
  const { ticket } = await must(a.ticket({ kind: 'recovery' }));
  const laptop = browserAt(host);
  await must(laptop.lobby.join(ticket));
  const spectator = await spectatorOf(a);
  const frames = [];
  transport.connect(table, a.token, { onFrame: (text) => frames.push(JSON.parse(text)), onClose() {} });
  await expect.poll(() => frames.length).toBe(1);

  await must(b.deleteTable());
  const told = { code: 'no-seat', reason: 'deleted', name: 'Guest' };
  expect(frames.at(-1)).toMatchObject({ type: 'closed', ...told, count: 30 });
  clock.now += 29 * DAY_MS;
  expect(await a.exportTable()).toMatchObject({ ...told, count: 1 });
  expect(await lobby.peek(ticket)).toMatchObject(told);
  expect(await must(laptop.lobby.tables())).toMatchObject({ tables: [], deleted: [{ table, by: 'Guest', days: 1 }] });
  expect(await codeOf(lobby.join(ticket))).toBe('bad-invite');
  expect(await spectator.view()).not.toHaveProperty('reason');
  expect(await codeOf(spectator.restore())).toBe('no-seat');

  await Promise.all([must(a.restore()), must(b.restore())]);
  expect((await progressOf(b)).games).toBe(1);
});

test('after 30 days it cannot be restored', async () => {
  const { a, b, clock } = await playedTable();
  await must(b.deleteTable());
  clock.now += 30 * DAY_MS + 1;
  expect(await a.restore()).toEqual({ ok: false, code: 'no-seat', message: expect.any(String) });
});

test('a guest cannot get round that by removing the others first', async () => {
  const { a, b } = await playedTable();
  await b.play({ type: 'remove-seat', seat: (await a.look()).seat });
  expect(await codeOf(a.restore())).toBe('no-seat');
  await must(b.deleteTable());
  await must(a.restore());
  expect((await a.look()).side).toBe('a');
  expect((await progressOf(a)).games).toBe(1);
});

test('a table with no other person is erased at once, and a guest who was removed has no say', async () => {
  const { a, b, isErased } = await playedTable();
  await a.play({ type: 'remove-seat', seat: (await b.look()).seat });
  await must(a.deleteTable());
  expect(await isErased()).toBe(true);
  expect([await codeOf(a.restore()), await codeOf(b.restore())]).toEqual(['no-seat', 'no-seat']);
});

test('a saved list is something to lose', async () => {
  const { lobby, transport, host, clock } = place();
  const a = seatOf(transport, await must(lobby.create()));
  await must(a.saveList({ name: 'Ours', language: 'en', words: ['one'] }));
  await host.tick();
  clock.now += 100 * DAY_MS;
  await host.tick();
  expect(await codeOf(a.view())).toBe('ok');
});
