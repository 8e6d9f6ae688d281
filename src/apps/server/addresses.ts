import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|tun|utun|tailscale|wg)/i;

function rangeOf(address: string): string | undefined {
  return ipaddr.isValid(address) ? ipaddr.process(address).range() : undefined;
}

/** `host` is an address or a name, with or without a port. */
export function isLoopback(host: string): boolean {
  const name = URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname.replace(/^\[|\]$/g, '') : host;
  return name === 'localhost' || rangeOf(name) === 'loopback';
}

/** One household has a whole IPv6 /64, so that is what counts as its address. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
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
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && rangeOf(address) !== 'linkLocal')
      .map(({ address }) => ({
        address,
        doubt: 2 * Number(VIRTUAL_INTERFACE.test(name)) + Number(!address.startsWith('192.168.')),
      })),
  );
  return candidates.sort((one, other) => one.doubt - other.doubt)[0]?.address;
}
