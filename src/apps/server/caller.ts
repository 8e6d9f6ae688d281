import type { IncomingMessage } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Caller } from '../../host/secrets.js';
import { TOKEN_PROTOCOL_PREFIX } from '../../protocol/frames.js';
import type { ServerOptions } from './options.js';
import { networkOf } from './quotas.js';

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
  const secure =
    request.headers.origin?.startsWith('https:') ||
    forwarded(request, 'proto', options) === 'https' ||
    viaPublicHttps(request, options);
  const attributes = { path: '/api', httpOnly: true, sameSite: 'strict', maxAge: COOKIE_SECONDS, secure } as const;
  return stringifySetCookie(COOKIE, secret, attributes);
}

function viaPublicHttps({ headers }: IncomingMessage, { publicUrl }: ServerOptions): boolean {
  return publicUrl === `https://${headers.host}`;
}

/** Programs send no Origin. A browser's must be this server's own. */
export function hasForeignOrigin(request: IncomingMessage, options: ServerOptions): boolean {
  const { origin, host } = request.headers;
  if (origin === undefined || origin === options.publicUrl) return false;
  const own = forwarded(request, 'host', options) ?? host;
  return origin !== `http://${own}` && origin !== `https://${own}`;
}

/** The address that quotas are counted by. */
export function addressOf(request: IncomingMessage, options: ServerOptions): string {
  return networkOf(forwarded(request, 'for', options) ?? request.socket.remoteAddress ?? '');
}

/** Only the last value is the trusted proxy's own; a client can forge the others. */
function forwarded(
  { headers }: IncomingMessage,
  field: 'for' | 'host' | 'proto',
  options: ServerOptions,
): string | undefined {
  const header = options.trustProxy ? headers[`x-forwarded-${field}`] : undefined;
  return header?.toString().split(',').at(-1)?.trim();
}
