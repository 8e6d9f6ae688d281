import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { ServeFlags } from './run-server.js';
import {
  byteSize,
  databaseUrlOption,
  dataOption,
  doorCode,
  hostOrigins,
  setting,
  webAddress,
  wholeNumber,
} from './settings.js';

const DEFAULT_PORT = 3838;
const DEFAULT_MAX_DATA = '2GiB';

export function addServeCommand(program: Command): void {
  const options = [
    setting('--lan', 'open the game to the home network, and print its address as a QR code'),
    setting('--share', 'open the game to a distant partner, through Tailscale Funnel or cloudflared').conflicts(
      'publicUrl',
    ),
    setting('--open', 'open the game in this computer’s browser'),
    setting('--door-code <code>', 'ask for this code before a table is made or imported').argParser(doorCode),
    setting('--port <n>', 'the port, or else the variable PORT; 0 takes a free one')
      .default(DEFAULT_PORT)
      .argParser(wholeNumber(0, 65_535)),
    setting('--host <address>', 'the address to listen on (default: 127.0.0.1)'),
    dataOption(),
    databaseUrlOption(),
    setting('--max-data <size>', 'refuse new tables, lists and imports once the games take this much room')
      .default(byteSize(DEFAULT_MAX_DATA), DEFAULT_MAX_DATA)
      .argParser(byteSize),
    setting('--backups <dir>', 'where daily backups go (default: backups in the data folder)').argParser((folder) =>
      resolve(folder),
    ),
    setting('--no-backups', 'make no daily backups'),
    setting('--public-url <url>', 'the address that players use, behind a proxy or tunnel').argParser(webAddress),
    setting('--trust-proxy', 'believe the X-Forwarded headers of one proxy in front'),
    setting('--no-rate-limit', 'lift the limits on requests, tables and sockets'),
    setting('--metrics-token <secret>', 'serve /metrics to whoever sends this bearer token'),
    setting('--push-hosts <hosts>', 'more hosts that may receive notifications, with commas between').argParser(
      hostOrigins,
    ),
    setting('--keep-played-days <n>', 'delete any table left alone this long (default: never)').argParser(
      wholeNumber(1, 100_000),
    ),
    setting('--computer-pace <ms>', 'how long each move of the computer takes (default: 1500)').argParser(
      wholeNumber(0, 10_000),
    ),
    setting('--log-level <level>', 'JSON logs on standard error; info has each request')
      .choices(['silent', 'error', 'warn', 'info'])
      .default('warn'),
  ];
  const command = program.command('serve').description('run the game').action(serve);
  for (const option of options) command.addOption(option);

  program.hook('preSubcommand', () => {
    const { env } = process;
    // Hosting platforms say which port to use by this name.
    if (!env.DUET_PORT && /^\d+$/.test(env.PORT ?? '')) env.DUET_PORT = env.PORT;
  });
}

async function serve(flags: ServeFlags): Promise<void> {
  // Left alone, V8 grows its space for new objects to 32 MiB and keeps it, though a move's garbage lives for microseconds.
  setFlagsFromString('--semi-space-growth-factor=1');
  const { runServer } = await import('./run-server.js');
  await runServer(flags);
}
