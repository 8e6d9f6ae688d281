import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { httpTransport, Lobby, type Result, type Transport } from '../../src/client/index.js';
import { cardsOf } from '../../src/core/engine/index.js';
import { CLUE, lose, must, type Pair, seatPair } from '../support/players.js';
import { ServerProcess } from '../support/server-process.js';
import { connect, overNetwork, until } from '../support/wire.js';

let server: ServerProcess;
beforeAll(async () => {
  server = await new ServerProcess(await mkdtemp(join(tmpdir(), 'duet-test-'))).start();
  return async () => {
    await server.stop('SIGKILL');
    rmSync(server.data, { recursive: true });
  };
});

async function outcomes(...sent: Promise<Result<unknown>>[]) {
  return (await Promise.all(sent)).map((result) => (result.ok ? 'ok' : result.code)).sort();
}

/** A one-turn game, with that turn spent on a word that is a bystander on both faces. */
async function inSuddenDeath(transport: Transport) {
  const pair = await seatPair(transport, { rules: { turns: 1 } });
  await pair.a.play(CLUE);
  const [card] = await shared(pair, 'bystander');
  expect((await pair.b.play({ type: 'guess', card })).game.phase).toBe('sudden-death');
  return pair;
}

async function shared({ a, b }: Pair, identity: 'agent' | 'bystander') {
  const onB = await b.open(identity);
  return (await a.open(identity)).filter((card) => onB.includes(card));
}

describe.each([
  ['sockets', () => overNetwork(server)],
  ['HTTP', () => httpTransport(server.origin, null)],
])('over %s', (_name, transport) => {
  test('two opening clues at once give one', async () => {
    const { a, b } = await seatPair(transport());
    const devices = [await connect(a), await connect(b)];
    expect(await outcomes(...devices.map((device) => device.send(CLUE)))).toEqual(['not-clue-time', 'ok']);
    expect((await a.look()).game.log).toHaveLength(1);
  });

  test('two guesses at once in sudden death both count', async () => {
    const pair = await inSuddenDeath(transport());
    const cards = await shared(pair, 'agent');
    const devices = [await connect(pair.a), await connect(pair.b)];
    const sent = devices.map((device, index) => device.send({ type: 'guess', card: cards[index] }));
    expect(await outcomes(...sent)).toEqual(['ok', 'ok']);
    expect((await pair.a.look()).game).toMatchObject({ found: 2, phase: 'sudden-death' });
  });

  test('the same word from both sides in sudden death is found once, and loses nothing', async () => {
    const pair = await inSuddenDeath(transport());
    const [card] = await shared(pair, 'agent');
    const devices = [await connect(pair.a), await connect(pair.b)];
    const sent = devices.map((device) => device.send({ type: 'guess', card }));
    expect(await outcomes(...sent)).toEqual(['already-found', 'ok']);
    expect((await pair.a.look()).game).toMatchObject({ found: 1, phase: 'sudden-death' });
  });

  test('two fatal guesses at once end the game once', async () => {
    const pair = await inSuddenDeath(transport());
    const [[forA], [forB]] = [await pair.b.open('assassin'), await pair.a.open('assassin')];
    const [a, b] = [await connect(pair.a), await connect(pair.b)];
    const sent = [a.send({ type: 'guess', card: forA }), b.send({ type: 'guess', card: forB })];
    expect(await outcomes(...sent)).toEqual(['game-over', 'ok']);
    expect((await must(pair.a.history())).games).toHaveLength(1);
  });

  test('"play again" from both sides deals one game', async () => {
    const pair = await seatPair(transport());
    await lose(pair);
    const devices = [await connect(pair.a), await connect(pair.b)];
    const results = await Promise.all(devices.map((device) => device.send({ type: 'new-game' })));
    const { game } = await pair.a.look();
    expect(results.map((result) => (result.ok ? result.value.game.id : result.code)).sort()).toEqual(
      [game.id, 'stale-game'].sort(),
    );
    await until(() => devices.every(({ view }) => view?.game.id === game.id));
  });

  test('two tabs on one seat make one move, and both show it', async () => {
    const { a, b } = await seatPair(transport());
    await a.play(CLUE);
    const cards = await a.open('agent');
    const tabs = [await connect(b), await connect(b)];
    const sent = tabs.map((tab, index) => tab.send({ type: 'guess', card: cards[index] }));
    expect(await outcomes(...sent)).toEqual(['ok', 'stale-turn']);
    const { game } = await b.look();
    expect(game.found).toBe(1);
    await expect.poll(() => tabs.map(({ view }) => view?.game)).toEqual([game, game]);
  });

  test('a double tap on stop spends one token', async () => {
    const { a, b } = await seatPair(transport());
    await a.play(CLUE);
    await b.play({ type: 'guess', card: (await a.open('agent'))[0] });
    const device = await connect(b);
    expect(await outcomes(device.send({ type: 'stop' }), device.send({ type: 'stop' }))).toEqual(['ok', 'stale-turn']);
    expect((await a.look()).game.turnsLeft).toBe(8);
  });
});

test('one command sent many times at once is stored once, and each copy is answered with the view', async () => {
  const { a } = await seatPair(overNetwork(server));
  const before = await a.look();
  for (const action of [CLUE, { type: 'say', to: 'table', text: 'hello' } as const]) {
    const copies = Array.from({ length: 8 }, () => a.command({ ...action, id: action.type, game: before.game.id }));
    expect(await outcomes(...copies)).toEqual(Array(8).fill('ok'));
  }
  expect(await a.look()).toMatchObject({ revision: before.revision + 2, tableChat: [{ number: 1 }] });
});

test('the two sides may choose the same id', async () => {
  const { a, b } = await seatPair(overNetwork(server));
  const { game } = await must(a.command({ ...CLUE, id: '1', game: (await a.look()).game.id }));
  const [card] = await a.open('agent');
  expect((await must(b.command({ type: 'guess', card, id: '1', game: game.id }))).game.found).toBe(1);
});

test('a move that arrives a turn or a game late is refused, though it would be legal now', async () => {
  const pair = await seatPair(overNetwork(server));
  const { a, b } = pair;
  const { game } = await a.play(CLUE);
  const late = { type: 'guess', card: cardsOf(game.face, 'agent')[0], game: game.id, turn: game.turn } as const;
  await b.play({ type: 'guess', card: (await a.open('bystander'))[0] });
  await b.play(CLUE);
  await a.play({ type: 'guess', card: (await b.open('bystander'))[0] });
  const { revision } = await a.play(CLUE);
  expect(await b.command({ ...late, id: 'late' })).toMatchObject({ code: 'stale-turn' });
  expect((await a.look()).revision).toBe(revision);

  await a.play({ type: 'new-game', abandon: true });
  await a.play(CLUE);
  expect(await b.command({ ...late, id: 'later' })).toMatchObject({ code: 'stale-game' });
  expect((await a.look()).game.log[0].guesses).toEqual([]);
});

test('an invite that several claim at once seats one of them', async () => {
  const lobby = new Lobby(overNetwork(server));
  const { invite = '' } = await must(lobby.create());
  const claims = Array.from({ length: 4 }, () => lobby.join(invite));
  expect(await outcomes(...claims)).toEqual(['bad-invite', 'bad-invite', 'bad-invite', 'ok']);
});
