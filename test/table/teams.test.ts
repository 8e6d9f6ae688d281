import { expect, test } from 'vitest';
import { TABLE_LIMITS } from '../../src/core/table/index.js';
import { CLUE, lose, must } from '../support/players.js';
import { codeOf, letIn, pairAtKnownBoard, pairAtTable, playScript, spectatorOf } from './scenes.js';

const mateOf = async (player) => letIn(player, { kind: 'invite', side: (await player.look()).side });
const texts = (chat) => chat?.map(({ text }) => text);

test('team-mates share a face and the words meant, and two acting at once give one move', async () => {
  const { a, b } = await pairAtKnownBoard();
  const [aMate, bMate] = [await mateOf(a), await mateOf(b)];
  await aMate.play({ ...CLUE, intended: [3, 4] });
  expect((await aMate.look()).game).toEqual((await a.look()).game);
  expect((await a.look()).game.log[0].clue.intended).toEqual([3, 4]);

  const { id: game, turn, step } = (await b.look()).game;
  const guess = (player, card) => codeOf(player.command({ id: 'x', type: 'guess', card, game, turn, step }));
  expect(await Promise.all([guess(b, 3), guess(bMate, 4)])).toEqual(['ok', 'stale-turn']);
  expect((await bMate.play({ type: 'stop' })).game).toMatchObject({ foundCards: [3], turnsLeft: 8 });
});

test('a side holds six', async () => {
  const { a } = await pairAtTable();
  const { ticket } = await must(a.ticket({ kind: 'invite', side: 'a' }));
  for (let seats = 1; seats < TABLE_LIMITS.seatsPerSide; seats++) await mateOf(a);
  expect(await codeOf(a.ticket({ kind: 'invite', side: 'a' }))).toBe('side-full');
  const body = JSON.stringify({ invite: ticket });
  expect((await a.transport.request({ method: 'POST', path: '/api/join', body })).body.code).toBe('side-full');
});

test('someone invited by the other side has no face until the next deal', async () => {
  const { a, b } = await pairAtTable();
  await a.play(CLUE);
  const guest = await letIn(a, { kind: 'invite', side: 'b' });
  const waiting = await guest.look();
  expect([waiting.side, waiting.game.face]).toEqual([null, undefined]);
  expect(await codeOf(guest.act(CLUE))).toBe('not-a-player');

  await b.play({ type: 'new-game', abandon: true });
  expect((await guest.look()).game).toEqual((await b.look()).game);
  expect((await guest.look()).revision).toBeGreaterThan(waiting.revision);
});

test('sides change only between games, and never under a key that the mover has seen', async () => {
  const pair = await pairAtTable();
  const mover = await mateOf(pair.a);
  for (const text of ['one', 'two', 'three']) await mover.play({ type: 'say', to: 'side', text });
  const [before, partnerBefore] = [await mover.look(), await pair.b.look()];
  const moveTo = (side) => ({ type: 'move-seat', seat: before.seat, side });

  const after = await mover.play(moveTo('b'));
  expect(after).toMatchObject({ side: 'b', game: { words: before.game.words } });
  expect(after.game.face).not.toBe(partnerBefore.game.face);
  expect(after.revision).toBeGreaterThan(before.revision);

  await pair.a.play(CLUE);
  expect(await codeOf(mover.act(moveTo('a')))).toBe('game-under-way');
  await pair.a.play({ type: 'new-game', abandon: true });
  const { id } = await lose(pair);
  const { revision } = await mover.look();
  const back = await mover.play(moveTo('a'));
  expect(back).toMatchObject({ side: 'a', game: { id, phase: 'lost' } });
  expect(back.revision).toBeGreaterThan(revision);
});

test('anyone can leave or be removed, except the last', async () => {
  const { a, b } = await pairAtTable();
  const mate = await mateOf(a);
  const removal = async (player) => ({ type: 'remove-seat', seat: (await player.look()).seat });
  await b.play(await removal(mate));
  await must(b.act(await removal(b)));
  expect([await codeOf(mate.view()), await codeOf(b.view())]).toEqual(['no-seat', 'no-seat']);
  expect(await codeOf(a.act(await removal(a)))).toBe('last-seat');
});

test('a spectator sees the board and the clues but no face, even at the end', async () => {
  const pair = await pairAtKnownBoard();
  const spectator = await spectatorOf(pair.a);
  await pair.a.play({ type: 'say', to: 'table', text: 'hello' });
  await playScript(pair, 'a:1=3 b3 b11');
  const view = await must(spectator.view());
  expect(view.game).toMatchObject({ phase: 'lost', foundCards: [3], log: [{ clue: { word: 'hint0' } }] });
  expect(JSON.stringify(view)).not.toMatch(/"face"|"key"|intended|hello/);
  expect(await codeOf(spectator.record(view.game.id))).toBe('not-a-player');
  await pair.b.play({ type: 'stop-watchers' });
  expect(await codeOf(spectator.view())).toBe('no-seat');
});

test('a side’s chat stays with that side and that deal; the table’s lasts', async () => {
  const { a, b } = await pairAtTable();
  const mate = await mateOf(a);
  await a.play({ type: 'say', to: 'side', text: ' ours ' });
  await b.play({ type: 'say', to: 'table', text: 'all' });
  const chats = async (player) => player.look().then(({ sideChat, tableChat }) => [texts(sideChat), texts(tableChat)]);
  expect(await chats(mate)).toEqual([['ours'], ['all']]);
  expect(await chats(b)).toEqual([undefined, ['all']]);
  await b.play({ type: 'new-game' });
  expect(await chats(mate)).toEqual([undefined, ['all']]);
});

test('a chat keeps its latest messages, numbered on', async () => {
  const { a } = await pairAtTable();
  const { messagesKept } = TABLE_LIMITS;
  for (let count = 0; count < messagesKept + 2; count++) await a.play({ type: 'say', to: 'table', text: 'again' });
  expect((await a.look()).tableChat.map(({ number }) => number - 3)).toEqual([...Array(messagesKept).keys()]);
  expect(await codeOf(a.act({ type: 'say', to: 'table', text: '  ' }))).toBe('bad-request');
});

test('a quiet table closes its chat during play only, and a side can still confer', async () => {
  const pair = await pairAtKnownBoard();
  const say = (to) => codeOf(pair.a.act({ type: 'say', to, text: 'hm' }));
  await pair.b.play({ type: 'quiet', on: true });
  expect(await say('table')).toBe('ok');
  await playScript(pair, 'a:1');
  expect([await say('table'), await say('side')]).toEqual(['chat-closed', 'ok']);
  await playScript(pair, 'b11');
  expect(await say('table')).toBe('ok');
});

test('pointers are seen by team-mates, for one turn', async () => {
  const pair = await pairAtKnownBoard();
  const mate = await mateOf(pair.b);
  await playScript(pair, 'a:1');
  const { seat } = await mate.play({ type: 'point', cards: [3, 4, 3] });
  expect([(await pair.b.look()).pointers, (await pair.a.look()).pointers]).toEqual([{ [seat]: [3, 4] }, undefined]);
  await playScript(pair, 'b3 b.');
  expect((await pair.b.look()).pointers).toBeUndefined();
});

test('the timer is off by default, restarts with each clue and turn, pauses, and ends nothing', async () => {
  const pair = await pairAtKnownBoard();
  const { a, b, clock } = pair;
  const elapsedAfter = async (seconds) => {
    clock.now += seconds * 1000;
    return (await b.look()).timer.elapsedMs / 1000;
  };
  expect((await b.look()).timer).toBeUndefined();
  await a.play({ type: 'set-timer', seconds: 60 });
  expect(await elapsedAfter(10)).toBe(10);
  await playScript(pair, 'a:1');
  expect(await elapsedAfter(5)).toBe(5);
  await playScript(pair, 'b3');
  await b.play({ type: 'pause-timer', paused: true });
  expect(await elapsedAfter(100)).toBe(5);
  await a.play({ type: 'pause-timer', paused: false });
  expect(await elapsedAfter(1000)).toBe(1005);
  expect((await b.look()).game).toMatchObject({ phase: 'guess', turnsLeft: 9 });

  await b.play({ type: 'pause-timer', paused: true });
  await playScript(pair, 'b.');
  expect(await elapsedAfter(7)).toBe(0);
  expect((await a.play({ type: 'set-timer', seconds: null })).timer).toBeUndefined();
});
