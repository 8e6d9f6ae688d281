import { expect, test } from 'vitest';
import { must } from '../support/players.js';
import { codeOf, madeUpWords, pairAtTable } from './scenes.js';

const list = (name: string, stem: string, count = 30) => ({ name, language: 'en', words: madeUpWords(count, stem) });

test('a list is never replaced unasked, and saving twice is saving once', async () => {
  const { a, b } = await pairAtTable();
  const first = { ...list('Ours', 'A'), edition: 'one', replaces: null };
  await must(a.saveList(first));
  await must(a.saveList(first));
  expect(await codeOf(b.saveList({ ...list('Ours', 'B'), edition: 'two', replaces: null }))).toBe('list-exists');

  const read = { name: 'Ours', edition: 'one' };
  await must(b.saveList({ ...list('Ours', 'B'), edition: 'two', replaces: read }));
  expect(await codeOf(a.saveList({ ...list('Ours', 'C'), edition: 'three', replaces: read }))).toBe('list-changed');
  expect(await must(a.list('Ours'))).toEqual({ ...list('Ours', 'B'), edition: 'two' });
});

test('a list that is renamed stays chosen, with its hints, and takes no other’s name', async () => {
  const { a } = await pairAtTable();
  await must(a.saveList(list('Old', 'A')));
  await must(a.saveList(list('Taken', 'B')));
  await a.play({ type: 'new-game', settings: { list: 'Old', packs: [] } });
  expect(await codeOf(a.saveList({ ...list('Taken', 'A'), replaces: { name: 'Old' } }))).toBe('list-exists');
  const hints = [{ word: 'A1', text: 'our dog' }];
  await must(a.saveList({ ...list('New', 'A'), hints, replaces: { name: 'Old' } }));
  expect(await must(a.details())).toMatchObject({
    settings: { list: 'New' },
    lists: [{ name: 'New' }, { name: 'Taken' }],
  });
  expect((await must(a.list('New'))).hints).toEqual(hints);
  expect(await codeOf(a.list('Old'))).toBe('unknown-list');
});

test('several lists and packs share a board, and naming one list alone drops the others', async () => {
  const { a } = await pairAtTable();
  await must(a.saveList(list('One', 'A', 5)));
  await must(a.saveList(list('Two', 'B', 5)));
  const deal = async (settings) =>
    (await a.play({ type: 'new-game', settings })).game.words.filter((word) => /\d/.test(word));
  expect(await deal({ list: 'One', moreLists: ['Two'], packs: ['en', 'en-wild'], fromList: 25 })).toHaveLength(10);
  expect(await deal({ rules: { turns: 10 } })).toHaveLength(10);
  expect(await deal({ list: 'Two' })).toHaveLength(5);
});

test('lists that are too long to share a board are refused, and a table that has chosen them still moves', async () => {
  const { a, lobby } = await pairAtTable();
  await must(a.saveList(list('One', 'A', 19_999)));
  await must(a.saveList(list('Two', 'B', 1)));
  await a.play({ type: 'new-game', settings: { list: 'One', moreLists: ['Two'] } });
  await must(a.saveList(list('Two', 'B', 2)));
  expect(await a.act({ type: 'new-game' })).toMatchObject({ code: 'too-many-words', count: 20_000 });
  await must(lobby.importTable(JSON.stringify(await must(a.exportTable()))));
  await a.play({ type: 'new-game', settings: { list: 'One' } });
});

test('when the list in use goes, the pack of the table’s language steps in', async () => {
  const { a } = await pairAtTable({ words: madeUpWords(30), language: 'de' });
  await a.play({ type: 'delete-list', name: 'Custom' });
  expect((await a.play({ type: 'new-game' })).game.language).toBe('de');
});

test('a name that grows when it is tidied can be chosen, saved again and deleted', async () => {
  const { a } = await pairAtTable();
  const { name } = await must(a.saveList(list('\u095b'.repeat(3) + 'x'.repeat(37), 'A')));
  expect(name).toHaveLength(43);
  await a.play({ type: 'new-game', settings: { list: name } });
  await must(a.saveList(list(name, 'B')));
  await a.play({ type: 'delete-list', name });
  expect(await codeOf(a.saveList(list('x'.repeat(41), 'A')))).toBe('bad-request');
});
