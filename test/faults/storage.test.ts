import { execFileSync, spawnSync } from 'node:child_process';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { databaseFile } from '../../src/apps/files/data-folder.js';
import { Lobby } from '../../src/client/index.js';
import { CLUE, must, Player, seatPair, win } from '../support/players.js';
import { type ServerProcess, serve } from '../support/server-process.js';
import { call, connect, outcome, overNetwork, socketOutcome } from '../support/wire.js';

function openDatabase({ data }: ServerProcess) {
  const database = new DatabaseSync(databaseFile(data), { timeout: 20_000 });
  onTestFinished(() => void (database.isOpen && database.close()));
  return database;
}

async function refusesUntilMended(server: ServerProcess, spoil: () => void, mend: () => void) {
  const pair = await seatPair(overNetwork(server));
  const { game } = await pair.a.play(CLUE);
  const guess = { type: 'guess', card: (await pair.a.open('agent'))[0] } as const;
  const device = await connect(pair.b);
  const refusal = { code: 'storage-unavailable', message: expect.stringContaining('disk is full') };

  const health = async () => (await call(server.origin, 'GET', '/healthz')).status;
  expect(await health()).toBe(200);

  spoil();
  expect(await device.send(guess)).toMatchObject(refusal);
  const command = { ...guess, id: 'again', game: game.id };
  const path = `/api/tables/${pair.table}/commands`;
  expect(await call(server.origin, 'POST', path, { token: pair.b.token, body: command })).toMatchObject({
    status: 503,
    body: refusal,
  });
  expect(await new Lobby(pair.a.transport).create()).toMatchObject(refusal);
  expect([(await pair.a.look()).game, device.view?.game.found]).toEqual([game, 0]);

  expect(await health()).toBe(503);

  mend();
  expect(await health()).toBe(200);
  expect((await must(pair.b.command(command))).game.found).toBe(1);
  await expect.poll(() => device.view?.game.found).toBe(1);
  await pair.b.play({ type: 'stop' });
  await server.stop('SIGKILL');
  await server.start();
  expect((await win(pair)).found).toBe(15);
}

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

test.runIf(hasPrlimit)('a disk that takes no more refuses the move, and play goes on when there is room', async () => {
  const server = await serve();
  const limitFiles = (bytes: string) => () =>
    execFileSync('prlimit', [`--pid=${server.child?.pid}`, `--fsize=${bytes}:`]);
  await refusesUntilMended(server, limitFiles('1'), limitFiles('unlimited'));
});

test('a locked database refuses the move, and play goes on when it is let go', async () => {
  const server = await serve();
  const other = openDatabase(server);
  const lock = () => other.exec('BEGIN IMMEDIATE');
  await refusesUntilMended(server, lock, () => other.close());
});

const LAST_COMMIT = 'WHERE table_id = ?1 AND version = (SELECT max(version) FROM commits WHERE table_id = ?1)';
const DAMAGE = {
  'a row cut short': 'UPDATE tables SET state = substr(state, 1, 100) WHERE id = ?1',
  'a row of null': "UPDATE tables SET state = 'null' WHERE id = ?1",
  'a row without seats': "UPDATE tables SET state = json_remove(state, '$.seats') WHERE id = ?1",
  'a seat without devices': "UPDATE tables SET state = json_remove(state, '$.seats[1].devices') WHERE id = ?1",
  'a row without progress': "UPDATE tables SET state = json_remove(state, '$.progress') WHERE id = ?1",
  'another table’s id': "UPDATE tables SET state = json_set(state, '$.id', 'someotherone') WHERE id = ?1",
  'a later format': "UPDATE tables SET state = json_set(state, '$.format', 2) WHERE id = ?1",
  'a lost deal': 'DELETE FROM commits WHERE table_id = ?1 AND version = 1',
  'a deal without a key': "UPDATE commits SET events = json_remove(events, '$[0].deal.key') WHERE table_id = ?1",
  'events that are not JSON': `UPDATE commits SET events = '[{' ${LAST_COMMIT}`,
  'an unknown event': `UPDATE commits SET events = '[{"type":"sneezed"}]' ${LAST_COMMIT}`,
};

test('a damaged table says so, is named in the log, and takes no other with it', async () => {
  const server = await serve();
  const headers = { origin: server.origin, cookie: `duet=${'7'.repeat(28)}` };
  const transport = overNetwork(server);
  async function begin() {
    const { table, token, invite } = (await call(server.origin, 'POST', '/api/tables', { headers })).body;
    const joined = await must(new Lobby(transport).join(invite));
    const pair = { table, a: new Player(transport, table, token), b: new Player(transport, table, joined.token) };
    await pair.a.play(CLUE);
    return pair;
  }
  const sound = await begin();
  const damaged = [];
  for (const [name, sql] of Object.entries(DAMAGE)) damaged.push({ name, sql, ...(await begin()) });

  await server.stop();
  const database = openDatabase(server);
  for (const { sql, table } of damaged) database.prepare(sql).run(table);
  database.close();
  await server.start();

  for (const { name, table, a } of damaged) {
    const { token } = a;
    const body = { id: '1', type: 'rename', name: 'North' };
    const answers = [
      outcome(await call(server.origin, 'GET', `/api/tables/${table}?present=looking`, { token })),
      outcome(await call(server.origin, 'POST', `/api/tables/${table}/commands`, { token, body })),
      await socketOutcome(server.origin, table, { token }),
    ];
    expect.soft(answers, name).toEqual(Array(3).fill('500 table-unreadable'));
  }
  expect((await call(server.origin, 'GET', '/api/tables', { headers })).body.tables).toMatchObject([
    { table: sound.table },
  ]);
  expect((await sound.b.play({ type: 'guess', card: (await sound.a.open('agent'))[0] })).game.found).toBe(1);
  await expect.poll(() => damaged.filter(({ table }) => !server.output.includes(table))).toEqual([]);
});
