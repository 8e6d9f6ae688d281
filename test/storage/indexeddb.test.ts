import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB } from 'idb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { IndexedDbStore } from '../../src/stores/indexeddb/indexeddb-store.js';
import { commit, event, tableRow } from './samples.js';

async function storeWithTable(name = randomUUID()) {
  const store = await IndexedDbStore.open(name);
  onTestFinished(() => store.close());
  await store.commit(commit('t', 1));
  return store;
}

function watchTransactions() {
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction');
  onTestFinished(() => spy.mockRestore());
  return spy.mock;
}

test('a commit asks for strict durability', async () => {
  const transactions = watchTransactions();
  await storeWithTable();
  expect(transactions.calls).toEqual([[expect.anything(), 'readwrite', { durability: 'strict' }]]);
});

test('it connects again after the browser has closed its connection', async () => {
  const transactions = watchTransactions();
  const store = await storeWithTable();
  const connection = transactions.contexts[0] as IDBDatabase;
  const closed = new Promise((resolve) => connection.addEventListener('close', resolve));
  forceCloseDatabase(connection as never);
  await closed;
  expect(await store.commit(commit('t', 2))).toBe('stored');
});

test('an exception in the middle of a commit leaves nothing of it', async () => {
  const store = await storeWithTable();
  const uncloneable = [(() => {}) as unknown as string];
  const change = { events: [event('x')], shelf: { list: uncloneable } };
  await expect(store.commit(commit('t', 2, { change }))).rejects.toMatchObject({ code: 'storage-unavailable' });
  expect(await store.load('t')).toEqual({ table: tableRow('t'), version: 1, events: [] });
});

test('it makes way for a newer release in another tab, and then refuses', async () => {
  const name = randomUUID();
  const store = await storeWithTable(name);
  (await openDB(name, 2)).close();
  await expect(store.load('t')).rejects.toThrow('newer release');
  await expect(IndexedDbStore.open(name)).rejects.toThrow('newer release');
});
