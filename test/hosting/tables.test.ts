import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Lobby } from '../../src/client/index.js';
import { CLUE, lose, must, seatPair } from '../support/players.js';
import { usePostgres } from '../support/postgres.js';
import { CLI, duet, scratchFolder, serve } from '../support/server-process.js';
import { connect, openSocket, overNetwork } from '../support/wire.js';
import { codeOf } from '../table/scenes.js';

const { cluster, postgresTest } = usePostgres();
const refusal = (cause: string) => ({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });

describe.each([
  { kind: 'SQLite', test, flags: async () => ['--data', scratchFolder()] },
  { kind: 'PostgreSQL', test: postgresTest, flags: async () => ['--database-url', await cluster.newDatabase()] },
])('beside a server on $kind', ({ test, flags }) => {
  async function scene() {
    const where = await flags();
    const server = await serve([...where, '--public-url', 'https://duet.example/play/']);
    const transport = overNetwork(server);
    const [other, pair] = [await seatPair(transport), await seatPair(transport, { name: 'Ada' })];
    await pair.b.play({ type: 'rename', name: 'Sam' });
    await lose(pair);
    const run = (...args: string[]) => duet([...args, ...where]);
    return { ...pair, other, server, lobby: new Lobby(transport), run };
  }

  test('duet tables lists them, and remove erases one under its players', async () => {
    const { table, a, other, server, run } = await scene();
    expect(JSON.parse(run('tables', '--json').stdout)).toMatchObject([
      {
        table,
        players: ['Ada', 'Sam'],
        games: 1,
        status: 'played',
        bytes: expect.any(Number),
        lastMove: expect.stringMatching(/Z$/),
      },
      { table: other.table, games: 0, status: 'unplayed' },
    ]);
    expect(run('tables').stdout).toMatch(
      new RegExp(`^${table} +1 +\\d+ KiB +\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d +Ada, Sam$`, 'm'),
    );

    const socket = await openSocket(server.origin, a);
    expect(run('tables', 'remove', table).status).toBe(0);
    expect([await codeOf(a.view()), await codeOf(a.restore()), await codeOf(other.a.view())]).toEqual([
      'no-seat',
      'no-seat',
      'ok',
    ]);
    await socket.closed;
    expect(run('tables', 'remove', table)).toEqual(refusal(`no table ${table}`));
  });

  test('duet tables link takes each player back to their seat, and ends no link that they have', async () => {
    const { table, a, b, lobby, run } = await scene();
    const saved = (await must(a.ticket({ kind: 'recovery' }))).ticket;
    const links = () =>
      run('tables', 'link', table).stdout.match(/^https:\/\/duet\.example\/play\/#\/recover\/\S+$/gm) ?? [];
    const [first, second] = [links(), links()];
    const sideOf = async (link: string) => (await must(lobby.join(link))).view.side;
    expect(await Promise.all([saved, ...first, ...second].map(sideOf))).toEqual(['a', 'a', 'b', 'a', 'b']);

    // What ends a seat's own link ends the host's too.
    await must(b.ticket({ kind: 'recovery' }));
    expect(await Promise.all([first[1], second[1]].map((link) => codeOf(lobby.join(link))))).toEqual([
      'bad-invite',
      'bad-invite',
    ]);
  });

  test('one table is restored from a backup, and the others keep what they have done since', async () => {
    const { table, a, b, other, run } = await scene();
    const file = join(scratchFolder(), 'games.backup');
    const { game } = await a.look();
    expect(run('backup', file).status).toBe(0);
    await other.a.play(CLUE);
    await a.play({ type: 'new-game' });
    const device = await connect(b);

    expect(run('restore', file, '--table', 'zzzzzzzzzzzz')).toEqual(refusal('no such table'));
    expect(run('restore', file, '--table', table)).toEqual(refusal('add --force'));
    expect(run('restore', file, '--table', table, '--force').stdout).toMatch(
      /1 table with 1 finished game[\s\S]*is kept in/,
    );
    await expect.poll(() => device.view?.game).toMatchObject({ id: game.id, phase: 'lost' });

    run('tables', 'remove', table);
    expect(run('restore', file, '--table', table).status).toBe(0);
    await a.play({ type: 'new-game' });
    expect([(await must(b.history())).games.length, (await other.b.look()).game.phase]).toEqual([1, 'guess']);
  });
});

test('duet tables makes no database where there is none', () => {
  expect(duet(['tables', '--data', scratchFolder()])).toEqual(refusal('has no Duet database'));
});

test('an empty variable counts as unset for every command, as it does for the server', () => {
  const home = scratchFolder();
  const env = { DUET_DATA: '', DUET_PUBLIC_URL: '', HOME: home, XDG_DATA_HOME: home, APPDATA: home };
  expect(duet(['backup', join(home, 'games.backup')], '', env)).toEqual(refusal(`Cannot back up ${home}`));
  expect(duet(['tables', 'link', 'any'], '', env)).toEqual(refusal(`Cannot open ${home}`));
});

test('restoring one table where there is no database blames the folder, not the backup', () => {
  const [file, data] = [join(scratchFolder(), 'games.backup'), scratchFolder()];
  copyFileSync(new URL('../fixtures/release-1/duet.sqlite', import.meta.url), file);
  expect(duet(['restore', file, '--table', 'any', '--data', data])).toEqual(
    refusal(`${data}: it has no Duet database`),
  );
});

test('a changed address is noticed at the start, even with an evening alone in between', async () => {
  const data = scratchFolder();
  async function greetingAt(...flags: string[]) {
    const server = await serve(flags, data);
    await seatPair(overNetwork(server));
    await server.stop();
    return server.output;
  }
  const [one, two] = ['https://one.example', 'https://two.example'];
  for (const flags of [['--public-url', one], ['--public-url', one], []])
    expect(await greetingAt(...flags)).not.toContain('changed');
  const greeting = await greetingAt('--public-url', two);
  expect(greeting).toContain(`it was ${one}`);
  expect(greeting).toContain(`node "${CLI}" tables link TABLE --data "${data}"`);
});
