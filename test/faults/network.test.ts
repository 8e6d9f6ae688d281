import { expect, test } from 'vitest';
import { httpTransport } from '../../src/client/index.js';
import { CLUE, must, Player, seatPair } from '../support/players.js';
import { relayTo } from '../support/relay.js';
import { serve } from '../support/server-process.js';
import { connect, overNetwork, until } from '../support/wire.js';

/** Seats are taken directly, so that the relay carries only what the devices send. */
async function pairBehindRelay() {
  const server = await serve();
  const relay = await relayTo(server.port);
  const pair = await seatPair(httpTransport(server.origin, null));
  const through = ({ token }: Player) => connect(new Player(overNetwork(relay), pair.table, token));
  return { ...pair, relay, through };
}

test('a socket that stays open but goes silent is replaced after a probe', async () => {
  const { a, b, relay, through } = await pairBehindRelay();
  const device = await through(b);
  await until(() => device.status === 'live');
  relay.silence();
  await a.play(CLUE);
  expect([device.status, device.view?.game.phase]).toEqual(['live', 'clue']);

  device.probe();
  await expect.poll(() => [device.status, device.view?.game.phase]).toEqual(['live', 'guess']);
});

test('with sockets blocked, a game is played over HTTP and each sees the other as connected', async () => {
  const { a, b, relay, through } = await pairBehindRelay();
  relay.blocksSockets = true;
  const [giver, guesser] = [await through(a), await through(b)];
  await must(giver.send(CLUE));
  await until(() => guesser.view?.game.phase === 'guess');
  for (const card of (await a.open('agent')).slice(0, 2)) await must(guesser.send({ type: 'guess', card }));
  await must(guesser.send({ type: 'guess', card: (await a.open('assassin'))[0] }));

  await expect
    .poll(() => giver)
    .toMatchObject({
      status: 'polling',
      view: { game: { phase: 'lost', found: 2 }, seats: [{ online: true }, { online: true }] },
    });
});

test('after both connections are cut in mid-turn and one tab reloads, seats and keys are the same', async () => {
  const { a, b, relay, through } = await pairBehindRelay();
  const [giver, guesser] = [await through(a), await through(b)];
  await must(giver.send(CLUE));
  await until(() => guesser.view?.game.phase === 'guess');
  const before = giver.view;

  relay.cut();
  const sent = guesser.send({ type: 'guess', card: (await a.open('agent'))[0] });
  giver.close();
  const reloaded = await through(a);
  expect((await must(sent)).game.found).toBe(1);
  await expect.poll(() => reloaded.view?.game.found).toBe(1);
  expect(reloaded.view).toMatchObject({ seat: before?.seat, game: { face: (await a.look()).game.face } });
});
