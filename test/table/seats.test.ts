import { describe, expect, test } from 'vitest';
import { Connection, randomId, TableApi } from '../../src/client/index.js';
import { CLUE, lose, must } from '../support/players.js';
import { browserAt } from './browsers.js';
import { codeOf, letIn, pairAtTable, place, progressOf, seatOf, spectatorOf } from './scenes.js';

const ticketOf = async (player, request) => (await must(player.ticket(request))).ticket;
const giveBack = async (by, lost) => letIn(by, { kind: 'reinvite', seat: (await lost.look()).seat });
const DEAL = { type: 'new-game', abandon: true } as const;

describe('a lost answer', () => {
  test.each(['invite', 'recovery', 'pairing'])('to claiming a %s is mended by asking again', async (kind) => {
    const { a, host, table } = await pairAtTable();
    const ticket = await ticketOf(a, kind === 'invite' ? { kind, side: 'a' } : { kind });
    const { jar, lobby, at } = browserAt(host);
    const id = randomId();
    jar.loseNext = true;
    expect(await codeOf(lobby.join(ticket, 'Sam', id))).toBe('offline');
    const { seats } = await a.look();

    const [again, twice] = await Promise.all([1, 2].map(() => must(lobby.join(ticket, 'Sam', id))));
    expect(twice.token).toBe(again.token);
    expect((await at(table).look()).seat).toBe((await seatOf(a.transport, again).look()).seat);
    expect((await a.look()).seats).toEqual(seats);
    if (kind !== 'recovery')
      expect(await codeOf(browserAt(host).lobby.join(ticket, '', randomId()))).toBe('bad-invite');
  });

  test('to making a table leaves one table, with a working invite', async () => {
    const { host } = place();
    const { jar, lobby, at } = browserAt(host);
    const request = { id: randomId(), name: 'Ada' };
    jar.loseNext = true;
    await lobby.create(request);
    const [made, twice] = await Promise.all([1, 2].map(() => must(lobby.create(request))));
    expect(twice).toEqual(made);
    expect(host.rooms.open.size).toBe(1);
    expect((await must(lobby.tables())).tables).toMatchObject([{ table: made.table }]);
    await must(browserAt(host).lobby.join(made.invite));
    expect((await at(made.table).look()).seats).toHaveLength(2);
  });

  test('does not let a removed player back in', async () => {
    const { a, lobby } = await pairAtTable();
    const [ticket, id] = [await ticketOf(a, { kind: 'invite', side: 'a' }), randomId()];
    await a.play({ type: 'remove-seat', seat: (await must(lobby.join(ticket, '', id))).view.seat });
    expect(await codeOf(lobby.join(ticket, '', id))).toBe('bad-invite');
  });
});

describe.each([
  ['before any clue', false],
  ['in mid-game', true],
])('a give-back %s', (_, midGame) => {
  async function scene() {
    const pair = await pairAtTable({ name: 'Ada' });
    await pair.b.play({ type: 'rename', name: 'Sam' });
    const recovery = await ticketOf(pair.a, { kind: 'recovery' });
    if (midGame) await pair.a.play(CLUE);
    return { ...pair, recovery };
  }

  test('replaces devices that stay silent, at the next deal, and tells them', async () => {
    const { a, b, lobby, recovery } = await scene();
    const { face } = (await a.look()).game;
    const back = await giveBack(b, a);
    expect((await back.look()).side).toBe(midGame ? null : 'a');
    expect((await back.look()).game.face).not.toBe(face);
    await b.play(DEAL);
    expect((await back.look()).side).toBe('a');
    expect(await a.view()).toMatchObject({ code: 'no-seat', reason: 'given-back', name: 'Sam' });
    expect(await codeOf(lobby.join(recovery))).toBe('bad-invite');
  });

  test('goes with the player who made it', async () => {
    const { a, b, lobby, recovery } = await scene();
    const intruder = await giveBack(b, a);
    await a.play({ type: 'remove-seat', seat: (await b.look()).seat });
    await a.play(DEAL);
    expect([await codeOf(intruder.view()), await codeOf(lobby.join(recovery))]).toEqual(['no-seat', 'ok']);
    expect(await b.view()).toMatchObject({ reason: 'removed', name: 'Ada' });
  });

  test.each([
    ['acts', (a) => a.play({ type: 'rename', name: 'Here' })],
    ['connects', (a) => a.view('looking')],
  ])('evicts nobody who %s, and can be refused', async (_, showUp) => {
    const { a, b, lobby, recovery } = await scene();
    const intruder = await giveBack(b, a);
    await showUp(a);
    await b.play(DEAL);
    expect((await intruder.look()).side).toBeNull();
    const { giveBack: told } = await a.look();
    expect(told.by).toBe((await b.look()).seat);
    await a.play({ type: 'revoke-device', device: told.device });
    expect([await codeOf(intruder.view()), await codeOf(lobby.join(recovery))]).toEqual(['no-seat', 'ok']);
  });

  test('waits for the word of a player who is connected', async () => {
    const { a, b } = await scene();
    const connection = new Connection(a);
    await expect.poll(() => connection.status).toBe('live');
    const second = await giveBack(b, a);
    connection.close();
    await b.play(DEAL);
    expect((await second.look()).side).toBeNull();
    await a.play({ type: 'accept-device', device: connection.view.giveBack.device });
    await b.play(DEAL);
    expect((await second.look()).game).toEqual((await a.look()).game);
  });

  test.each(['the waiting browser', 'another'])('gives way to the player’s own recovery link in %s', async (where) => {
    const { a, b, host, table, recovery } = await scene();
    const waiting = browserAt(host);
    await must(waiting.lobby.join(await ticketOf(b, { kind: 'reinvite', seat: (await a.look()).seat })));
    const own = where === 'another' ? browserAt(host) : waiting;
    expect(await must(own.lobby.peek(recovery))).toMatchObject({ kind: 'recovery', seated: false });
    await must(own.lobby.join(recovery));
    expect((await own.at(table).look()).side).toBe('a');
    await b.play(DEAL);
    expect([(await own.at(table).look()).side, (await a.look()).side]).toEqual(['a', 'a']);
  });
});

test('someone who joins a side that was held gets a new key at once, or the open one after the end', async () => {
  const pair = await pairAtTable();
  const before = (await pair.b.look()).game;
  const guest = await letIn(pair.a, { kind: 'invite', side: 'b' });
  const { game } = await guest.look();
  expect(game).toMatchObject({ side: 'b', words: before.words });
  expect(game.face).not.toBe(before.face);
  await lose(pair);
  expect((await (await letIn(pair.a, { kind: 'invite', side: 'b' })).look()).game.id).toBe(game.id);
});

test('a browser that is revoked and paired again gets neither its old token nor its spectators’ link back', async () => {
  const { a, host, table, transport } = await pairAtTable();
  const laptop = browserAt(host);
  const old = await must(laptop.lobby.join(await ticketOf(a, { kind: 'pairing' })));
  const spectator = await spectatorOf(laptop.at(table));
  await a.play({ type: 'revoke-device', device: (await must(a.details())).devices[1].id });
  await must(laptop.lobby.join(await ticketOf(a, { kind: 'pairing' })));
  expect((await laptop.at(table).look()).side).toBe('a');
  expect(await new TableApi(transport, table, old.token).view()).toMatchObject({ code: 'no-seat', reason: 'revoked' });
  expect(await codeOf(spectator.view())).toBe('no-seat');
});

test('a browser that leaves one side does not get the other face of the same game', async () => {
  const { host, lobby, transport } = place();
  const made = await must(lobby.create());
  const a = seatOf(transport, made);
  const mate = browserAt(host);
  const { view } = await must(mate.lobby.join(await ticketOf(a, { kind: 'invite', side: 'a' })));
  await a.play(CLUE);
  await mate.at(made.table).play({ type: 'remove-seat', seat: view.seat });
  expect((await must(mate.lobby.join(made.invite))).view.side).toBeNull();
});

test.each(['recovery', 'watch'])('a %s link is replaced only when that is meant', async (kind) => {
  const { a, lobby } = await pairAtTable({ name: 'Ada' });
  const first = await ticketOf(a, { kind, replace: false });
  expect(await codeOf(a.ticket({ kind, replace: false }))).toBe('link-exists');
  expect(await must(lobby.peek(first))).toEqual({ table: a.table, kind, from: 'Ada', seated: false });
  await ticketOf(a, { kind });
  expect(await codeOf(lobby.peek(first))).toBe('bad-invite');
});

describe('how well someone’s clues were understood', () => {
  async function afterOneBadClue() {
    const pair = await pairAtTable({ name: 'Ada' });
    await pair.b.play({ type: 'rename', name: 'Sam' });
    await lose(pair);
    return pair;
  }
  const cluesOf = async (player) => (await progressOf(player)).tally.clues[(await player.look()).side].clues;

  test('follows them to the other side', async () => {
    const { a, b } = await afterOneBadClue();
    await a.play({ type: 'move-seat', seat: (await a.look()).seat, side: 'b' });
    await a.play({ type: 'move-seat', seat: (await b.look()).seat, side: 'a' });
    expect([await cluesOf(a), await cluesOf(b)]).toEqual([1, 0]);
  });

  test.each([
    ['the invited partner’s own export', 'b', {}],
    ['the other’s export, by name', 'a', { name: 'Sam' }],
    ['a file of the first release, by name', 'a', { name: 'Sam', players: undefined }],
  ])('follows them through %s', async (_, exporter, changed) => {
    const pair = await afterOneBadClue();
    const file = { ...(await must(pair[exporter].exportTable())), ...changed };
    const made = await must(pair.lobby.importTable(JSON.stringify(file)));
    const partner = seatOf(pair.transport, await must(pair.lobby.join(made.invite)));
    expect([await cluesOf(seatOf(pair.transport, made)), await cluesOf(partner)]).toEqual([0, 1]);
  });
});
