import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BACKUPS_KEPT } from '../../src/apps/server/backups.js';
import { DAY_MS } from '../../src/core/progress/index.js';
import { seatPair } from '../support/players.js';
import { duet, scratchFolder, serve } from '../support/server-process.js';
import { call, overNetwork, until } from '../support/wire.js';

const ON = { DUET_NO_BACKUPS: '' };
const backupsIn = (folder: string) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.backup')) : [];

function plant(folder: string, name: string, daysOld: number) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), '');
  const time = new Date(Date.now() - daysOld * DAY_MS);
  utimesSync(join(folder, name), time, time);
  return name;
}

test('a backup is made at the start when the newest is over a day old, and only the latest are kept', async () => {
  const first = await serve();
  await seatPair(overNetwork(first));
  await first.stop();
  const folder = join(first.data, 'backups');
  const old = [1.1, 2, 3, 4, 5, 6, 7, -400].map((days, index) =>
    plant(folder, `duet-2020-01-0${index}T00Z.backup`, days),
  );
  const foreign = plant(folder, 'mine.backup', 900);

  const server = await serve([], first.data, ON);
  await until(() => backupsIn(folder).length === BACKUPS_KEPT + 1);
  const [made] = backupsIn(folder).filter((name) => ![...old, foreign].includes(name));
  expect(backupsIn(folder).sort()).toEqual([...old.slice(0, 6), made, foreign]);
  expect(duet(['restore', join(folder, made), '--data', scratchFolder()]).stdout).toContain('Restored 1 table');
  expect((await call(server.origin, 'GET', '/metrics')).text).toMatch(/^duet_backups_bytes [1-9]/m);
});

test('--backups puts them elsewhere, a recent one is enough, and --no-backups makes none', async () => {
  const [elsewhere, recent] = [join(scratchFolder(), 'new'), scratchFolder()];
  const kept = plant(recent, 'duet-2020-01-01T00Z.backup', 0.9);
  const off = await serve(['--no-backups'], scratchFolder(), ON);
  await serve(['--backups', recent], scratchFolder(), ON);
  const moved = await serve(['--backups', elsewhere], scratchFolder(), ON);
  await until(() => backupsIn(elsewhere).length === 1);
  expect([readdirSync(recent), ...[off, moved].map(({ data }) => existsSync(join(data, 'backups')))]).toEqual([
    [kept],
    false,
    false,
  ]);
});

test('a backup that fails is logged, and play goes on', async () => {
  const blocked = scratchFolder();
  const server = await serve(['--backups', join(blocked, plant(blocked, 'a file', 0), 'below')], scratchFolder(), ON);
  await expect.poll(() => server.output).toContain('the daily backup failed');
  await seatPair(overNetwork(server));
});

test('what a killed backup or restore left is removed by the next one or the next start, and nothing else is', async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  const dead = spawnSync(process.execPath, ['-e', '']).pid;
  for (const name of [`duet.sqlite.${dead}.partial`, `duet.sqlite.duet-${dead}.partial-journal`]) plant(data, name, 0);
  for (const name of [`today.backup.${dead}.partial`, `yesterday.backup.duet-${dead}.partial`]) plant(folder, name, 0);
  plant(folder, `old.backup.duet-${process.pid}.partial`, 2);
  const others = [`film.${dead}.partial`, `running.backup.duet-${process.pid}.partial`].map((name) =>
    plant(folder, name, 0),
  );
  await serve([], data);
  expect(readdirSync(data).filter((name) => name.includes('partial'))).toEqual([]);
  duet(['backup', join(folder, 'today.backup'), '--data', data]);
  expect(readdirSync(folder).sort()).toEqual([...others, 'today.backup']);
});
