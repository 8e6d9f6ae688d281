#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { dropVariablesThatAreOff } from './settings.js';

type AddCommand = (program: Command) => void;

const backup = async (): Promise<AddCommand> => (await import('./backup.js')).addBackupCommands;
/** Only the command that is asked for is loaded, so that a server does not carry the others in its memory. */
const COMMANDS = new Map<string | undefined, () => Promise<AddCommand>>([
  ['serve', async () => (await import('./serve.js')).addServeCommand],
  ['tables', async () => (await import('./tables.js')).addTablesCommand],
  ['backup', backup],
  ['restore', backup],
  ['replay', async () => (await import('./replay.js')).addReplayCommand],
  ['words', async () => (await import('./words.js')).addWordsCommand],
  ['referee', async () => (await import('./referee.js')).addRefereeCommand],
  ['partner', async () => (await import('./partner.js')).addPartnerCommand],
]);

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'that is a folder, not a file',
  EACCES: 'this user may not open it',
};

const { version, description } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
const program = new Command('duet').description(description).version(version);
const asked = COMMANDS.get(process.argv[2]);
for (const load of asked ? [asked] : new Set(COMMANDS.values())) (await load())(program);
dropVariablesThatAreOff(program);

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  if (program.args[0] !== 'serve') process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const { code = '', path, message } = error as NodeJS.ErrnoException;
  console.error(`duet: ${path && FILE_FAULTS[code] ? `${path}: ${FILE_FAULTS[code]}` : message}`);
  process.exitCode = 1;
}
