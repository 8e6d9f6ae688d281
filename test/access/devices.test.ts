import { expect, test } from 'vitest';
import { Lobby } from '../../src/client/index.js';
import type { TicketRequest } from '../../src/core/table/index.js';
import { embeddedServer } from '../support/embedded-server.js';
import { CLUE, must, Player, seatPair } from '../support/players.js';
import { call, openSocket } from '../support/wire.js';

const NO_SEAT = { code: 'no-seat' };
const BAD_INVITE = { code: 'bad-invite' };
const ticketFrom = async (player: Player, request: TicketRequest) => (await must(player.ticket(request))).ticket;

async function inMidGame() {
  const { origin, transport, clock } = await embeddedServer();
  const lobby = new Lobby(transport);
  const pair = await seatPair(transport);
  await pair.a.play(CLUE);
  const enter = async (ticket: string) => new Player(transport, pair.table, (await must(lobby.join(ticket))).token);
  return { ...pair, origin, clock, lobby, enter };
}

test('an invite seats one player, and a third who opens it gets nothing', async () => {
  const { origin, transport } = await embeddedServer();
  const lobby = new Lobby(transport);
  const { table, token, invite } = await must(lobby.create());
  const spare = await ticketFrom(new Player(transport, table, token), { kind: 'invite', side: 'b' });
  await must(lobby.join(`${origin}/#${invite}`));
  for (const ticket of [`${invite}`, spare, table, `${table}.${'0'.repeat(28)}`]) {
    expect(await lobby.join(ticket)).toEqual({ ok: false, ...BAD_INVITE, message: expect.any(String) });
  }
});

test('a recovery link adds a device to the seat, tells everyone, and dies when it is renewed', async () => {
  const { origin, a, b, lobby, enter } = await inMidGame();
  const partner = await openSocket(origin, b);
  const old = await ticketFrom(a, { kind: 'recovery' });
  const second = await enter(old);
  expect(await second.look()).toEqual(await a.look());
  await expect.poll(() => partner.views.at(-1)?.seats[0].arrivals).toBe(2);

  const renewed = await ticketFrom(second, { kind: 'recovery' });
  expect(await lobby.join(old)).toMatchObject(BAD_INVITE);
  expect((await (await enter(renewed)).look()).side).toBe('a');
});

test('a player lists their own devices and revokes one, with all that it could come back by', async () => {
  const { origin, table, a, b, lobby } = await inMidGame();
  const headers = { 'user-agent': 'Mozilla/5.0 (iPhone) Version/17.0 Mobile Safari/604.1' };
  const invite = await ticketFrom(a, { kind: 'recovery' });
  const { token } = (await call(origin, 'POST', '/api/join', { headers, body: { invite } })).body;
  const phone = new Player(a.transport, table, token);
  const socket = await openSocket(origin, phone);
  const waysBack = [
    invite,
    await ticketFrom(phone, { kind: 'pairing' }),
    await ticketFrom(phone, { kind: 'invite', side: 'a' }),
  ];

  const { devices } = await must(a.details());
  expect(devices).toMatchObject([{ current: true }, { current: false, label: 'Safari, iPhone' }]);
  expect((await must(b.details())).devices).toHaveLength(1);
  expect(await b.act({ type: 'revoke-device', device: devices[1].id })).toMatchObject({ code: 'unknown-seat' });

  await a.play({ type: 'revoke-device', device: devices[1].id });
  await socket.closed;
  expect(await phone.view()).toMatchObject(NO_SEAT);
  for (const ticket of waysBack) expect(await lobby.join(ticket)).toMatchObject(BAD_INVITE);
  expect(await a.act({ type: 'revoke-device', device: devices[0].id })).toMatchObject({ code: 'last-seat' });
});

test('a pairing code works once, however it is typed, for ten minutes', async () => {
  const { b, clock, lobby, enter } = await inMidGame();
  const code = await ticketFrom(b, { kind: 'pairing' });
  clock.now += 599_999;
  const typed = ` ${code.slice(0, 4)}-${code.slice(4)} `.toUpperCase().replaceAll('0', 'O').replaceAll('1', 'l');
  expect((await (await enter(typed)).look()).game.face).toBe((await b.look()).game.face);
  expect(await lobby.join(code)).toMatchObject(BAD_INVITE);

  const late = await ticketFrom(b, { kind: 'pairing' });
  clock.now += 600_000;
  expect(await lobby.join(late)).toMatchObject(BAD_INVITE);
});

test('a re-invite takes effect with the next deal, and then shuts out what was lost', async () => {
  const { origin, a, b, lobby, enter } = await inMidGame();
  const { seat, game } = await b.look();
  const lostTickets = [
    await ticketFrom(b, { kind: 'recovery' }),
    await ticketFrom(b, { kind: 'pairing' }),
    await ticketFrom(b, { kind: 'invite', side: 'b' }),
  ];
  const found = await enter(await ticketFrom(a, { kind: 'reinvite', seat }));
  const socket = await openSocket(origin, found);
  expect(socket.views[0]).toMatchObject({ side: null, seat });
  expect((await b.look()).seats[1]).toMatchObject({ waiting: true, arrivals: 2 });

  await a.play({ type: 'new-game', abandon: true });
  await expect.poll(() => socket.views.at(-1)).toMatchObject({ side: 'b', seat });
  expect(JSON.stringify(socket.frames)).not.toContain(game.face);
  expect(await b.view()).toMatchObject(NO_SEAT);
  for (const ticket of lostTickets) expect(await lobby.join(ticket)).toMatchObject(BAD_INVITE);
});

test('a player who lost nothing can throw out a device that was re-invited to their seat', async () => {
  const { a, b, enter } = await inMidGame();
  const intruder = await enter(await ticketFrom(a, { kind: 'reinvite', seat: (await b.look()).seat }));
  await b.play({ type: 'revoke-device', device: (await must(b.details())).devices[1].id });
  await a.play({ type: 'new-game', abandon: true });
  expect([await intruder.view(), await b.view()]).toMatchObject([NO_SEAT, { ok: true }]);
});

test('neither changing sides nor replacing the partner shows the other face of a running game', async () => {
  const { a, b, enter } = await inMidGame();
  expect(await a.act({ type: 'move-seat', seat: (await a.look()).seat, side: 'b' })).toMatchObject({
    code: 'game-under-way',
  });
  await a.play({ type: 'remove-seat', seat: (await b.look()).seat });
  const own = await enter(await ticketFrom(a, { kind: 'invite', side: 'b' }));
  expect(JSON.stringify(await own.look())).not.toMatch(/[GX.]{25}/);
});

test('a team-mate shares the face and the chat, and the other side hears nothing of it', async () => {
  const { origin, a, b, enter } = await inMidGame();
  const mate = await enter(await ticketFrom(a, { kind: 'invite', side: 'a' }));
  const other = await openSocket(origin, b);
  await mate.play({ type: 'say', to: 'side', text: 'between us' });
  await mate.play({ type: 'point', cards: [3] });
  expect(await a.look()).toMatchObject({ game: (await mate.look()).game, sideChat: [{ text: 'between us' }] });

  await other.ask({ type: 'ping' });
  expect(other.views).toEqual([await b.look()]);
});
