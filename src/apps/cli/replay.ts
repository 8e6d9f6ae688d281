import type { Command } from 'commander';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('check recorded games against the rules, and tell them')
    .argument('<file>', 'one record, or JSON Lines with one a line; - is standard input')
    .option('--json', 'print one line of JSON for each record')
    .action(async (file: string, options: { json?: boolean }) => {
      const { replayFile } = await import('./replay-file.js');
      await replayFile(file, options);
    });
}
