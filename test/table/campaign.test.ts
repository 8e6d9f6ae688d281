import { expect, test } from 'vitest';
import { CITIES, citiesWon, statusOf } from '../../src/core/campaign/index.js';
import { DAY_MS, dailyStreak } from '../../src/core/progress/index.js';
import { CLUE, lose, must, seatPair, win } from '../support/players.js';
import { codeOf, madeUpWords, pairAtTable, progressOf } from './scenes.js';

const mission = (city) => ({ type: 'new-game', mode: { kind: 'mission', city } });
const DAILY = { type: 'new-game', mode: { kind: 'daily' } };
const openCities = (campaign) => CITIES.filter((city) => statusOf(campaign, city) === 'open').map(({ name }) => name);

test('a win in Prague opens the cities one route away, and a loss opens none', async () => {
  const pair = await pairAtTable({ mode: { kind: 'mission', city: 'Prague' } });
  await lose(pair);
  expect(await codeOf(pair.a.act(mission('Berlin')))).toBe('city-locked');
  await pair.a.play(mission('Prague'));
  await win(pair);

  const { campaign } = await progressOf(pair.b);
  expect(campaign).toEqual({ Prague: { attempts: 2, bestScore: 23, marked: false } });
  expect(openCities(campaign)).toEqual(['Berlin', 'Cairo', 'Moscow']);
  expect((await pair.b.play(mission('Berlin'))).game).toMatchObject({ turnsLeft: 11, mistakesLeft: 2 });
  expect(await codeOf(pair.a.act(mission('London')))).toBe('city-locked');
});

test('a replayed city keeps its best score, and giving up counts as an attempt', async () => {
  const pair = await pairAtTable({ mode: { kind: 'mission', city: 'Prague' } });
  await win(pair);
  await pair.a.play(mission('Prague'));
  await pair.a.play(CLUE);
  await pair.a.play({ ...mission('Prague'), abandon: true });
  await lose(pair);
  expect((await progressOf(pair.a)).campaign.Prague).toEqual({ attempts: 3, bestScore: 23, marked: false });
});

test('a city marked as won opens its neighbours both ways, until the mark is taken back', async () => {
  const { a, b } = await pairAtTable();
  await a.play({ type: 'mark-city', city: 'Paris', won: true });
  expect(openCities((await progressOf(b)).campaign)).toEqual(['Prague', 'Berlin', 'Madrid']);
  await b.play({ type: 'mark-city', city: 'Paris', won: false });
  expect(await codeOf(a.act(mission('Madrid')))).toBe('city-locked');
  expect(await codeOf(a.act({ type: 'mark-city', city: 'Atlantis', won: true }))).toBe('bad-request');
});

test('all 26 cities can be reached from Prague', async () => {
  const { a } = await pairAtTable();
  for (let open = ['Prague']; open.length > 0; open = openCities((await progressOf(a)).campaign)) {
    for (const city of open) await a.play({ type: 'mark-city', city, won: true });
  }
  expect(citiesWon((await progressOf(a)).campaign)).toBe(26);
});

test('a mission and the daily board have their own rules, and the table remembers its custom ones', async () => {
  const rules = { turns: 12, mistakes: 3, clueOrder: 'free', guessCap: true, suddenDeath: false };
  const { a, b } = await pairAtTable({ rules });
  for (const action of [mission('Prague'), DAILY]) {
    expect((await a.play(action)).game.rules).toMatchObject({ turns: 9, mistakes: 9, guessCap: false });
  }
  expect((await b.play({ type: 'new-game' })).game).toMatchObject({ rules, mode: { kind: 'single' } });

  await b.play({ type: 'new-game', settings: { rules: { turns: 10 } } });
  expect((await a.play({ type: 'new-game' })).game.rules).toMatchObject({ turns: 10, mistakes: 10, guessCap: false });
  expect(await codeOf(a.act({ type: 'new-game', settings: { rules: { mistakes: 10 } } }))).toBe('bad-request');
});

test('a game that has begun is given up only on purpose, and a proposal changes nothing by itself', async () => {
  const { a, b } = await pairAtTable();
  const { game } = await a.play(CLUE);
  expect(await codeOf(a.act({ type: 'new-game' }))).toBe('game-under-way');
  expect(await codeOf(a.act({ ...mission('Tokyo'), abandon: true }))).toBe('city-locked');

  const setup = { settings: { rules: { turns: 11 } } };
  await a.play({ type: 'propose', ...setup });
  expect((await b.look()).proposal).toEqual({ by: 'a', setup });
  expect((await b.play({ type: 'decline' })).proposal).toBeUndefined();
  expect((await a.look()).game).toEqual(game);
  expect((await must(a.history())).games).toEqual([]);

  const { proposal } = await a.play({ type: 'propose', ...setup });
  const agreed = await b.play({ type: 'new-game', abandon: true, ...proposal.setup });
  expect([agreed.proposal, agreed.game.turnsLeft]).toEqual([undefined, 11]);
  expect((await must(a.history())).games).toMatchObject([{ id: game.id, outcome: 'abandoned' }]);
});

test('a proposal lapses when the game ends', async () => {
  const pair = await pairAtTable();
  await pair.a.play({ type: 'propose' });
  await lose(pair);
  expect((await pair.b.look()).proposal).toBeUndefined();
  expect(await codeOf(pair.a.act({ type: 'propose' }))).toBe('game-over');
});

test('every table has the same daily words under a key of its own, until midnight UTC', async () => {
  const { a, transport, clock } = await pairAtTable({ words: madeUpWords(25) });
  const other = await seatPair(transport, { settings: { packs: ['de'] } });
  const ours = (await a.play(DAILY)).game;
  clock.now = Date.parse('2030-03-01T23:59:59.999Z');
  const theirs = (await other.a.play(DAILY)).game;
  expect(theirs).toMatchObject({ words: ours.words, language: 'en', mode: { kind: 'daily', day: '2030-03-01' } });
  expect(theirs.face).not.toBe(ours.face);
  expect(await codeOf(a.act({ type: 'swap', card: 0 }))).toBe('no-swap');

  clock.now += 1;
  expect((await a.play(DAILY)).game.words).not.toEqual(ours.words);
});

test('the daily board is one attempt, even one that was given up', async () => {
  const { a } = await pairAtTable({ mode: { kind: 'daily' } });
  await a.play(CLUE);
  expect(await codeOf(a.act({ ...DAILY, abandon: true }))).toBe('daily-played');
  await a.play({ type: 'new-game', abandon: true });
  expect(await codeOf(a.act(DAILY))).toBe('daily-played');
});

test('the daily streak counts UTC days in a row, by the day of the deal', async () => {
  const pair = await pairAtTable();
  const streaks = [];
  for (const dealtAt of ['01T00:00', '02T23:59', '03T00:01', '05T00:00']) {
    pair.clock.now = Date.parse(`2030-03-${dealtAt}:00Z`);
    await pair.a.play(DAILY);
    pair.clock.now += 2 * 60_000;
    await lose(pair);
    streaks.push((await progressOf(pair.a)).daily.streak);
  }
  expect(streaks).toEqual([1, 2, 3, 1]);

  const standing = async (daysOn) => {
    pair.clock.now += daysOn * DAY_MS;
    const { progress, today } = await must(pair.a.details());
    return dailyStreak(progress.daily, today);
  };
  expect([await standing(1), await standing(1)]).toEqual([1, 0]);
});

test('words that were chosen along with the daily board cannot break "play again"', async () => {
  const { a } = await pairAtTable();
  await a.play({ ...DAILY, settings: { packs: ['no-such-pack'], list: 'No such list' } });
  expect(await codeOf(a.act({ type: 'new-game' }))).toBe('ok');
});
