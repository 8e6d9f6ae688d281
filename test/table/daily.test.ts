import { expect, test } from 'vitest';
import { DAY_MS, dailyStreak } from '../../src/core/progress/index.js';
import { CLUE, lose, must } from '../support/players.js';
import { codeOf, pairAtTable } from './scenes.js';

const DAILY = { type: 'new-game', mode: { kind: 'daily' } } as const;

async function playDaily(pair) {
  await pair.a.play(DAILY);
  return lose(pair);
}

async function streakOf({ a }) {
  const { progress, today } = await must(a.details());
  return dailyStreak(progress.daily, today);
}

test('dealing the daily board again gives the same key, unless someone has changed sides', async () => {
  const { a, b } = await pairAtTable();
  const { face } = (await a.play(DAILY)).game;
  expect((await a.play(DAILY)).game.face).toBe(face);
  await a.play({ type: 'new-game' });
  expect((await a.play(DAILY)).game.face).toBe(face);

  await a.play({ type: 'new-game' });
  await b.play({ type: 'move-seat', seat: (await b.look()).seat, side: 'a' });
  expect((await b.play(DAILY)).game.face).not.toBe(face);
});

test('a clock that steps back gives no second attempt, and costs no streak', async () => {
  const pair = await pairAtTable();
  await playDaily(pair);
  pair.clock.now += DAY_MS;
  await playDaily(pair);
  for (const days of [1, 1, 20]) {
    pair.clock.now -= days * DAY_MS;
    expect(await codeOf(pair.a.act(DAILY))).toBe('daily-played');
  }
  pair.clock.now += 23 * DAY_MS;
  await playDaily(pair);
  expect(await streakOf(pair)).toBe(3);
});

test.each([400, -400])(
  'a board played while the clock is out by %i days neither locks nor resets the real ones',
  async (days) => {
    const pair = await pairAtTable();
    await playDaily(pair);
    pair.clock.now += days * DAY_MS;
    await playDaily(pair);
    pair.clock.now -= days * DAY_MS;
    expect(await codeOf(pair.a.act(DAILY))).toBe('daily-played');
    pair.clock.now += DAY_MS;
    await playDaily(pair);
    expect(await streakOf(pair)).toBe(2);
  },
);

test('a game that crosses midnight counts for its own day, and the calendar has it there', async () => {
  const pair = await pairAtTable();
  pair.clock.now = Date.parse('2030-03-31T23:59:00Z');
  await pair.a.play(DAILY);
  pair.clock.now += 600_000;
  const { id } = await lose(pair);
  await playDaily(pair);
  expect(await streakOf(pair)).toBe(2);
  expect((await must(pair.a.days('2030-03'))).games).toMatchObject([{ id, mode: { day: '2030-03-31' } }]);
  expect((await must(pair.a.days('2030-04'))).games).toMatchObject([{ mode: { day: '2030-04-01' } }]);
  expect(await codeOf(pair.a.days('March'))).toBe('bad-request');
});

test('the daily board is English unless a language is asked for', async () => {
  const { a } = await pairAtTable({ settings: { packs: ['de'] } });
  expect((await a.play(DAILY)).game.language).toBe('en');
  const german = { ...DAILY, mode: { kind: 'daily', language: 'de' } };
  const { game } = await a.play(german);
  expect(game.language).toBe('de');
  expect((await (await pairAtTable()).a.play(german)).game.words).toEqual(game.words);
  expect(await codeOf(a.act({ ...DAILY, mode: { kind: 'daily', language: 'xx' } }))).toBe('unknown-pack');
});

test.each([[{ kind: 'daily' }], [{ kind: 'mission', city: 'Prague' }]])(
  'an eased referee does not carry into %o',
  async (mode) => {
    const { a } = await pairAtTable({ settings: { warnOnly: true, allowNames: true } });
    const { game } = await a.play({ type: 'new-game', mode });
    expect([game.warnOnly, game.allowNames]).toEqual([undefined, undefined]);
    for (const word of [game.words[0], 'Zzyzx Road'])
      expect(await codeOf(a.act({ ...CLUE, word }))).toBe('illegal-clue');
    const single = (await a.play({ type: 'new-game' })).game;
    expect(await codeOf(a.act({ ...CLUE, word: single.words[0] }))).toBe('ok');
  },
);
