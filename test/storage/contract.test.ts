import { randomUUID } from 'node:crypto';
import { describe, expect } from 'vitest';
import { type PeerNote, StoreFailure, type TableStatus } from '../../src/host/store.js';
import type { ServerStore } from '../../src/stores/server-store.js';
import { localHost } from '../support/local-host.js';
import { lose, must, seatPair, win } from '../support/players.js';
import { useEveryStore } from './kinds.js';
import { AWKWARD, commit, event, finishedGame, tableRow } from './samples.js';

describe.each(useEveryStore())('$kind', ({ test, lasts, shared, serves, place, connect, open }) => {
  test('loads the latest table with the events of its current game only', async () => {
    const store = await open();
    expect(await store.load('t')).toBeUndefined();
    await store.commit(commit('t', 1, { change: { events: [event('one')] } }));
    await store.commit(commit('t', 2, { change: { events: [event('two'), event('three')] } }));
    await store.commit(commit('t', 3));
    await store.commit(commit('u', 1, { change: { events: [event('other')] } }));
    expect(await store.load('t')).toEqual({
      table: tableRow('t'),
      version: 3,
      events: ['one', 'two', 'three'].map(event),
    });
    const table = tableRow('t', { played: true }, 4);
    await store.commit(commit('t', 4, { change: { table, events: [event('four')] } }));
    expect(await store.load('t')).toEqual({ table, version: 4, events: [event('four')] });
  });

  test('stores nothing of a commit whose version is not the next, or whose command is known', async () => {
    const store = await open();
    await store.commit(commit('t', 1, { change: { shelf: { kept: ['a'] } } }));
    await store.commit(commit('t', 2, { command: 'first' }));
    const before = await store.load('t');
    const table = tableRow('t', { played: true });
    const change = { table, events: [event('x')], finished: [finishedGame(1)], shelf: { kept: null, added: ['b'] } };
    const offer = (id: string, version: number, command: string | null) =>
      store.commit(commit(id, version, { command, change, browser: 'browser', work: ['computer'] }));

    for (const version of [1, 2, 4]) expect(await offer('t', version, 'second')).toBe('conflict');
    expect(await offer('t', 2, null)).toBe('conflict');
    expect(await offer('gone', 2, 'second')).toBe('conflict');
    for (const version of [2, 3]) expect(await offer('t', version, 'first')).toBe('repeated');

    expect(await store.load('t')).toEqual(before);
    expect(await store.load('gone')).toBeUndefined();
    expect([await store.readShelf('t', 'kept'), await store.readShelf('t', 'added')]).toEqual([['a'], undefined]);
    expect(await store.finishedGames('t', 0, 10)).toEqual([]);
    expect(await store.tablesOf('browser', 10)).toEqual([]);
    expect(await store.claimWork(9000, 9001, 10)).toEqual([]);
    expect([await store.hasCommand('t', 'first'), await store.hasCommand('t', 'second')]).toEqual([true, false]);
    await store.commit(commit('u', 1));
    expect(await store.commit(commit('u', 2, { command: 'first' }))).toBe('stored');
  });

  test('lets one of many simultaneous commits have each version', async () => {
    const store = await open();
    for (const version of [1, 2]) {
      const words = ['a', 'b', 'c', 'd', 'e', 'f'].map((word) => word + version);
      const results = await Promise.all(
        words.map((word) => store.commit(commit('t', version, { command: word, change: { events: [event(word)] } }))),
      );
      expect(results.toSorted()).toEqual([...Array(5).fill('conflict'), 'stored']);
      expect((await store.load('t'))?.events.at(-1)).toEqual(event(words[results.indexOf('stored')]));
    }
  });

  test('gives back any text as it was', async () => {
    const store = await open();
    const table = tableRow('t', { watchHash: AWKWARD });
    const [name, command] = ['list:猫 "x"', JSON.stringify(AWKWARD)];
    const finished = [finishedGame(1, AWKWARD)];
    const change = { table, events: [event(AWKWARD)], finished, shelf: { [name]: [AWKWARD] } };
    await store.commit(commit('t', 1, { command, change }));
    expect(await store.load('t')).toEqual({ table, version: 1, events: [event(AWKWARD)] });
    expect(await store.finishedGames('t', 0, 1)).toEqual(finished);
    expect(await store.readShelf('t', name)).toEqual([AWKWARD]);
    expect(await store.hasCommand('t', command)).toBe(true);
  });

  test('replaces and deletes lists on the shelf', async () => {
    const store = await open();
    await store.commit(commit('t', 1, { change: { shelf: { one: ['a'], two: ['b'], three: ['c'] } } }));
    await store.commit(commit('t', 2, { change: { shelf: { one: [], two: null } } }));
    const read = await Promise.all(['one', 'two', 'three'].map((name) => store.readShelf('t', name)));
    expect(read).toEqual([[], undefined, ['c']]);
    expect(await store.readShelf('u', 'three')).toBeUndefined();
  });

  test('pages through finished games in both directions', async () => {
    const store = await open();
    const games = Array.from({ length: 12 }, (_, index) => finishedGame(index + 1));
    for (const id of ['s', 't', 'u']) await store.commit(commit(id, 1, { change: { finished: games.slice(0, 11) } }));
    await store.commit(commit('t', 2, { change: { finished: games.slice(11) } }));
    const numbers = async (before: number) => (await store.summaries('t', before, 3)).map(({ number }) => number);
    expect([await numbers(13), await numbers(3), await numbers(1)]).toEqual([[12, 11, 10], [2, 1], []]);
    expect(await store.finishedGames('t', 0, 2)).toEqual(games.slice(0, 2));
    expect(await store.finishedGames('t', 8, 50)).toEqual(games.slice(8));
    expect(await store.finishedGame('t', 'game-12')).toEqual(games[11]);
    expect(await store.finishedGame('u', 'game-12')).toBeUndefined();
  });

  test('finds tables by browser, the one that changed last first, and by their present pairing code', async () => {
    const store = await open();
    const now = Date.UTC(2040, 0);
    for (const [index, id] of ['u', 't', 'v'].entries()) {
      await store.commit(commit(id, 1, { at: now + index, browser: 'mine' }));
    }
    await store.commit(commit('w', 1, { browser: 'mine too' }));
    const table = tableRow('u', { pairing: { hash: 'code', seat: 's', expiresAt: 0 } });
    await store.commit(commit('u', 2, { at: now + 5, change: { table } }));
    await store.commit(commit('t', 2, { at: now + 6, change: { events: [event('a plain move')] } }));
    expect([await store.tablesOf('mine', 9), await store.tablesOf('mine', 1)]).toEqual([['t', 'u', 'v'], ['t']]);
    expect(await store.tableWithPairing('code')).toBe('u');
    await store.commit(commit('u', 3, { change: { table: tableRow('u') } }));
    expect(await store.tableWithPairing('code')).toBeUndefined();
  });

  test('deletes all of one table and nothing of another', async () => {
    const store = await open();
    const finished = Array.from({ length: 120 }, (_, index) => finishedGame(index + 1));
    const change = { finished, shelf: { list: ['a'], other: ['b'] } };
    for (const id of ['t', 'tt']) {
      await store.commit(commit(id, 1, { command: 'c', change, browser: 'b', work: ['computer'] }));
    }
    await store.deleteTable('t');
    await store.deleteTable('t');
    const traces = async (id: string) =>
      [
        await store.load(id),
        await store.hasCommand(id, 'c'),
        await store.readShelf(id, 'list'),
        await store.finishedGame(id, 'game-1'),
      ].filter(Boolean);
    expect(await traces('t')).toEqual([]);
    expect(await traces('tt')).toHaveLength(4);
    expect(await store.tablesOf('b', 9)).toEqual(['tt']);
    expect(await store.claimWork(9000, 9001, 9)).toEqual([{ table: 'tt', kind: 'computer', version: 1 }]);
    expect(await store.commit(commit('t', 2))).toBe('conflict');
  });

  test('finds tables by their status and their last change', async () => {
    const store = await open();
    const rows = {
      idle: tableRow('idle'),
      touched: tableRow('touched'),
      played: tableRow('played', { played: true }),
      hidden: tableRow('hidden', { played: true, deleted: { by: null, at: 10 } }),
      unfinished: tableRow('unfinished', {}, 0),
    };
    for (const [id, table] of Object.entries(rows)) await store.commit(commit(id, 1, { at: 10, change: { table } }));
    await store.commit(commit('touched', 2, { at: 20 }));
    const found = async (status: TableStatus, from: number, to: number) =>
      (await store.lastChanges(status, from, to)).sort((one, other) => one.at - other.at);
    const first = (table: string) => ({ table, version: 1, at: 10 });
    expect(await found('unplayed', 0, 20)).toEqual([first('idle')]);
    expect(await found('unplayed', 0, 21)).toEqual([first('idle'), { table: 'touched', version: 2, at: 20 }]);
    for (const status of ['played', 'hidden', 'unfinished'] as const) {
      expect(await found(status, 10, Number.MAX_SAFE_INTEGER)).toEqual([first(status)]);
      expect([await found(status, 0, 10), await found(status, 11, 99)]).toEqual([[], []]);
    }
  });

  test('takes work and leases from before the clock stepped back as due', async () => {
    const store = await open();
    await store.commit(commit('t', 1, { at: 9000, work: ['computer'] }));
    expect(await store.claimWork(5000, 5100, 9)).toHaveLength(1);
    expect(await store.claimWork(4950, 5050, 9)).toEqual([]);
    expect(await store.claimWork(1000, 1100, 9)).toHaveLength(1);
    expect(await store.claimWork(1000, 1100, 9)).toEqual([]);
  });

  test('leases work, and keeps it when it is asked for again', async () => {
    const store = await open();
    await store.commit(commit('t', 1, { at: 100, work: ['computer', 'push-a'] }));
    expect(await store.claimWork(99, 200, 9)).toEqual([]);
    const claims = await Promise.all([1, 2, 3].map(() => store.claimWork(100, 200, 1)));
    const work = claims.flat().sort((one, other) => one.kind.localeCompare(other.kind));
    expect(work).toEqual(['computer', 'push-a'].map((kind) => ({ table: 't', kind, version: 1 })));
    expect(await store.claimWork(199, 300, 9)).toEqual([]);
    expect(await store.claimWork(200, 300, 9)).toHaveLength(2);
    await store.commit(commit('t', 2, { at: 210, work: ['computer'] }));
    for (const each of work) await store.finishWork(each);
    expect(await store.claimWork(210, 400, 9)).toEqual([{ table: 't', kind: 'computer', version: 2 }]);
    expect(await store.claimWork(399, 500, 9)).toEqual([]);
  });

  if (serves) {
    test('keeps the first value that is offered, until one is set', async () => {
      const store = (await open()) as ServerStore;
      const values = await Promise.all(['a', 'b', 'c'].map((offer) => store.serverValue('keys', offer)));
      expect(new Set([...values, await store.serverValue('keys', 'd')]).size).toBe(1);
      expect(await store.readServerValue('other')).toBeUndefined();
      for (const value of ['e', 'f']) await store.setServerValue('other', value);
      expect(await store.serverValue('other', 'g')).toBe('f');
    });

    test('gives the size and the last move of each finished table, a page at a time', async () => {
      const store = (await open()) as ServerStore;
      const empty = await store.dataBytes();
      const words = Array.from({ length: 2000 }, () => randomUUID());
      await store.commit(commit('t', 1, { at: 10, change: { events: [event('x')], shelf: { words } } }));
      await store.commit(commit('t', 2, { at: 20 }));
      await store.commit(commit('u', 1));
      await store.commit(commit('v', 1, { change: { table: tableRow('v', {}, 0) } }));
      const state = JSON.stringify(tableRow('t'));
      const bytes = [state, JSON.stringify([event('x')]), JSON.stringify(words)].join('').length;
      expect(await store.overview('', 1)).toEqual([{ id: 't', state, movedAt: 10, bytes }]);
      expect(await store.overview('t', 9)).toMatchObject([{ id: 'u', movedAt: null }]);
      expect((await store.dataBytes()) - empty).toBeGreaterThan(bytes / 2);
    });
  }

  test('carries whole games for a host', async () => {
    const { transport, reported } = localHost({ store: await open() });
    const pair = await seatPair(transport);
    await win(pair);
    await pair.a.play({ type: 'new-game' });
    await lose(pair);
    expect((await must(pair.b.history())).games.map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
    expect(reported).toEqual([]);
  });

  if (!lasts) return;

  test('has everything after it is opened again, and fails as a store while closed', async () => {
    const at = await place();
    const first = await connect(at);
    await first.commit(commit('t', 1, { change: { events: [event('one')] } }));
    await first.close();
    await expect(first.load('t')).rejects.toBeInstanceOf(StoreFailure);
    await expect(first.commit(commit('t', 2))).rejects.toMatchObject({ code: 'storage-unavailable' });
    expect(await (await open(at)).load('t')).toEqual({ table: tableRow('t'), version: 1, events: [event('one')] });
  });

  test('undoes a commit that fails half way, and stores those that came with it', async () => {
    const store = await open();
    await store.commit(commit('t', 1, { change: { finished: [finishedGame(1)] } }));
    const change = { table: tableRow('t', { played: true }), events: [event('x')], finished: [finishedGame(1)] };
    const results = await Promise.allSettled([store.commit(commit('t', 2, { change })), store.commit(commit('u', 1))]);
    expect(results).toMatchObject([{ reason: expect.any(StoreFailure) }, { value: 'stored' }]);
    expect(await store.load('t')).toEqual({ table: tableRow('t'), version: 1, events: [] });
  });

  if (!shared) return;

  test('tells its peers of commits, deletions and presence', async () => {
    const at = await place();
    const [here, there] = [await open(at), await open(at)];
    const heard: PeerNote[] = [];
    there.peers?.listen((note) => heard.push(note));
    const hears = (note: PeerNote) => expect.poll(() => heard.at(-1)).toEqual(note);

    for (const table of ['t', 'u']) await here.commit(commit(table, 1));
    await here.commit(commit('t', 2));
    await hears({ type: 'changed', table: 't', version: 2 });
    expect(Object.fromEntries((await there.versions?.(['t', 'u', 'v'])) ?? [])).toEqual({ t: 2, u: 1 });
    expect(await there.commit(commit('t', 2))).toBe('conflict');
    await here.deleteTable('t');
    await hears({ type: 'changed', table: 't', version: 0 });

    const presence = {
      type: 'presence',
      table: 't',
      node: 'n',
      ask: false,
      online: ['s'],
      looking: [],
      typing: [],
    } as const;
    for (const spectators of [1, 2, 3, 2]) here.peers?.tell({ ...presence, spectators });
    await hears({ ...presence, spectators: 2 });
  });
});
