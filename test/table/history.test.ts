import { expect, test } from 'vitest';
import { seededRandom, standingOf } from '../../src/core/engine/index.js';
import { ratesOf } from '../../src/core/progress/index.js';
import { replay } from '../../src/core/replay/index.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';
import { KEY, QUICK_WIN, scriptedRecord } from '../support/games.js';
import { CLUE, lose, must, win } from '../support/players.js';
import { codeOf, madeUpWords, pairAtKnownBoard, pairAtTable, place, playScript, progressOf, seatOf } from './scenes.js';

const EMPTY_FILE = {
  format: 'duet-table',
  version: 1,
  computer: false,
  settings: {},
  markedCities: [],
  lists: [],
  seenWords: [],
  games: [],
};

async function imported(file, { lobby, transport } = place()) {
  return seatOf(transport, await must(lobby.importTable(JSON.stringify({ ...EMPTY_FILE, ...file }))));
}

test('a finished game has a summary and a record, and a running one has neither', async () => {
  const pair = await pairAtKnownBoard({ name: 'North' });
  await playScript(pair, 'a:3=3,4,5 b3 b4 b18 b:1 a12 a. a:0 b5');
  const { id } = (await pair.a.look()).game;
  expect(await codeOf(pair.a.record(id))).toBe('game-under-way');
  expect((await must(pair.a.exportTable())).games).toEqual([]);

  const { game } = await pair.b.play({ type: 'guess', card: 10 });
  expect((await must(pair.b.history())).games).toMatchObject([
    {
      id,
      number: 1,
      names: { a: 'North', b: '' },
      endedAt: pair.clock.now,
      outcome: 'lost',
      lostBy: 'assassin',
      found: 4,
      clues: { a: { clues: 2, words: 3, guesses: 5, agents: 3 }, b: { clues: 1, words: 1, guesses: 1, agents: 1 } },
    },
  ]);
  const record = await must(pair.b.record(id));
  expect(record).toMatchObject({ key: KEY, endedAt: '2030-03-01T12:00:00.000Z' });
  expect(standingOf(replay(record).state)).toEqual(standingOf(game));
  expect(await codeOf(pair.a.record('000000000000'))).toBe('not-found');
});

test('the record adds up games that were worked out in advance', async () => {
  const games = [
    scriptedRecord(QUICK_WIN), // 7 tokens and 2 clean turns: 23
    scriptedRecord(`a:1 b18 b:2 a19 ${QUICK_WIN}`), // 5 tokens and 2 clean turns: 17
    scriptedRecord('a:4 b0'), // given up, so in no figure and no break in the streak
    scriptedRecord(QUICK_WIN, { turns: 11 }), // 9 tokens and 2 clean turns: 29
    scriptedRecord('a:2 b0 b11'),
    scriptedRecord('b:3 a0 a. a1 a18', { turns: 1 }), // guesses in sudden death follow no clue
    scriptedRecord('a:1 b18', { turns: 1, mistakes: 0 }),
    scriptedRecord(QUICK_WIN),
  ];
  const { tally, games: count } = await progressOf(await imported({ games }));
  expect(count).toBe(8);
  expect(tally).toEqual({
    played: 7,
    won: 4,
    streak: 1,
    bestStreak: 3,
    bestScore: 29,
    lostBy: { assassin: 1, 'sudden-death': 1, time: 1, mistakes: 0 },
    clues: {
      a: { clues: 7, words: 40, guesses: 40, agents: 37 },
      b: { clues: 6, words: 29, guesses: 26, agents: 25 },
    },
  });
  expect(ratesOf(tally)).toEqual({ winRate: 4 / 7, wordsPerClue: 69 / 13, understood: { a: 37 / 40, b: 25 / 26 } });
});

test('a new table has no rates', async () => {
  const { tally } = await progressOf((await pairAtTable()).a);
  expect(ratesOf(tally)).toEqual({ winRate: null, wordsPerClue: null, understood: { a: null, b: null } });
});

test.each([
  [0, [0]],
  [20, [20]],
  [21, [20, 1]],
  [101, [20, 20, 20, 20, 20, 1]],
])('%i games come newest first, in pages of %j, and all are exported', async (count, sizes) => {
  const player = await imported({ games: Array(count).fill(scriptedRecord('a:1 b11')) });
  const pages = [await must(player.history())];
  while (pages.at(-1).next) pages.push(await must(player.history(pages.at(-1).next)));
  expect(pages.map(({ games }) => games.length)).toEqual(sizes);
  const numbers = pages.flatMap(({ games }) => games.map(({ number }) => number));
  expect(numbers).toEqual(Array.from({ length: count }, (_, index) => count - index));
  expect((await must(player.exportTable())).games).toHaveLength(count);
});

test('a table that is exported and imported elsewhere has the same past, and no old seat', async () => {
  const pair = await pairAtTable({ name: 'North', mode: { kind: 'mission', city: 'Prague' } });
  const { a } = pair;
  await win(pair);
  await a.play({ type: 'mark-city', city: 'Cairo', won: true });
  await a.play({ type: 'new-game', mode: { kind: 'daily' } });
  await lose(pair);
  await must(a.saveList({ name: 'Ours', language: 'en', words: madeUpWords(40) }));
  await a.play({ type: 'new-game', settings: { list: 'Ours', rules: { turns: 11, hideOldClues: true } } });
  await a.play({ ...CLUE, intended: [1, 2] });
  const running = (await a.play({ type: 'new-game', abandon: true })).game;

  const file = await must(a.exportTable());
  for (const secret of [a.token, a.table, running.face, 'Hash']) expect(JSON.stringify(file)).not.toContain(secret);
  const elsewhere = place({ random: seededRandom('elsewhere') });
  const created = await must(elsewhere.lobby.importTable(JSON.stringify(file)));
  const copy = seatOf(elsewhere.transport, await must(elsewhere.lobby.join(created.invite)));

  const pastOf = async (player) => {
    const { settings, lists, progress } = await must(player.details());
    const { seenWords, players, ...exported } = await must(player.exportTable());
    const clues = players.map((each) => each.clues);
    const games = (await must(player.history())).games.map(({ id, ...summary }) => summary);
    return {
      settings,
      lists,
      games,
      exported,
      clues,
      progress: { ...progress, daily: { ...progress.daily, game: '' } },
    };
  };
  expect(await pastOf(copy)).toEqual(await pastOf(a));
  expect((await copy.look()).game.words.filter((word) => file.seenWords.includes(word))).toEqual([]);
  expect(await codeOf(copy.act({ type: 'new-game', mode: { kind: 'daily' } }))).toBe('daily-played');
});

const WIN = scriptedRecord(QUICK_WIN);
const fileWith = (change) => JSON.stringify({ ...EMPTY_FILE, games: [WIN], ...change });

test.each([
  ['cut short', fileWith({}).slice(0, -9), 'not JSON, or cut short'],
  ['one game', JSON.stringify(WIN), 'this file holds one game'],
  ['from the future', fileWith({ version: 2 }), 'needs a newer release'],
  ['a bad key', fileWith({ games: [WIN, { ...WIN, key: { a: KEY.a, b: KEY.a } }] }), 'game 2: key'],
  ['an illegal move', fileWith({ games: [WIN, scriptedRecord('a:1 a0')] }), 'game 2: move 2 breaks the rules'],
  ['an unknown city', fileWith({ markedCities: ['Atlantis'] }), 'not a city'],
  ['a missing list', fileWith({ settings: { list: 'Gone' } }), 'no such word list'],
  ['too many games', fileWith({ games: Array(20_001).fill(0) }), 'more than 20000'],
])('a file that is broken (%s) names the cause and imports nothing', async (_, file, cause) => {
  const store = new MemoryStore();
  const commits = [];
  store.commit = (commit) => commits.push(commit);
  expect((await place({ store }).lobby.importTable(file)).message).toContain(cause);
  expect(commits).toEqual([]);
});

test.each([
  ['a pack that this server lacks', { settings: { packs: ['xx'] } }],
  ['a list too short for a board', { settings: { packs: [], list: 'L' }, lists: [{ name: 'L', words: ['ONE'] }] }],
  ['a language that the computer does not play', { computer: true, settings: { packs: ['de'] } }],
])('a table last dealt from %s is imported with the standard pack', async (_, file) => {
  const player = await imported(
    { ...file, games: [WIN] },
    place({ partner: { languages: ['en'], chooseMove: async () => undefined } }),
  );
  expect(await must(player.details())).toMatchObject({ settings: { packs: ['en'] }, progress: { games: 1 } });
});

test('repeats in a file give neither a repeated word nor a longer streak', async () => {
  const words = madeUpWords(25);
  const player = await imported({
    settings: { packs: [], list: 'L' },
    lists: [{ name: 'L', words }],
    seenWords: words.flatMap((word) => [word, word]),
    games: Array(3).fill({ ...WIN, mode: { kind: 'daily', day: '2030-02-28' } }),
  });
  expect(new Set((await player.look()).game.words).size).toBe(25);
  expect((await progressOf(player)).daily.streak).toBe(1);
});
