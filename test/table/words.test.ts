import { expect, test } from 'vitest';
import { readPacks } from '../../src/apps/files/packs.js';
import { TABLE_LIMITS } from '../../src/core/table/index.js';
import { CLUE, must } from '../support/players.js';
import { codeOf, madeUpWords, pairAtKnownBoard, pairAtTable, place, playScript } from './scenes.js';

const deal = async (player, settings) => (await player.play({ type: 'new-game', settings })).game;
const ours = (words) => words.filter((word) => word.startsWith('OURS'));

test('no word comes back until the pack is used up, and then the recent ones come last', async () => {
  const pack = readPacks().find(({ id }) => id === 'en');
  const { a } = await pairAtTable();
  const boards = [(await a.look()).game.words];
  while (boards.length < 100) boards.push((await deal(a)).words);

  const wholeBoards = Math.floor(pack.words.length / 25);
  expect(new Set(boards.slice(0, wholeBoards).flat()).size).toBe(25 * wholeBoards);
  expect(new Set(boards.slice(0, wholeBoards + 1).flat())).toEqual(new Set(pack.words));
  const span = Math.floor(wholeBoards / 2);
  for (let at = 0; at + span <= boards.length; at++) {
    expect(new Set(boards.slice(at, at + span).flat()).size).toBe(25 * span);
  }
});

test('25 words are the board, every time, and 24 are one too few', async () => {
  const words = [...madeUpWords(24), 'ice cream'];
  const { a, lobby } = await pairAtTable({ words });
  expect((await a.look()).game.words.toSorted()).toEqual(words.toSorted());
  expect((await deal(a)).words.toSorted()).toEqual(words.toSorted());
  expect(await codeOf(a.act({ type: 'swap', card: 0 }))).toBe('too-few-words');
  expect(await lobby.create({ words: [...madeUpWords(24), ' ours0 ', ''] })).toMatchObject({
    code: 'too-few-words',
    message: 'Too few different words: 1 more needed.',
  });
});

test('a swap changes one word, and deals a new key under the same rules', async () => {
  const { a, b } = await pairAtTable({ mode: { kind: 'mission', city: 'Prague' } });
  const before = (await a.look()).game;
  await b.play({ type: 'swap', card: 7 });
  const after = (await a.look()).game;
  expect(after).toMatchObject({ words: before.words.with(7, after.words[7]), mode: before.mode, rules: before.rules });
  expect(before.words).not.toContain(after.words[7]);
  expect(after.face).not.toBe(before.face);

  expect(await codeOf(a.command({ ...CLUE, id: 'late', game: before.id }))).toBe('stale-game');
  await a.play(CLUE);
  expect(await codeOf(b.act({ type: 'swap', card: 7 }))).toBe('no-swap');
  expect((await must(a.history())).games).toEqual([]);
});

test('a list has its share of each board, also after a swap', async () => {
  const { a, b } = await pairAtTable();
  await must(a.saveList({ name: 'Ours', language: 'en', words: madeUpWords(12) }));
  const { words } = await deal(b, { list: 'Ours', fromList: 5 });
  expect(ours(words)).toHaveLength(5);
  const swapped = (await a.play({ type: 'swap', card: words.indexOf(ours(words)[0]) })).game.words;
  expect(ours(swapped)).toHaveLength(5);
  expect(new Set(ours([...words, ...swapped, ...(await deal(a)).words])).size).toBe(11);
  expect(ours((await deal(a, { fromList: 25 })).words)).toHaveLength(12);
});

test('a word that two sources spell in different case is dealt once', async () => {
  const pack = (id, words) => ({ id, name: id, language: 'en', kind: 'theme', words });
  const packs = [pack('upper', madeUpWords(25)), pack('lower', madeUpWords(25, 'ours'))];
  const loadPack = async (id) => packs.find((each) => each.id === id);
  const { a } = await pairAtTable({ settings: { packs: ['upper', 'lower'] } }, { loadPack });
  await must(a.saveList({ name: 'Ours', language: 'en', words: madeUpWords(10, 'Ours') }));
  for (const { words } of [(await a.look()).game, await deal(a, { list: 'Ours' })]) {
    expect(words.map((word) => word.toUpperCase()).sort()).toEqual(madeUpWords(25).sort());
  }
});

test.each([
  [['pt'], 'pt-BR', 'pt'],
  [['de'], 'und', 'de'],
  [['de', 'fr'], 'de', 'und'],
])('packs %j with a list in %s make a game in %s', async (packs, language, expected) => {
  const { a } = await pairAtTable();
  await must(a.saveList({ name: 'Ours', language, words: madeUpWords(5) }));
  expect((await deal(a, { packs, list: 'Ours' })).language).toBe(expected);
});

test('"play again" still deals after the list in use has shrunk or gone', async () => {
  const { a } = await pairAtTable({ words: madeUpWords(30) });
  await must(a.saveList({ name: 'Custom', language: 'en', words: madeUpWords(3) }));
  expect(ours((await deal(a)).words)).toHaveLength(3);
  await a.play({ type: 'delete-list', name: 'Custom' });
  expect(ours((await deal(a)).words)).toEqual([]);
  expect(await codeOf(a.act({ type: 'delete-list', name: 'Custom' }))).toBe('unknown-list');
});

test('settings that cannot be dealt from are refused and not remembered', async () => {
  const { a } = await pairAtTable();
  const before = await must(a.details());
  for (const [settings, code] of [
    [{ packs: ['xx'] }, 'unknown-pack'],
    [{ list: 'None' }, 'unknown-list'],
    [{ packs: [] }, 'too-few-words'],
  ]) {
    expect(await codeOf(a.act({ type: 'new-game', settings }))).toBe(code);
  }
  expect(await must(a.details())).toEqual(before);
  expect(await codeOf(place().lobby.create({ settings: { packs: ['xx'] } }))).toBe('unknown-pack');
});

test('a full shelf takes no new list, but a list can still be replaced', async () => {
  const { a } = await pairAtTable();
  const save = (name) => codeOf(a.saveList({ name, language: 'en', words: ['ONE'] }));
  for (const name of madeUpWords(TABLE_LIMITS.lists)) await save(name);
  expect([await save('Another'), await save('OURS0')]).toEqual(['too-many-lists', 'ok']);
});

test('a visible word is refused with the reason and at no cost, and is free once covered', async () => {
  const pair = await pairAtKnownBoard();
  const before = await pair.b.look();
  const clue = { ...CLUE, word: ' anchor ' };
  expect(await pair.a.act(clue)).toMatchObject({ code: 'illegal-clue', fault: 'same-word', words: ['ANCHOR'] });
  expect(await pair.b.look()).toEqual(before);
  await playScript(pair, 'a:1 b0 b.');
  expect((await pair.b.play(clue)).game.log[1].clue.word).toBe('anchor');
});

test.each([
  [{}, 'baker', 'ok'],
  [{}, 'dragons', 'illegal-clue'],
  [{}, 'New York', 'illegal-clue'],
  [{ allowNames: true }, 'New York', 'ok'],
  [{ allowNames: true }, 'dragons', 'illegal-clue'],
  [{ warnOnly: true }, 'dragons', 'ok'],
  [{ warnOnly: true }, ' ', 'illegal-clue'],
  [{ warnOnly: true }, 'x'.repeat(41), 'bad-request'],
])('with the referee set to %j, "%s" is %s', async (settings, word, code) => {
  const { a, b } = await pairAtKnownBoard({ settings });
  expect(await codeOf(a.act({ ...CLUE, word }))).toBe(code);
  expect((await b.look()).game).toMatchObject(settings);
});

test('a spoken clue is played with no word, and its giver may write it down once, later', async () => {
  const pair = await pairAtKnownBoard();
  const { a, b } = pair;
  const write = (player, clueTurn) => codeOf(player.act({ type: 'write-clue', clueTurn, word: ' sea ' }));
  expect(await codeOf(a.act({ ...CLUE, word: '' }))).toBe('illegal-clue');
  expect(await codeOf(a.act({ ...CLUE, word: 'anchor', spoken: true }))).toBe('illegal-clue');
  await a.play({ ...CLUE, word: '', spoken: true });
  await playScript(pair, 'b0 b.');
  await b.play({ ...CLUE, word: '', spoken: true });

  expect([await write(b, 1), await write(a, 3), await write(a, 1), await write(a, 1)]).toEqual([
    'not-spoken',
    'not-spoken',
    'ok',
    'not-spoken',
  ]);
  const { game } = await a.play({ type: 'guess', card: 11 });
  expect(await write(b, 2)).toBe('game-over');
  expect((await must(b.record(game.id))).moves.flatMap(({ word }) => word ?? [])).toEqual(['sea', '']);
});
