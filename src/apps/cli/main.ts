#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addBackupCommands } from './backup.js';
import { addPartnerCommand } from './partner.js';
import { addRefereeCommand } from './referee.js';
import { addReplayCommand } from './replay.js';
import { addServeCommand } from './serve.js';
import { addWordsCommand } from './words.js';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'that is a folder, not a file',
  EACCES: 'this user may not open it',
};

const { version, description } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
const program = new Command('duet').description(description).version(version);
addServeCommand(program);
addBackupCommands(program);
addReplayCommand(program);
addWordsCommand(program);
addRefereeCommand(program);
addPartnerCommand(program);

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
