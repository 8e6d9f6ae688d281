import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../src/core/engine/index.js';
import { SqliteStore } from '../../src/stores/sqlite/sqlite-store.js';
import { scratchFolder } from '../support/server-process.js';
import { commit, event, finishedGame, tableRow } from './samples.js';

/** Tables whose rows share pages and are moved between them, as they are on a busy server. */
async function busyStore(tables: number, versions: number) {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'performance'],
    shouldAdvanceTime: true,
    advanceTimeDelta: 1,
  });
  onTestFinished(() => void vi.useRealTimers());
  const folder = scratchFolder();
  const store = new SqliteStore(join(folder, 'duet.sqlite'));
  onTestFinished(() => store.close());
  const random = seededRandom('deletion');
  const ids = Array.from({ length: tables }, () => random().toString(36));
  for (let version = 1; version <= versions; version++) {
    const commits = ids.map((id) => {
      const text = (most: number) => `<${id}>`.repeat(1 + (random() % most));
      const rarely = version % 10 === 1 && { finished: [finishedGame(version, text(400))], shelf: { a: [text(900)] } };
      const change = { events: [event(text(12))], table: tableRow(id, { watchHash: text(150) }), ...rarely };
      return store.commit(commit(id, version, { command: `command ${version}`, change }));
    });
    await Promise.all(commits);
  }
  const onDisk = () => {
    const bytes = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
    return ids.filter((id) => bytes.includes(`<${id}>`));
  };
  return { store, ids, onDisk, file: join(folder, 'duet.sqlite') };
}

test('the text of a deleted table is gone from the files within a minute or so', async () => {
  const { store, ids, onDisk } = await busyStore(100, 40);
  expect(onDisk()).toEqual(ids);
  await store.deleteTable(ids[0]);
  expect(onDisk()).toEqual(ids.slice(1));
  for (const id of ids.slice(1, 60)) await store.deleteTable(id);
  vi.advanceTimersByTime(70_000);
  expect(onDisk()).toEqual(ids.slice(60));
});

test('while a backup reads the file, that is put off until it has ended', async () => {
  const { store, ids, onDisk, file } = await busyStore(2, 2);
  const reader = new DatabaseSync(file, { readOnly: true });
  reader.exec('BEGIN; SELECT * FROM tables');
  await store.deleteTable(ids[0]);
  expect(onDisk()).toEqual(ids);
  reader.close();
  vi.runOnlyPendingTimers();
  expect(onDisk()).toEqual([ids[1]]);
});
