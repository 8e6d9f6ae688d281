import { expect, test } from 'vitest';
import { WRONG_DOOR_CODES } from '../../src/apps/server/quotas.js';
import { Lobby } from '../../src/client/index.js';
import { embeddedServer } from '../support/embedded-server.js';
import { lose, must, seatPair } from '../support/players.js';
import { call, outcome } from '../support/wire.js';
import { codeOf, madeUpWords } from '../table/scenes.js';

test('the door code is needed to make or import a table, and for nothing else', async () => {
  const { transport } = await embeddedServer({ doorCode: 'sesame' });
  const lobby = new Lobby(transport);
  expect((await must(lobby.info())).doorCode).toBe(true);
  const pair = await seatPair(transport, { doorCode: 'Sesame ' });
  await lose(pair);
  await must(pair.b.saveList({ name: 'Ours', language: 'en', words: ['one'] }));
  const file = await must(pair.b.exportTable());
  const answers = (doorCode?: string) =>
    Promise.all([lobby.create({ doorCode }), lobby.importTable(JSON.stringify({ ...file, doorCode }))].map(codeOf));
  for (const wrong of [undefined, '', 'sesam', 'sesame2'])
    expect(await answers(wrong)).toEqual(['door-code', 'door-code']);
  expect(await answers('sesame')).toEqual(['ok', 'ok']);
});

test('a server without one asks for none, and ignores one that is sent', async () => {
  const lobby = new Lobby((await embeddedServer()).transport);
  expect(await must(lobby.info())).not.toHaveProperty('doorCode');
  await must(lobby.create({ doorCode: 'left over' }));
});

test('only wrong codes are counted, and after too many even the right one has to wait', async () => {
  const { origin } = await embeddedServer({ doorCode: 'sesame', rateLimit: false });
  const knock = (doorCode?: string) => call(origin, 'POST', '/api/tables', { body: { doorCode } });
  for (let round = 0; round < WRONG_DOOR_CODES.tries; round++) {
    const replies = [await knock(), await knock('sesame'), await knock('wrong')];
    expect(replies.map(outcome)).toEqual(['403 door-code', '200 ok', '403 door-code']);
  }
  const { body, headers } = await knock('sesame');
  expect(body).toMatchObject({ code: 'rate-limited', count: Number(headers['retry-after']) });
});

test('past --max-data, tables, lists and imports are refused, games go on, and a deletion makes room', async () => {
  const maxData = 500_000;
  const { origin, transport } = await embeddedServer({ maxData });
  const lobby = new Lobby(transport);
  const [pair, hoarder] = [await seatPair(transport), await seatPair(transport)];
  const file = JSON.stringify(await must(pair.a.exportTable()));
  const save = (name: number) =>
    codeOf(hoarder.a.saveList({ name: `${name}`, language: 'en', words: madeUpWords(5000) }));
  let saved = 0;
  while ((await save(saved)) === 'ok') saved++;
  expect([saved > 3, await save(saved)]).toEqual([true, 'server-full']);
  while ((await codeOf(lobby.create())) === 'ok');
  expect([await codeOf(lobby.create()), await codeOf(lobby.importTable(file))]).toEqual(['server-full', 'server-full']);
  await lose(pair);
  await pair.a.play({ type: 'new-game' });

  const { text } = await call(origin, 'GET', '/metrics');
  expect(text).toContain(`\nduet_data_limit_bytes ${maxData}\n`);
  expect(Number(/^duet_data_bytes (\d+)/m.exec(text)?.[1]) / maxData).toBeCloseTo(1, 1);
  for (let name = 0; name < saved; name++) await hoarder.a.play({ type: 'delete-list', name: `${name}` });
  await must(lobby.importTable(file));
});
