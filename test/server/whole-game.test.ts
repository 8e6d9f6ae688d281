import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { Connection, httpTransport } from '../../src/client/index.js';
import { CLUE, lose, must, seatPair, win } from '../support/players.js';
import { serve } from '../support/server-process.js';

test('a pair wins, deals again and loses, across a restart of the server', async () => {
  const server = await serve();
  const pair = await seatPair(httpTransport(server.origin, WebSocket));
  const live = new Connection(pair.b);
  expect(await win(pair)).toMatchObject({ found: 15, score: 23, grade: 'excellent' });
  await expect.poll(() => [live.status, live.view?.game.phase]).toEqual(['live', 'won']);

  await pair.a.play({ type: 'new-game' });
  await expect.poll(() => live.view?.game.phase).toBe('clue');
  expect(await server.stop()).toBe(0);
  const sent = live.send(CLUE);
  await server.start();
  expect((await must(sent)).game.log).toHaveLength(1);
  live.close();

  await pair.a.play({ type: 'new-game', abandon: true });
  expect((await lose(pair)).lostBy).toBe('assassin');
  const { games } = await must(pair.a.history());
  expect(games.map(({ outcome }) => outcome)).toEqual(['lost', 'abandoned', 'won']);
});
