import { ECDH, generateKeyPairSync, hash } from 'node:crypto';
import type { PushSubscription } from '../../core/table/index.js';
import type { Pusher, PushOutcome } from '../../host/services.js';
import type { ServerStore } from '../../stores/server-store.js';
import type { ServerOptions } from './options.js';

/** The push services of Chrome, Chromium's other channels, Firefox, Safari and Edge. */
const KNOWN_SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const TIMEOUT_MS = 10_000;
const KEEP_SECONDS = 3 * 86_400;
/** A token is good for twelve hours, and Apple wants a new one at most hourly. */
const TOKEN_MS = 6 * 3_600_000;
/** With the first two the service says that it has not taken the message. The others come from a gateway before it. */
const TRY_LATER = [429, 503];
const NO_WORD = [502, 504];

interface VapidKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** A subscription's address comes from a user, so the server must not be talked into calling just anywhere. */
export function isPushAddress(endpoint: string, listedOrigins: readonly string[]): boolean {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return false;
  return listedOrigins.includes(url.origin) || (url.protocol === 'https:' && KNOWN_SERVICES.test(url.host));
}

function isPublicKey(key: Buffer): boolean {
  try {
    return key.length > 0 && key.equals(ECDH.convertKey(key, 'prime256v1') as Buffer);
  } catch {
    return false;
  }
}

/** Every page asks for the public key, so it is made without the push library, which is loaded only to send. */
function newKeys(): VapidKeys {
  const {
    x = '',
    y = '',
    d = '',
  } = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
  const point = Buffer.concat([Buffer.of(4), Buffer.from(x, 'base64url'), Buffer.from(y, 'base64url')]);
  return { publicKey: point.toString('base64url'), privateKey: d };
}

export async function webPusher(store: ServerStore, options: () => ServerOptions): Promise<Pusher> {
  const stored = await store.readServerValue('push-keys');
  const keys: VapidKeys = JSON.parse(stored ?? (await store.serverValue('push-keys', JSON.stringify(newKeys()))));
  const tokens = new Map<string, { authorization: string; madeAt: number }>();

  const accepts = ({ endpoint, keys: { p256dh, auth } }: PushSubscription): boolean =>
    isPushAddress(endpoint, options().pushHosts ?? []) &&
    isPublicKey(Buffer.from(p256dh, 'base64url')) &&
    Buffer.from(auth, 'base64url').length >= 16;

  function authorizationFor(push: typeof import('web-push'), service: string): string {
    for (const [each, { madeAt }] of tokens) if (Math.abs(Date.now() - madeAt) > TOKEN_MS) tokens.delete(each);
    const known = tokens.get(service);
    if (known) return known.authorization;
    const { publicUrl } = options();
    // The services want a contact, and Apple's refuses localhost.
    const contact = publicUrl?.startsWith('https:') ? publicUrl : 'mailto:duet@example.org';
    const { Authorization } = push.getVapidHeaders(service, contact, keys.publicKey, keys.privateKey, 'aes128gcm');
    tokens.set(service, { authorization: Authorization, madeAt: Date.now() });
    return Authorization;
  }

  async function send(subscription: PushSubscription, table: string, mayBeRepeat: boolean): Promise<PushOutcome> {
    // The operator's list may have changed since the subscription was stored.
    if (!accepts(subscription)) return 'gone';
    const push = await import('web-push');
    const { endpoint, text } = subscription;
    const payload = JSON.stringify({ table, text, mayBeRepeat: mayBeRepeat || undefined });
    // Of two messages on one topic, a service keeps only the later for a device that is off.
    const topic = hash('sha256', `${endpoint} ${table}`, 'base64url').slice(0, 32);
    const { headers, body } = push.generateRequestDetails(subscription, payload, {
      TTL: KEEP_SECONDS,
      urgency: 'high',
      topic,
    });
    const authorization = authorizationFor(push, new URL(endpoint).origin);
    // The library's own sender would read the address with another URL parser than the check above.
    const request = {
      method: 'POST',
      headers: { ...headers, authorization },
      body: new Uint8Array(body),
      redirect: 'manual',
    } as const;
    return fetch(endpoint, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) }).then(outcomeOf, (error: Error) => ({
      cause: String(error.cause ?? error),
      mayHaveArrived: true,
    }));
  }

  return { publicKey: keys.publicKey, accepts, send };
}

async function outcomeOf(response: Response): Promise<PushOutcome> {
  const { ok, status, headers } = response;
  // Apple's service says why it refuses.
  const reason = /"reason":\s*"(\w+)"/.exec(await response.text().catch(() => ''))?.[1];
  if (ok) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  const cause = `A push service answered ${status}${reason ? ` (${reason})` : ''}`;
  if (![...TRY_LATER, ...NO_WORD].includes(status)) throw new Error(cause);
  const retryAfter = headers.get('retry-after') ?? '';
  const retryAfterMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return { cause, mayHaveArrived: NO_WORD.includes(status), ...(retryAfterMs >= 0 && { retryAfterMs }) };
}
