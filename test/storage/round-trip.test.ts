import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CITIES } from '../../src/core/campaign/index.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { CLUE, lose, must, type Player, win } from '../support/players.js';
import { madeUpWords, pairAtTable, place, seatOf } from '../table/scenes.js';
import { commit } from './samples.js';

/** Letters that tidying splits, joins, drops or counts otherwise than a string's length does. */
const LETTERS = [
  ...'aé \t\n"\\猫ßİ\u095b\u0958\ufb2c\u0f43\u0344\u0301\u200d\u200c\ufe0f\u0000\u1100\u1161\ufdfa💥\u{1d160}',
  '\ud83d',
  '👩‍👩‍👧',
  '🏴',
];
const text = (maxLength: number) =>
  fc.oneof(
    fc.string({ unit: fc.constantFrom(...LETTERS), maxLength, size: 'max' }),
    fc.constantFrom(...LETTERS).map((letter) => `${letter}x`.repeat(maxLength / 2)),
    fc.constantFrom('\u095b', '\ufb2c', '💥').map((letter) => letter.repeat(maxLength)),
  );
const side = fc.constantFrom('a', 'b');
const only = <Value>(value: Value) => fc.constant(value);

const step = fc.oneof(
  fc.record({ by: side, action: fc.record({ type: only('rename'), name: text(40) }) }),
  fc.record({ by: side, action: fc.record({ type: only('quiet'), on: fc.boolean() }) }),
  fc.record({
    by: side,
    action: fc.record({ type: only('set-timer'), seconds: fc.option(fc.integer({ min: 5, max: 604_800 })) }),
  }),
  fc.record({
    by: side,
    action: fc.record({
      type: only('mark-city'),
      city: fc.constantFrom(...CITIES.map(({ name }) => name)),
      won: fc.boolean(),
    }),
  }),
  fc.record({
    list: fc.record({
      name: text(40),
      language: fc.constantFrom('und', 'hi', 'pt-BR'),
      words: fc.array(text(40), { maxLength: 12 }).map((words) => [...words, ...madeUpWords(25)]),
      hints: fc.array(fc.record({ word: text(40), text: text(80) }), { maxLength: 3 }),
    }),
  }),
  fc.record({ ending: fc.constantFrom('won', 'lost', 'abandoned'), clue: text(40), starred: fc.boolean() }),
  fc.record({ dropList: fc.nat() }),
);

/** A refusal is as good as any other outcome: the point is what the table ends up holding. */
async function take(pair, { by, action, list, ending, clue, starred, dropList }) {
  const { lists } = await must(pair.a.details());
  if (action) await pair[by].act(action);
  if (list) await pair.a.saveList(list);
  if (dropList !== undefined && lists.length > 0)
    await pair.a.play({ type: 'delete-list', name: lists[dropList % lists.length].name });
  if (!ending) return;
  const names = lists.map(({ name }) => name);
  const settings = names.length > 0 ? { list: names[0], moreLists: names, fromList: 25 } : {};
  await pair.a.play({ type: 'new-game', abandon: true, settings });
  if (ending === 'abandoned') await pair.a.play({ ...CLUE, word: '', spoken: true });
  else await (ending === 'won' ? win(pair) : lose(pair));
  const { id } = (await pair.a.look()).game;
  await pair.a.act({ type: 'write-clue', clueTurn: 1, word: clue });
  await pair.a.play({ type: 'new-game', abandon: true });
  if (starred) await pair.b.play({ type: 'star', of: id, clueTurn: 1, on: true });
}

/** All that a player can look up, without the ids that an import gives anew. */
async function pastOf(player: Player) {
  const { settings, lists, progress, hall, lessons } = await must(player.details());
  // A mark that was taken off again is the same as none.
  const cities = Object.entries(progress.campaign).filter(([, { marked, attempts }]) => marked || attempts > 0);
  progress.campaign = Object.fromEntries(cities);
  const { timer, quiet } = await player.look();
  const { seenWords, players, ...file } = await must(player.exportTable());
  const games = (await must(player.history())).games.map(({ id, ...summary }) => summary);
  const starred = hall?.map(({ game, ...clue }) => clue);
  const figures = players.map(({ name, clues }) => ({ name, clues }));
  return { settings, lists, progress, starred, lessons, seconds: timer?.seconds, quiet, file, games, figures };
}

async function copyOf(player: Player, overrides = {}) {
  const file = await must(player.exportTable());
  const { name } = file.players.find(({ exporter }) => exporter);
  const { lobby, transport } = place(overrides);
  return seatOf(transport, await must(lobby.importTable(JSON.stringify({ name, ...file }))));
}

test('whatever two players put in a table comes back from its file, whichever of them imports it', async () => {
  const property = fc.asyncProperty(fc.array(step, { maxLength: 10, size: 'max' }), side, async (steps, exporter) => {
    const pair = await pairAtTable();
    for (const each of steps) await take(pair, each);
    const [before, after] = [await pastOf(pair[exporter]), await pastOf(await copyOf(pair[exporter]))];
    // The importer sits at side a, and brings their figures along.
    const { a, b } = before.progress.tally.clues;
    if (exporter === 'b') before.progress.tally.clues = { a: b, b: a };
    expect(after).toEqual({ ...before, figures: exporter === 'a' ? before.figures : before.figures.toReversed() });
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
});

test('of two players with one name, the importer is taken to be the one who exported', async () => {
  const pair = await pairAtTable({ name: 'Sam' });
  await pair.b.play({ type: 'rename', name: 'Sam' });
  await win(pair);
  expect((await pastOf(await copyOf(pair.b))).figures).toEqual((await pastOf(pair.b)).figures.toReversed());
});

/** Changes what is stored, as no command could, and gives the table's first player at a host that reads it anew. */
async function rewritten(store, { table, token }, change, overrides = {}) {
  const stored = await store.load(table);
  await store.commit(commit(table, stored.version + 1, { at: Date.parse('2030-03-01'), change: change(stored.table) }));
  return seatOf(place({ store, ...overrides }).transport, { table, token });
}

test('so do the computer’s lessons', async () => {
  const partner = { languages: ['en'], chooseMove: async () => undefined };
  const lesson = fc.record({ language: only('en'), clue: text(40), words: fc.array(text(40), { maxLength: 9 }) });
  const some = fc.array(lesson, { maxLength: 5 });
  const property = fc.asyncProperty(
    fc.record({ meant: some, missed: some, guesses: fc.nat(), agents: fc.nat() }),
    async (lessons) => {
      const store = new MemoryStore();
      const created = await must(place({ store, partner }).lobby.create({ computer: true }));
      const player = await rewritten(store, created, (table) => ({ table: { ...table, lessons } }), { partner });
      expect((await must((await copyOf(player, { partner })).details())).lessons).toEqual(lessons);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 10 });
});

test.each(['\u095b', '\ufb2c', '\u{1d160}'])(
  'a name of 40 × %s, which the first release let grow, can be used and moved',
  async (letter) => {
    const name = letter.repeat(40).normalize('NFC');
    const store = new MemoryStore();
    const a = await rewritten(store, (await pairAtTable({}, { store })).a, (table) => ({
      table: {
        ...table,
        lists: [{ name, language: 'hi', size: 25 }],
        seats: table.seats.map((seat) => ({ ...seat, name })),
      },
      shelf: { [`list:${name}`]: madeUpWords(25) },
    }));
    await a.play({ type: 'new-game', settings: { packs: [], list: name } });
    expect(await pastOf(await copyOf(a))).toEqual(await pastOf(a));
    await a.play({ type: 'delete-list', name });
  },
);
