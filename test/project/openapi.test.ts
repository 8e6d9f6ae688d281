import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { describeApi } from '../../scripts/describe-api.js';
import { httpTransport, Lobby, TableApi, type Transport } from '../../src/client/index.js';
import { ROUTES } from '../../src/protocol/routes.js';
import * as replies from '../../src/protocol/schemas/replies.js';
import { EVERY_ACTION } from '../support/every-action.js';
import { CLUE, lose, must, seatPair, win } from '../support/players.js';
import { mockPushService } from '../support/push-service.js';
import { serve } from '../support/server-process.js';
import { call } from '../support/wire.js';

const description = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(description, 'api');

function errorsIn(value: unknown, { content }) {
  const validate = ajv.getSchema(`api${content['application/json'].schema.$ref}`);
  return validate(value) ? [] : validate.errors;
}

function operationFor(method: string, address: string) {
  const { path } = ROUTES.find(
    (each) => each.method === method && new RegExp(`^${each.path.replace(/:\w+/g, '[^/]+')}(\\?|$)`).test(address),
  );
  return { key: `${method} ${path}`, ...description.paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()] };
}

test('docs/openapi.json is current (else run `npm run openapi`)', () => {
  expect(description).toEqual(describeApi());
});

test('real requests and answers of every call fit the description', async () => {
  const pushService = await mockPushService();
  const { origin } = await serve(['--push-hosts', pushService.origin]);
  const exchanges = [];
  const transport: Transport = {
    async request(request) {
      const answer = await httpTransport(origin).request(request);
      exchanges.push({ request, answer });
      return answer;
    },
  };
  const lobby = new Lobby(transport);
  await must(lobby.info());
  await must(lobby.create({ computer: true, settings: { computerStyle: 'bold' } }));
  await must(lobby.create({ words: Array.from({ length: 25 }, (_, index) => `word${index}`), rules: { turns: 10 } }));

  const pair = await seatPair(transport, { name: 'North', mode: { kind: 'daily' } });
  const { a, b, table } = pair;
  const { ticket } = await must(a.ticket({ kind: 'watch' }));
  await must(a.saveList({ name: 'Ours', language: 'en', words: ['one', 'two'] }));
  await must(a.list('Ours'));
  const { id } = await win(pair);
  await a.play({ type: 'new-game', mode: { kind: 'mission', city: 'Prague' } });
  await lose(pair);
  await a.play({ type: 'new-game', settings: { rules: { hideOldClues: true } } });
  await a.play({ type: 'say', to: 'side', text: 'hello' });
  const [word] = (await a.look()).game.words;
  expect(await a.act({ ...CLUE, word })).toMatchObject({ code: 'illegal-clue', words: [word] });
  await a.play(CLUE);
  await b.play({ type: 'guess', card: (await a.open('bystander'))[0] });
  for (const action of EVERY_ACTION.filter(({ type }) => type !== 'stop-watchers')) await b.act(action);

  expect(await must(new TableApi(transport, table, ticket).view('looking'))).toMatchObject({ side: null });
  await a.play({ type: 'star', of: id, clueTurn: 1, on: true });
  await must(lobby.peek(ticket));
  await must(a.days(new Date().toISOString().slice(0, 7)));
  await must(a.restore());
  await must(a.details());
  await must(a.history(9));
  await must(a.record(id));
  await must(a.suggestion(id, 1));
  await must(lobby.importTable(JSON.stringify(await must(a.exportTable()))));
  expect(await b.play({ type: 'remove-seat', seat: (await b.look()).seat })).toEqual({});
  await must(a.deleteTable());

  // Only a browser has a list of tables.
  const [cookie] = (await call(origin, 'POST', '/api/tables')).headers['set-cookie'];
  const listed = await call(origin, 'GET', '/api/tables', { headers: { cookie: cookie.split(';')[0] } });
  expect(listed.body.tables).toHaveLength(1);
  exchanges.push({ request: { method: 'GET', path: '/api/tables' }, answer: listed });
  const { endpoint, keys } = pushService.subscription('new');
  const renewal = { method: 'POST', path: '/api/subscription', body: JSON.stringify({ endpoint, keys }) };
  const renewed = await call(origin, 'POST', renewal.path, {
    headers: { origin, cookie: cookie.split(';')[0] },
    body: { endpoint, keys },
  });
  exchanges.push({ request: renewal, answer: renewed });

  const answered = new Set();
  for (const { request, answer } of exchanges) {
    const { key, requestBody, responses } = operationFor(request.method, request.path);
    if (request.body) expect(errorsIn(JSON.parse(request.body), requestBody), key).toEqual([]);
    expect(errorsIn(answer.body, responses[answer.status] ?? responses.default), key).toEqual([]);
    if (answer.status !== 200) continue;
    // The description allows unknown fields. Parsing drops them, which shows any that it does not mention.
    expect({ ...replies }[ROUTES.find((route) => route.key === key).reply].parse(answer.body), key).toEqual(
      answer.body,
    );
    answered.add(key);
  }
  expect([...answered].sort()).toEqual(ROUTES.map(({ key }) => key).sort());
});

test.each([
  [{ word: 'x'.repeat(40) }, true],
  [{ word: 'x'.repeat(41) }, false],
  [{ count: 10 }, false],
  [{ game: undefined }, false],
  [{ colour: 'red' }, false],
])('the description judges a clue with %j as the server does', (change, valid) => {
  const command = JSON.parse(JSON.stringify({ ...CLUE, id: '1', game: 'g', ...change }));
  const { requestBody } = operationFor('POST', '/api/tables/t/commands');
  const { input } = ROUTES.find(({ path }) => path.endsWith('/commands'));
  expect([errorsIn(command, requestBody).length === 0, input.safeParse(command).success]).toEqual([valid, valid]);
});
