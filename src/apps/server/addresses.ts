import { networkInterfaces } from 'node:os';

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|tun|utun|tailscale|wg)/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127\.\d+\.\d+\.\d+|::1|\[::1\](:\d+)?|(localhost|127\.\d+\.\d+\.\d+):\d+)$/i.test(host);
}

export function listensEverywhere(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** This machine's address that a phone on the same network is likeliest to reach. */
export function lanAddress(interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces()): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => ({
        address,
        doubt: 2 * Number(VIRTUAL_INTERFACE.test(name)) + Number(!address.startsWith('192.168.')),
      })),
  );
  return candidates.sort((one, other) => one.doubt - other.doubt)[0]?.address;
}
