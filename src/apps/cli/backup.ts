import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { Contents } from '../../stores/backup/backup-file.js';
import { databaseFile } from '../files/data-folder.js';
import { type LocationFlags, locationFor } from './location.js';
import { databaseUrlOption, dataOption } from './settings.js';

interface Flags extends LocationFlags {
  readonly force?: boolean;
  readonly table?: string;
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('copy all games to one file, also while a server is running')
    .argument('<file>', 'the backup to write')
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .option('--force', 'replace the file if it exists')
    .action(backUpTo);
  program
    .command('restore')
    .description('check a backup and load it, into a data folder or PostgreSQL that no server is using')
    .argument('<file>', 'the backup to read')
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .option('--table <table>', 'load this table alone and leave the others as they are, also while a server is running')
    .option('--force', 'replace the games that are there, which are set aside')
    .action(restoreFrom);
}

async function backUpTo(file: string, flags: Flags, command: Command): Promise<void> {
  const location = await locationFor(command);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error(`${file} is not a file. Name the file to write.`);
  if (!existsSync(dirname(file))) throw new Error(`Cannot write ${file}: there is no folder ${dirname(file)}.`);
  if (isServersOwn(file, flags.data)) throw new Error(`${file} belongs to the server. Choose another name.`);
  if (existing && !flags.force) throw new Error(`${file} exists. To replace it, add --force.`);
  const { backUp } = await import('../../stores/backup/backup.js');
  report(await backUp(location, resolve(file)), 'Copied', `from ${location.name} to ${file}`);
}

async function restoreFrom(file: string, flags: Flags, command: Command): Promise<void> {
  const location = await locationFor(command);
  accessSync(file, constants.R_OK);
  if (!statSync(file).isFile()) throw new Error(`${file} is not a file. Name a file that "duet backup" wrote.`);
  if (!flags.databaseUrl && isServersOwn(file, flags.data)) throw new Error(`${file} cannot be restored onto itself.`);
  const { restore, restoreOneTable } = await import('../../stores/backup/backup.js');
  const { table, force = false } = flags;
  const restored = await (table === undefined
    ? restore(location, resolve(file), force)
    : restoreOneTable(location, resolve(file), table, force));
  report(restored, 'Restored', `into ${location.name}`);
  if (restored.setAside) console.log(`What was there before is kept in ${restored.setAside}`);
}

function isServersOwn(file: string, data: string): boolean {
  if (!existsSync(data)) return false;
  const folder = realpathSync(data);
  const path = existsSync(file) ? realpathSync(file) : join(realpathSync(dirname(file)), basename(file));
  const database = ['', '-wal', '-shm', '-journal', '-reserve'].map((ending) => databaseFile(folder) + ending);
  return [...database, join(folder, 'server.lock')].includes(path);
}

function report({ tables, games, damaged }: Contents, verb: string, where: string): void {
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  console.log(`${verb} ${counted(tables, 'table')} with ${counted(games, 'finished game')} ${where}`);
  if (damaged.length === 0) return;
  console.error(
    `duet: warning: unreadable rows in ${counted(damaged.length, 'table')}: ${damaged.slice(0, 10).join(', ')}`,
  );
}
