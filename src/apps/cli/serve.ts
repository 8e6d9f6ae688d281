import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { renderANSI } from 'uqr';
import { defaultDataFolder } from '../files/data-folder.js';
import type { ServerOptions } from '../server/options.js';
import type { RunningServer } from '../server/server.js';

const DEFAULT_PORT = 3838;

type Flags = Omit<ServerOptions, 'host'> & { readonly host?: string; readonly lan?: boolean };

/** An option that can also be set by its `DUET_…` variable. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(variableFor(option));
}

function variableFor(option: Option): string {
  return `DUET_${option.name().toUpperCase().replaceAll('-', '_')}`;
}

export function dataOption(): Option {
  return setting('--data <dir>', 'the folder that games are kept in')
    .default(defaultDataFolder(), 'your data folder')
    .argParser((folder) => resolve(folder));
}

export function databaseUrlOption(): Option {
  return setting('--database-url <url>', 'keep games in PostgreSQL, not in the data folder');
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must be an address with no path, such as https://duet.example.org.');
}

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('run the game')
    .addOption(
      setting('--port <n>', 'the port; 0 takes a free one').default(DEFAULT_PORT).argParser(wholeNumber(0, 65_535)),
    )
    .addOption(setting('--host <address>', 'the address to listen on (default: 127.0.0.1)'))
    .addOption(setting('--lan', 'open the game to the home network, and print its address as a QR code'))
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .addOption(
      setting('--public-url <url>', 'the address that players use, behind a proxy or tunnel').argParser(origin),
    )
    .addOption(setting('--trust-proxy', 'believe the X-Forwarded headers of one proxy in front'))
    .addOption(setting('--no-rate-limit', 'lift the limits on requests, tables and sockets'))
    .addOption(setting('--metrics-token <secret>', 'serve /metrics to whoever sends this bearer token'))
    .addOption(
      setting('--push-hosts <hosts>', 'more hosts that may receive notifications, with commas between').argParser(
        (list) => list.split(',').map((host) => origin(host.includes('://') ? host.trim() : `https://${host.trim()}`)),
      ),
    )
    .addOption(
      setting('--keep-played-days <n>', 'delete any table left alone this long (default: never)').argParser(
        wholeNumber(1, 100_000),
      ),
    )
    .addOption(
      setting('--computer-pace <ms>', 'how long each move of the computer takes (default: 1500)').argParser(
        wholeNumber(0, 10_000),
      ),
    )
    .addOption(
      setting('--log-level <level>', 'JSON logs on standard error; info has each request')
        .choices(['silent', 'error', 'warn', 'info'])
        .default('warn'),
    )
    .action(serve);

  // Commander takes any value of a switch's variable as "on", even "false", and an empty one as a value.
  program.hook('preSubcommand', () => {
    for (const option of command.options) {
      const off = option.required ? /^$/ : /^(0|false|no|off|)$/i;
      if (off.test(process.env[variableFor(option)] ?? 'unset')) delete process.env[variableFor(option)];
    }
  });
}

async function serve(flags: Flags): Promise<void> {
  const { startServer } = await import('../server/server.js');
  const server = await startServer({ ...flags, host: flags.host || (flags.lan ? '0.0.0.0' : '127.0.0.1') });
  let closing = false;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (closing) return;
      closing = true;
      // Timers of polls and of the computer's pace may still be running, and nothing depends on them.
      void server.close().then(() => process.exit());
    });
  }
  console.log(greeting(server, flags));
}

function greeting({ origin, lanOrigin, dataLocation }: RunningServer, { lan, publicUrl }: Flags): string {
  const lines = [`Duet is running at ${origin}`, `Games are kept in ${dataLocation}`];
  if (publicUrl) lines.push(`Players use ${publicUrl}`);
  else if (lanOrigin) lines.push(`On this network, open ${lanOrigin} or scan:`, renderANSI(lanOrigin, { border: 2 }));
  else if (lan) lines.push('No home network was found, so only this computer can reach it.');
  else lines.push('Only this computer can reach it. To play on phones, start it with --lan.');
  return lines.join('\n');
}
