import type { IncomingMessage } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Caller } from '../../host/secrets.js';
import { TOKEN_PROTOCOL_PREFIX } from '../../protocol/frames.js';
import { isLoopback, networkOf } from './addresses.js';
import type { ServerOptions } from './options.js';

const COOKIE = 'duet';
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 86_400;

const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Windows: /Windows/, Mac: /Mac/, Linux: /Linux/ };

export function callerOf({ headers }: IncomingMessage): Caller {
  const protocols = headers['sec-websocket-protocol']?.split(',').map((protocol) => protocol.trim());
  const token =
    /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ??
    protocols?.find((protocol) => protocol.startsWith(TOKEN_PROTOCOL_PREFIX))?.slice(TOKEN_PROTOCOL_PREFIX.length);
  const cookie = headers.cookie && parseCookie(headers.cookie)[COOKIE];
  const browser = cookie && /^[0-9a-z]{28}$/.test(cookie) ? cookie : undefined;
  return { token, browser, label: deviceLabel(headers['user-agent'] ?? '') };
}

function deviceLabel(userAgent: string): string {
  const first = (names: Record<string, RegExp>): string[] =>
    Object.keys(names)
      .filter((name) => names[name]?.test(userAgent))
      .slice(0, 1);
  return [...first(BROWSERS), ...first(SYSTEMS)].join(', ');
}

/** A cookie, because Safari erases what scripts store after seven idle days. */
export function browserCookie(secret: string, request: IncomingMessage, options: ServerOptions): string {
  const { origin, host } = request.headers;
  const publicUrl = publicUrlOf(options);
  const secure =
    origin?.startsWith('https:') ||
    forwarded(request, 'proto', options) === 'https' ||
    publicUrl?.origin === `https://${host}`;
  // A browser that comes past the proxy sees the server at the root.
  const base = publicUrl && (origin ?? publicUrl.origin) === publicUrl.origin ? publicUrl.pathname : '/';
  const path = `${base.replace(/\/$/, '')}/api`;
  return stringifySetCookie(COOKIE, secret, {
    path,
    httpOnly: true,
    sameSite: 'strict',
    maxAge: COOKIE_SECONDS,
    secure,
  });
}

function publicUrlOf({ publicUrl }: ServerOptions): URL | undefined {
  return publicUrl ? new URL(publicUrl) : undefined;
}

/** Programs send no Origin. A browser's must be this server's own. */
export function hasForeignOrigin(request: IncomingMessage, options: ServerOptions): boolean {
  const { origin, host } = request.headers;
  if (origin === undefined || origin === publicUrlOf(options)?.origin) return false;
  const own = forwarded(request, 'host', options) ?? host;
  return origin !== `http://${own}` && origin !== `https://${own}`;
}

/** The address that quotas are counted by. */
export function addressOf(request: IncomingMessage, options: ServerOptions): string {
  return networkOf(forwarded(request, 'for', options) ?? request.socket.remoteAddress ?? '');
}

/** Only the last value is the trusted proxy's own; a client can forge the others. */
function forwarded(
  { headers, socket }: IncomingMessage,
  field: 'for' | 'host' | 'proto',
  options: ServerOptions,
): string | undefined {
  const header = headers[`x-forwarded-${field}`];
  // Beside a tunnel, phones on the home network may connect directly.
  const trusted = header && (options.trustProxy || (options.share && isLoopback(socket.remoteAddress ?? '')));
  return trusted ? header.toString().split(',').at(-1)?.trim() : undefined;
}
