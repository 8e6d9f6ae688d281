import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../src/client/index.js';
import { debriefOf } from '../../src/core/replay/index.js';
import { WORDS } from '../support/games.js';
import { CLUE, lose, must } from '../support/players.js';
import { codeOf, pairAtKnownBoard, pairAtTable, playScript } from './scenes.js';

const FIX = { type: 'correct-clue', word: 'zzyzxy', count: 3 } as const;

async function connect(player) {
  const connection = new Connection(player);
  onTestFinished(() => connection.close());
  await expect.poll(() => connection.status).toBe('live');
  return connection;
}

test('a slip can be corrected until the first guess, in the partner’s sight', async () => {
  const { a, b } = await pairAtKnownBoard();
  await a.play(CLUE);
  const guesser = await connect(b);
  const sawSlip = guesser.view;
  expect(await codeOf(b.act(FIX))).toBe('no-correction');
  expect(await codeOf(a.act({ ...FIX, word: WORDS[0] }))).toBe('illegal-clue');
  await a.play(FIX);
  expect((await b.look()).game.log[0].clue).toEqual({
    giver: 'a',
    word: 'zzyzxy',
    count: 3,
    corrected: { word: 'zzyzx', count: 2 },
  });

  expect(await codeOf(guesser.send({ type: 'guess', card: 0 }, sawSlip))).toBe('stale-turn');
  await must(guesser.send({ type: 'guess', card: 0 }));
  expect(await codeOf(a.act({ ...FIX, count: 1 }))).toBe('no-correction');
  await a.play({ type: 'new-game', abandon: true });
  expect((await must(a.record(sawSlip.game.id))).moves[0]).toEqual({ by: 'a', type: 'clue', word: 'zzyzxy', count: 3 });
});

test('a clue is corrected three times at most', async () => {
  const { a } = await pairAtTable();
  await a.play(CLUE);
  const codes = [];
  for (const count of [3, 4, 5, 6]) codes.push(await codeOf(a.act({ ...FIX, count })));
  expect(codes).toEqual(['ok', 'ok', 'ok', 'no-correction']);
});

test('an action is aimed at the game that was on show, not at the newest', async () => {
  const { a, b } = await pairAtTable();
  const connection = await connect(a);
  const shown = connection.view;
  await b.play({ type: 'new-game' });
  for (const action of [{ type: 'new-game', abandon: true }, { type: 'swap', card: 0 }, CLUE]) {
    expect(await codeOf(connection.send(action, shown))).toBe('stale-game');
  }
});

test('a proposal that is withdrawn cannot be agreed to', async () => {
  const { a, b } = await pairAtTable();
  const agree = { type: 'new-game', abandon: true, agreed: true } as const;
  await a.play(CLUE);
  await a.play({ type: 'propose' });
  expect(await codeOf(a.act(agree))).toBe('stale-turn');
  await a.play({ type: 'decline' });
  expect(await codeOf(b.act(agree))).toBe('stale-turn');
  await a.play({ type: 'propose' });
  expect(await codeOf(b.act(agree))).toBe('ok');
});

test('both are told who called a penalty', async () => {
  const { a, b } = await pairAtTable();
  await a.play(CLUE);
  await b.play({ type: 'penalty' });
  expect((await a.look()).game.log[0].penaltyBy).toBe('b');
});

test('a partner is seen to type, and to look away', async () => {
  const { a, b } = await pairAtTable();
  const [giver, waiting] = [await connect(a), await connect(b)];
  const seen = () => waiting.view.seats[0];
  giver.setTyping(true);
  await expect.poll(() => seen().typing).toBe(true);
  giver.setLooking(false);
  await expect.poll(() => [seen().online, seen().away, seen().typing]).toEqual([true, true, undefined]);
});

test('only someone who is waiting can nudge, once in four hours', async () => {
  const { a, b, clock } = await pairAtTable();
  await a.play(CLUE);
  expect(await codeOf(b.act({ type: 'nudge' }))).toBe('stale-turn');
  await a.play({ type: 'nudge' });
  expect((await b.look()).nudges).toEqual({ a: clock.now });
  clock.now += 3 * 3_600_000;
  expect(await a.act({ type: 'nudge' })).toMatchObject({ code: 'nudged-lately', count: 60 });
  clock.now += 3_600_000;
  await a.play({ type: 'nudge' });
});

test('a guess is credited to the earlier clue that meant it, in the debrief and in the hall', async () => {
  const pair = await pairAtKnownBoard({ name: 'Ada' });
  const { a, b } = pair;
  await a.play({ ...CLUE, count: 3, intended: [0, 1, 2] });
  await playScript(pair, 'b0 b. b:1 a9 a.');
  await a.play({ ...CLUE, count: 1, intended: [3] });
  await playScript(pair, 'b3 b1 b2 b.');
  const { id } = await lose(pair);
  expect(debriefOf(await must(a.record(id))).bestTurn).toBe(0);

  const star = { type: 'star', of: id, clueTurn: 1, on: true } as const;
  await Promise.all([a.play(star), b.play(star)]);
  expect((await must(b.details())).hall).toMatchObject([{ game: id, turn: 1, name: 'Ada', found: WORDS.slice(0, 3) }]);
  expect(await codeOf(a.act({ ...star, clueTurn: 9 }))).toBe('not-found');
  await b.play({ ...star, on: false });
  expect((await must(a.details())).hall).toEqual([]);
});
