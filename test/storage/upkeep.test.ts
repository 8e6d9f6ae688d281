import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/core/progress/index.js';
import { ROUNDS_TO_TRUST_CLOCK } from '../../src/host/jobs/expiry.js';
import type { Services } from '../../src/host/services.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { CLUE, lose, must, seatPair } from '../support/players.js';
import { browserAt } from '../table/browsers.js';
import { codeOf, place, seatOf } from '../table/scenes.js';
import { useEveryStore } from './kinds.js';
import { commit, tableRow } from './samples.js';

/** A host whose upkeep the test drives, with what it has logged. */
async function hostOver(overrides: Partial<Services>) {
  const logged: string[] = [];
  const here = place({ ...overrides, log: (news, table) => logged.push(`${table}: ${news}`) });
  await here.host.tick();
  async function jump(days: number, rounds = 1) {
    // A round that the host's own timer began would have read the clock before the jump.
    await here.host.tick();
    here.clock.now += days * DAY_MS;
    for (let round = 0; round < rounds; round++) await here.host.tick();
  }
  return { ...here, logged, jump };
}

describe.each(useEveryStore())('$kind', ({ test, open }) => {
  test('an idle table is hidden and logged once, can be restored, and is erased after its grace', async () => {
    const store = await open();
    const { transport, jump, logged, reported } = await hostOver({ store });
    const [restored, left, played] = [await seatPair(transport), await seatPair(transport), await seatPair(transport)];
    await played.a.play(CLUE);
    await jump(29);
    expect(logged).toEqual([]);
    await jump(2);
    expect(await left.a.view()).toMatchObject({ code: 'no-seat', reason: 'expired', count: 30 });
    await jump(29);
    expect(await left.a.view()).toMatchObject({ reason: 'expired', count: 1 });
    await must(restored.b.restore());

    await jump(2, ROUNDS_TO_TRUST_CLOCK + 1);
    expect(await store.load(left.table)).toBeUndefined();
    expect([await codeOf(restored.a.view()), await codeOf(played.a.view())]).toEqual(['ok', 'ok']);
    expect(logged.filter((line) => line.startsWith(left.table))).toEqual([
      expect.stringContaining('has expired'),
      expect.stringContaining('has been erased'),
    ]);
    expect(reported).toEqual([]);
  });

  test.each(['while it runs', 'at its start'])('a clock that is 400 days fast %s costs nothing', async (when) => {
    const store = await open();
    const first = await hostOver({ store, keepPlayedDays: 365 });
    const [played, deleted] = [await seatPair(first.transport), await seatPair(first.transport)];
    await lose(played);
    await must(deleted.b.deleteTable());
    if (when === 'at its start') {
      await first.host.close();
      const now = () => first.clock.now + 400 * DAY_MS;
      const fast = await hostOver({ store, keepPlayedDays: 365, now });
      await fast.jump(0, 2);
      await fast.host.close();
    } else await first.jump(400, 2);
    expect((await store.load(played.table))?.table.deleted).toMatchObject({ by: null });

    const right = when === 'at its start' ? await hostOver({ store, keepPlayedDays: 365 }) : first;
    if (right === first) await first.jump(-400);
    expect((await must(seatOf(right.transport, played.a).history())).games).toHaveLength(1);
    expect(right.logged.at(-1)).toContain('is back');
    expect(await seatOf(right.transport, deleted.a).view()).toMatchObject({ reason: 'deleted' });
    await must(seatOf(right.transport, deleted.a).restore());
  });

  test('a table of the first release with a saved list does not expire', async () => {
    const store = await open();
    const before = await hostOver({ store });
    const { table, a } = await seatPair(before.transport);
    await must(a.saveList({ name: 'Ours', language: 'en', words: ['one'] }));
    await before.host.close();
    const { table: row, version } = await store.load(table);
    const asReleased = { ...row, played: false, seats: row.seats.map(({ clues, ...seat }) => seat) };
    await store.commit(commit(table, version + 1, { at: before.clock.now, change: { table: asReleased } }));

    const { transport, jump, logged } = await hostOver({ store });
    await jump(100);
    expect([await codeOf(seatOf(transport, a).view()), logged]).toEqual(['ok', []]);
  });

  test('a browser’s list has the latest activity first, and tables that it lost use up none of its 100', async () => {
    const { host, lobby, transport, clock } = await hostOver({ store: await open() });
    const browser = browserAt(host);
    const later = <Value>(action: () => Promise<Value>) => {
      clock.now += 10;
      return action();
    };
    const made = [];
    while (made.length < 101) made.push((await later(() => must(browser.lobby.create()))).table);
    await later(() => browser.at(made[0]).play({ type: 'quiet', on: true }));
    for (let lost = 0; lost < 3; lost++) {
      const created = await later(() => must(lobby.create()));
      const { view } = await must(browser.lobby.join(created.invite));
      await seatOf(transport, created).play({ type: 'remove-seat', seat: view.seat });
    }
    const { tables } = await must(browser.lobby.tables());
    expect(tables.map(({ table }) => table)).toEqual([made[0], ...made.slice(2).reverse()]);
  });
});

test('the steps of an import that a crash cut short are erased, and those of one under way are not', async () => {
  const store = new MemoryStore();
  const { jump, clock } = await hostOver({ store });
  for (const [id, age] of Object.entries({ cut: DAY_MS, running: 1000 })) {
    await store.commit(commit(id, 1, { at: clock.now - age, change: { table: tableRow(id, {}, 0) } }));
  }
  await jump(0, ROUNDS_TO_TRUST_CLOCK);
  expect([await store.load('cut'), (await store.load('running'))?.version]).toEqual([undefined, 1]);
});

test('after the clock steps back, a move that the computer owes is made, and idle tables leave memory', async () => {
  const store = new MemoryStore();
  const partner = { languages: ['en'], chooseMove: async () => CLUE };
  const { host, lobby, transport, jump } = await hostOver({ store, partner, computerPaceMs: 0 });
  const idle = await seatPair(transport);
  const me = seatOf(transport, await must(lobby.create({ computer: true })));
  // The move is stored as owed, and the clock steps back before it is taken up.
  const { claimWork } = store;
  store.claimWork = async () => [];
  await me.play({ type: 'computer-opens' });
  await jump(-1);
  store.claimWork = claimWork;
  await host.tick();
  await expect.poll(async () => (await me.look()).game.phase).toBe('guess');
  expect(host.rooms.open.has(idle.table)).toBe(false);
});
