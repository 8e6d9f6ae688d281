import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const STATUS_TIMEOUT_MS = 10_000;

/** How to run one tunnel program, and how to read what it prints. */
export interface TunnelProgram {
  readonly name: string;
  /** What the host should know about its address. */
  readonly note: string;
  args(port: number): string[];
  /** The address, where it can be asked for before the tunnel starts. */
  knownAddress?(): Promise<string>;
  addressIn?(line: string): string | undefined;
  /** Whether a line may be something that the host has to act on. */
  isForHost(line: string): boolean;
}

const tailscale: TunnelProgram = {
  name: 'tailscale',
  note: 'This address stays the same from one evening to the next.',
  args: (port) => ['funnel', String(port)],
  async knownAddress() {
    const { stdout } = await promisify(execFile)('tailscale', ['status', '--json'], {
      timeout: STATUS_TIMEOUT_MS,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    const status: { BackendState?: string; Self?: { DNSName?: string } } = JSON.parse(stdout);
    const { BackendState = 'Running', Self } = status;
    if (BackendState !== 'Running' || !Self?.DNSName) throw new Error('it is not signed in. Run "tailscale up"');
    return `https://${Self.DNSName.replace(/\.$/, '')}`;
  },
  isForHost: (line) => !/^(Available on the internet|\|--|Press Ctrl)/.test(line),
};

const cloudflared: TunnelProgram = {
  name: 'cloudflared',
  note: 'This address is for tonight: it changes at each start. With Tailscale installed, it would last.',
  args: (port) => ['tunnel', '--url', `http://127.0.0.1:${port}`],
  // When it fails to get an address, it names the service that it asked.
  addressIn: (line) => /https:\/\/(?!api\.)[\w-]+\.trycloudflare\.com\b/.exec(line)?.[0],
  isForHost: () => false,
};

/** The better one first. */
export const TUNNEL_PROGRAMS: readonly TunnelProgram[] = [tailscale, cloudflared];

export const WHAT_TO_INSTALL = `--share needs a tunnel program. Install one of these, and start again:
  Tailscale, whose address lasts (it needs a free account): https://tailscale.com/download
  cloudflared, whose address is for one evening (no account): https://github.com/cloudflare/cloudflared/releases`;
