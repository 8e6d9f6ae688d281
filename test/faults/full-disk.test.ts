import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Lobby } from '../../src/client/index.js';
import { CLUE, must, seatPair } from '../support/players.js';
import { CLI, ServerProcess, scratchFolder } from '../support/server-process.js';
import { call, overNetwork } from '../support/wire.js';
import { codeOf, madeUpWords, seatOf } from '../table/scenes.js';

const DISK_BYTES = 6 * 2 ** 20;
/** Runs a program with a small disk of its own at `folder`. Nothing else sees that disk, and it goes with the program. */
const onSmallDisk = (folder: string) => [
  'unshare',
  '-rm',
  'sh',
  '-c',
  `mount -t tmpfs -o size=${DISK_BYTES} none "$0" && exec "$@"`,
  folder,
];
const [unshare, ...flags] = onSmallDisk('/mnt');
const diskTest = test.runIf(spawnSync(unshare, [...flags, 'true']).status === 0);

async function scene() {
  const data = scratchFolder();
  const server = new ServerProcess(data, ['--no-rate-limit'], [...onSmallDisk(data), process.execPath, CLI]);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const transport = overNetwork(await server.start());
  const lobby = new Lobby(transport);
  const hoard = () => lobby.create({ words: madeUpWords(4000, 'x'.repeat(35)) });
  const health = async () => (await call(server.origin, 'GET', '/healthz')).status;
  const filler = `/proc/${server.child?.pid}/root${data}/filler`;
  return { transport, hoard, health, filler, pair: await seatPair(transport) };
}

diskTest('a disk that something else has filled fails the health check, and still takes deletions', async () => {
  const { transport, hoard, health, filler, pair } = await scene();
  const [alone, shared] = [seatOf(transport, await must(hoard())), await seatPair(transport)];
  expect(await health()).toBe(200);
  const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(DISK_BYTES), { flag: 'a' })).toThrow('ENOSPC');
  fill();
  expect(await health()).toBe(503);
  await must(shared.a.deleteTable());
  fill();
  await must(alone.deleteTable());
  expect([await codeOf(shared.a.view()), await codeOf(alone.view())]).toEqual(['no-seat', 'no-seat']);

  rmSync(filler);
  expect(await health()).toBe(200);
  await pair.a.play(CLUE);
});

diskTest('a disk that the games have filled has room again once some are deleted', async () => {
  const { transport, hoard, health, pair } = await scene();
  const hoarders = [];
  for (let made = await hoard(); made.ok; made = await hoard()) hoarders.push(seatOf(transport, made.value));
  expect(await codeOf(hoard())).toBe('storage-unavailable');
  expect(hoarders.length).toBeGreaterThan(20);
  for (const hoarder of hoarders.slice(0, 10)) await must(hoarder.deleteTable());
  await pair.a.play(CLUE);
  expect([await codeOf(hoard()), await health()]).toEqual(['ok', 200]);
});
