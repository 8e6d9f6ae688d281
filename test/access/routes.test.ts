import { describe, expect, test } from 'vitest';
import { Lobby, TableApi } from '../../src/client/index.js';
import { ROUTES } from '../../src/protocol/routes.js';
import { embeddedServer } from '../support/embedded-server.js';
import { EVERY_ACTION } from '../support/every-action.js';
import { CLUE, lose, must, seatPair } from '../support/players.js';
import { call, openSocket, outcome, socketOutcome } from '../support/wire.js';

const TABLE_ROUTES = ROUTES.filter(({ path }) => path.includes(':table'));
const RESTORE = 'POST /api/tables/:table/restore';
const VIEW = 'GET /api/tables/:table';

/** A table with a finished game and one under way, and a good request for each of its calls. */
async function scene() {
  const { origin, transport } = await embeddedServer();
  const lobby = new Lobby(transport);
  const pair = await seatPair(transport);
  const finished = (await lose(pair)).id;
  await pair.a.play({ type: 'new-game' });
  await pair.a.play({ type: 'say', to: 'side', text: 'for our side' });
  const { game } = await pair.a.play({ ...CLUE, intended: [7] });
  const bodies: Record<string, object> = {
    commands: { id: '1', type: 'rename', name: 'South' },
    tickets: { kind: 'recovery' },
    lists: { name: 'Ours', words: ['one'] },
  };
  const commands = EVERY_ACTION.map((action) => ({ ...action, id: action.type, game: game.id }));

  async function everyCall(extras: { token?: string; headers?: Record<string, string> }, table = pair.table) {
    const answers: Record<string, string> = {};
    for (const { method, path } of TABLE_ROUTES) {
      const address = `${path.replace(':table', table).replace(':game', finished)}?turn=99&name=Ours&month=2030-01&present=looking`;
      const body = method === 'GET' ? undefined : bodies[path.split('/').at(-1) ?? ''];
      answers[`${method} ${path}`] = outcome(await call(origin, method, address, { ...extras, body }));
    }
    return answers;
  }
  const ticket = async (request: Parameters<TableApi['ticket']>[0]) => (await must(pair.a.ticket(request))).ticket;
  const revision = async () => (await pair.b.look()).revision;
  return { ...pair, origin, transport, lobby, commands, everyCall, ticket, revision, finished };
}

type Scene = Awaited<ReturnType<typeof scene>>;

function allAre(answer: string) {
  return Object.fromEntries(TABLE_ROUTES.map(({ method, path }) => [`${method} ${path}`, answer]));
}

test('the calls that name no table are those that need no seat', () => {
  expect(ROUTES.filter((each) => !TABLE_ROUTES.includes(each)).map(({ method, path }) => `${method} ${path}`)).toEqual([
    'GET /api/server',
    'GET /api/tables',
    'POST /api/tables',
    'POST /api/import',
    'POST /api/peek',
    'POST /api/join',
    'POST /api/subscription',
  ]);
});

test('a player gets through every call', async () => {
  const { b, everyCall } = await scene();
  expect(await everyCall({ token: b.token })).toEqual({
    ...allAre('200 ok'),
    'GET /api/tables/:table/games/:game/suggestion': '404 not-found',
  });
});

const STRANGERS: Record<string, (scene: Scene) => Promise<{ token?: string; headers?: Record<string, string> }>> = {
  'no seat': async () => ({}),
  'a made-up token': async () => ({ token: 'nobody' }),
  'another table’s token': async ({ lobby }) => ({ token: (await must(lobby.create())).token }),
  'another table’s cookie': async ({ origin }) => {
    const { headers } = await call(origin, 'POST', '/api/tables', { headers: { origin } });
    return { headers: { cookie: headers['set-cookie']?.[0].split(';')[0] ?? '' } };
  },
  'an unclaimed invite as a token': async ({ ticket }) => ({ token: await ticket({ kind: 'invite', side: 'a' }) }),
  'a recovery link as a token': async ({ ticket }) => ({ token: await ticket({ kind: 'recovery' }) }),
  'a spectators’ link that was stopped': async ({ a, ticket }) => {
    const token = await ticket({ kind: 'watch' });
    await a.play({ type: 'stop-watchers' });
    return { token };
  },
  'a seat that was removed': async ({ a, lobby, ticket }) => {
    const { token } = await must(lobby.join(await ticket({ kind: 'invite', side: 'a' })));
    await a.play({ type: 'remove-seat', seat: (await a.look()).seats[2].id });
    return { token };
  },
};

test.each(Object.keys(STRANGERS))('%s opens no call, command or socket, as if there were no table', async (name) => {
  const table = await scene();
  const extras = await STRANGERS[name](table);
  const before = await table.revision();

  expect(await table.everyCall(extras)).toEqual(allAre('401 no-seat'));
  expect(await table.everyCall(extras, 'zzzzzzzzzzzz')).toEqual(allAre('401 no-seat'));
  expect(await socketOutcome(table.origin, table.table, extras)).toBe('401 no-seat');
  for (const body of table.commands) {
    const reply = await call(table.origin, 'POST', `/api/tables/${table.table}/commands`, { ...extras, body });
    expect(outcome(reply), body.type).toBe('401 no-seat');
  }
  expect(await table.revision()).toBe(before);
});

const ONLOOKERS: Record<string, (scene: Scene) => Promise<string>> = {
  'a spectator': ({ ticket }) => ticket({ kind: 'watch' }),
  'a re-invited device': async ({ b, lobby, ticket }) =>
    (await must(lobby.join(await ticket({ kind: 'reinvite', seat: (await b.look()).seat })))).token,
  'a newcomer invited by the other side': async ({ lobby, ticket }) =>
    (await must(lobby.join(await ticket({ kind: 'invite', side: 'b' })))).token,
};

describe.each(Object.keys(ONLOOKERS))('%s', (name) => {
  test('gets the view and no other call, and has every command refused', async () => {
    const table = await scene();
    const token = await ONLOOKERS[name](table);
    const before = await table.revision();
    expect(await table.everyCall({ token })).toEqual({
      ...allAre('403 not-a-player'),
      [VIEW]: '200 ok',
      [RESTORE]: '401 no-seat',
    });

    const socket = await openSocket(table.origin, { table: table.table, token });
    for (const command of table.commands) {
      expect(await socket.ask(command)).toMatchObject({ type: 'refused', id: command.id, code: 'not-a-player' });
      expect(await new TableApi(table.transport, table.table, token).command(command)).toMatchObject({
        code: 'not-a-player',
      });
    }
    socket.socket.send(JSON.stringify({ type: 'attention', looking: false }));
    expect(await socket.ask({ type: 'ping' })).toEqual({ type: 'pong' });
    expect(await table.revision()).toBe(before);
  });

  test('sees the board and the clue, but no face, chat or intended word, even at the end', async () => {
    const table = await scene();
    const socket = await openSocket(table.origin, { table: table.table, token: await ONLOOKERS[name](table) });
    await table.b.play({ type: 'guess', card: (await table.a.open('assassin'))[0] });
    await expect.poll(() => socket.views.at(-1)?.game.phase).toBe('lost');
    expect(socket.views[0]).toMatchObject({ side: null, game: { log: [{ clue: { word: CLUE.word } }] } });
    expect(JSON.stringify(socket.frames)).not.toMatch(/[GX.]{25}|for our side|intended/);
  });
});

test('a game’s record is not served while it is played, nor through another table', async () => {
  const { a, transport, finished } = await scene();
  const { game } = await a.look();
  expect(await a.record(game.id)).toMatchObject({ code: 'game-under-way' });
  expect(await a.suggestion(game.id, 1)).toMatchObject({ code: 'game-under-way' });
  expect((await must(a.exportTable())).games).toHaveLength(1);
  expect(await (await seatPair(transport)).a.record(finished)).toMatchObject({ code: 'not-found' });
});

test('an open socket is closed when its way in is taken away, and hears nothing more', async () => {
  const { origin, table, a, b, ticket } = await scene();
  const spectator = await openSocket(origin, { table, token: await ticket({ kind: 'watch' }) });
  const partner = await openSocket(origin, b);
  await ticket({ kind: 'watch' });
  await a.play({ type: 'remove-seat', seat: (await b.look()).seat });
  await a.play({ type: 'rename', name: 'North' });
  for (const socket of [spectator, partner]) {
    await socket.closed;
    expect(socket.frames.at(-1)).toMatchObject({ type: 'closed', code: 'no-seat' });
    expect(JSON.stringify(socket.frames)).not.toContain('North');
  }
});
