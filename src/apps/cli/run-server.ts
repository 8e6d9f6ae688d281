import { spawn } from 'node:child_process';
import { basename, join } from 'node:path';
import { isLoopback, listensEverywhere } from '../server/addresses.js';
import type { ServerOptions } from '../server/options.js';
import { type RunningServer, startServer } from '../server/server.js';
import { withQrCode } from './qr-code.js';
import { Tunnel } from './tunnel/tunnel.js';

export interface ServeFlags extends Omit<ServerOptions, 'host' | 'backups'> {
  readonly host?: string;
  readonly backups?: string | false;
  readonly lan?: boolean;
  readonly open?: boolean;
}

const BROWSER_OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export async function runServer(flags: ServeFlags): Promise<void> {
  const server = await startServer(optionsFrom(flags));
  const running = [`Duet is running at ${server.origin}`, `Games are kept in ${server.dataLocation}`];
  let toOpen = flags.open;
  async function announce(publicUrl: string | undefined, ...notes: string[]): Promise<void> {
    const earlier = await server.settleAddress(publicUrl);
    const lines = [...running.splice(0), ...directions(server, flags, publicUrl), ...notes];
    if (earlier) lines.push('', ...afterMoveFrom(earlier, flags));
    console.log(lines.join('\n'));
    if (toOpen) openInBrowser(linkTo(publicUrl ?? server.origin, server));
    toOpen = false;
  }

  const tunnel = flags.share ? new Tunnel(server.port, announce) : undefined;
  let closing: Promise<unknown> | undefined;
  const close = (): Promise<unknown> => {
    closing ??= Promise.all([tunnel?.close(), server.close()]);
    return closing;
  };
  // Closing a terminal's window must end a tunnel too. Without one, `nohup` is left to do its job.
  for (const signal of ['SIGINT', 'SIGTERM', ...(tunnel ? ['SIGHUP'] : [])]) {
    // Timers of polls and of the computer's pace may still be running, and nothing depends on them.
    process.on(signal, () => void close().then(() => process.exit()));
  }
  try {
    await (tunnel ? tunnel.open() : announce(flags.publicUrl));
  } catch (error) {
    await close();
    throw error;
  }
}

function optionsFrom(flags: ServeFlags): ServerOptions {
  const { data, databaseUrl, share, lan } = flags;
  const host = flags.host || (lan ? '0.0.0.0' : '127.0.0.1');
  if (share && !listensEverywhere(host) && !isLoopback(host)) {
    throw new Error(`A tunnel reaches the server at 127.0.0.1, so --share cannot go with --host ${host}.`);
  }
  if (databaseUrl && flags.backups) {
    throw new Error('--backups is for a data folder. For PostgreSQL, run "duet backup" on a schedule.');
  }
  const backups = databaseUrl || flags.backups === false ? undefined : (flags.backups ?? join(data, 'backups'));
  return { ...flags, host, backups };
}

/** A page that is opened by this link need not ask for the door code. */
function linkTo(address: string, { doorCode }: RunningServer): string {
  return doorCode ? `${address}/#/door/${encodeURIComponent(doorCode)}` : address;
}

function directions(server: RunningServer, { lan, share }: ServeFlags, publicUrl: string | undefined): string[] {
  const { origin, lanOrigin, doorCode } = server;
  if (publicUrl && share)
    return ['Open this link, make a table, and send your partner its invite:', withQrCode(linkTo(publicUrl, server))];
  if (publicUrl) return [`Players use ${linkTo(publicUrl, server)}`];
  if (lanOrigin) return ['On this network, open this link or scan it:', withQrCode(linkTo(lanOrigin, server))];
  const door = doorCode ? [`To make a table, open ${linkTo(origin, server)}`] : [];
  if (lan) return [...door, 'No home network was found, so only this computer can reach it.'];
  return [
    ...door,
    'Only this computer can reach it. To play on phones, start it with --lan, or far apart with --share.',
  ];
}

function afterMoveFrom(earlier: string, { databaseUrl, data }: ServeFlags): string[] {
  const where = databaseUrl ? '' : ` --data "${data}"`;
  // In a clone there is no `duet` command.
  const [, script = ''] = process.argv;
  const duet = basename(script) === 'duet' ? 'duet' : `node "${script}"`;
  return [
    `The address has changed: it was ${earlier}. Your games are safe, but a browser keeps its seats by address.`,
    'To get each player a link back to their seat, run these in another terminal:',
    `  ${duet} tables${where}`,
    `  ${duet} tables link TABLE${where}`,
  ];
}

function openInBrowser(link: string): void {
  const [program, ...args] = BROWSER_OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...args, link], { stdio: 'ignore', detached: true })
    .on('error', () => console.error(`duet: no browser could be opened. Open ${link} yourself.`))
    .unref();
}
