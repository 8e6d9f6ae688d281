import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { defaultDataFolder } from '../files/data-folder.js';

const SIZE = /^(\d+(?:\.\d+)?) *(?:([kmgt])(i)?)?(b)?$/i;

/** An option that can also be set by its `DUET_…` variable. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`DUET_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** Commander takes any value of a switch's variable as "on", even "false", and an empty one as a value. */
export function dropVariablesThatAreOff(command: Command): void {
  for (const { envVar, required } of command.options) {
    const off = required ? /^$/ : /^(0|false|no|off|)$/i;
    if (envVar && off.test(process.env[envVar] ?? 'unset')) delete process.env[envVar];
  }
  for (const subcommand of command.commands) dropVariablesThatAreOff(subcommand);
}

export function dataOption(): Option {
  return setting('--data <dir>', 'the folder that games are kept in')
    .default(defaultDataFolder(), 'your data folder')
    .argParser((folder) => resolve(folder));
}

export function databaseUrlOption(): Option {
  return setting('--database-url <url>', 'keep games in PostgreSQL, not in the data folder');
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** kB and MB count in thousands. KiB and MiB count in 1,024s, and so do a bare K and M, as they do for `du`. */
export function byteSize(text: string): number {
  const [, amount, prefix = ' ', binary, unit] = SIZE.exec(text.trim()) ?? [];
  const bytes = Math.floor(Number(amount) * (unit && !binary ? 1000 : 1024) ** ' kmgt'.indexOf(prefix.toLowerCase()));
  if (bytes >= 1) return bytes;
  throw new InvalidArgumentError('It must be a size, such as 500MB or 2GiB.');
}

/** Without a final slash. */
export function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // A semicolon would end the path of the cookie.
  const isPlain = url && url.href === url.origin + url.pathname && !url.pathname.includes(';');
  if (isPlain && /^https?:$/.test(url.protocol)) return url.href.replace(/\/+$/, '');
  throw new InvalidArgumentError(
    'It must be an address such as https://duet.example.org or https://example.org/duet/.',
  );
}

export function hostOrigins(list: string): string[] {
  return list.split(',').map((host) => {
    const address = webAddress(host.includes('://') ? host.trim() : `https://${host.trim()}`);
    if (address === new URL(address).origin) return address;
    throw new InvalidArgumentError('It must name hosts, with no path.');
  });
}

export function doorCode(text: string): string {
  if (text.trim() !== '' && text.length <= 200) return text.trim();
  throw new InvalidArgumentError('It must have from 1 to 200 characters.');
}
