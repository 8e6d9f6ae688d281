import { expect, test } from 'vitest';
import { Lobby } from '../../src/client/index.js';
import { embeddedServer } from '../support/embedded-server.js';
import { CLUE, must, Player, seatPair } from '../support/players.js';
import { call, connect, openSocket, outcome } from '../support/wire.js';

test('a malformed, out-of-turn or stale command gets its code by HTTP and by socket, and nobody is told', async () => {
  const { origin, transport } = await embeddedServer();
  const { table, a, b } = await seatPair(transport);
  const { game } = await a.play(CLUE);
  const [socket, partner] = [await openSocket(origin, a), await openSocket(origin, b)];
  const refused = [
    [{ type: 'guess', card: 0 }, '409 not-guessing'],
    [{ type: 'stop' }, '409 not-guessing'],
    [CLUE, '409 not-clue-time'],
    [{ type: 'new-game' }, '409 game-under-way'],
    [{ type: 'penalty', game: 'zzzzzzzzzzzz' }, '409 stale-game'],
    [{ type: 'penalty', turn: 2 }, '409 stale-turn'],
    [{ type: 'penalty', game: undefined }, '400 bad-request'],
    [{ type: 'penalty', side: 'b' }, '400 bad-request'],
    [{ type: 'guess', card: 25 }, '400 bad-request'],
    [{ type: 'guess', card: '1' }, '400 bad-request'],
    [{ type: 'win' }, '400 bad-request'],
  ] as const;
  for (const [action, expected] of refused) {
    const body = { id: '1', game: game.id, ...action };
    const reply = await call(origin, 'POST', `/api/tables/${table}/commands`, { token: a.token, body });
    expect(outcome(reply), JSON.stringify(action)).toBe(expected);
    expect(await socket.ask(body)).toEqual({ type: 'refused', id: '1', ...reply.body });
  }
  await partner.ask({ type: 'ping' });
  expect(partner.views).toEqual([await b.look()]);
  // A refusal does not use its id up.
  expect((await must(a.command({ id: '1', game: game.id, type: 'penalty' }))).game.turnsLeft).toBe(8);
});

test('a visible word is refused as a clue, with the reason, until it is covered', async () => {
  const { transport } = await embeddedServer();
  const words = `apple bridge cloud drum eagle forest glove honey island jungle kettle lemon mirror needle ocean piano
    queen river saddle tiger uncle violin wagon yacht zebra`.split(/\s+/);
  const { a, b } = await seatPair(transport, { words });
  const before = await b.look();
  const [card] = await a.open('agent');
  const clue = { ...CLUE, word: ` ${before.game.words[card].toLowerCase()} ` };
  expect(await a.act(clue)).toMatchObject({ code: 'illegal-clue', words: [before.game.words[card]] });
  expect(await b.look()).toEqual(before);

  await a.play(CLUE);
  await b.play({ type: 'guess', card });
  await b.play({ type: 'stop' });
  expect((await b.play(clue)).game.phase).toBe('guess');
});

test('both devices count one token for a turn that ends on a bystander, and one for a stop', async () => {
  const { transport } = await embeddedServer();
  const { a, b } = await seatPair(transport);
  const devices = [await connect(a), await connect(b)];
  const banks = () => devices.map(({ view }) => view?.game.turnsLeft);
  await a.play(CLUE);
  await b.play({ type: 'guess', card: (await a.open('agent'))[0] });
  await b.play({ type: 'guess', card: (await a.open('bystander'))[0] });
  await expect.poll(banks).toEqual([8, 8]);
  await b.play(CLUE);
  await a.play({ type: 'guess', card: (await b.open('agent'))[0] });
  await a.play({ type: 'stop' });
  await expect.poll(banks).toEqual([7, 7]);
});

test('25 words make exactly that board, and 24 are one too few', async () => {
  const { transport } = await embeddedServer();
  const lobby = new Lobby(transport);
  const words = Array.from({ length: 25 }, (_, index) => `ice cream ${index}`);
  expect(await lobby.create({ words: words.slice(1) })).toMatchObject({ code: 'too-few-words', count: 1 });
  const { table, token } = await must(lobby.create({ words }));
  expect([...(await new Player(transport, table, token).look()).game.words].sort()).toEqual(words.sort());
});
