import { ECDH } from 'node:crypto';
import type { PushSubscription } from '../../core/table/index.js';
import type { Pusher } from '../../host/services.js';
import type { Store } from '../../host/store.js';
import type { ServerOptions } from './options.js';

/** The push services of Chrome, Firefox, Safari and Edge. */
const KNOWN_SERVICES =
  /^(fcm\.googleapis\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const TIMEOUT_MS = 10_000;
const KEEP_SECONDS = 3 * 86_400;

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

export async function webPusher(store: Store, { pushHosts = [], publicUrl }: ServerOptions): Promise<Pusher> {
  const push = await import('web-push');
  const keys: { publicKey: string; privateKey: string } = JSON.parse(
    await store.serverValue('push-keys', JSON.stringify(push.generateVAPIDKeys())),
  );
  // The services want a contact, and Apple's refuses localhost.
  const vapidDetails = { subject: publicUrl?.startsWith('https:') ? publicUrl : 'mailto:duet@example.org', ...keys };

  const accepts = ({ endpoint, keys: { p256dh, auth } }: PushSubscription): boolean =>
    isPushAddress(endpoint, pushHosts) &&
    isPublicKey(Buffer.from(p256dh, 'base64url')) &&
    Buffer.from(auth, 'base64url').length >= 16;

  async function send(subscription: PushSubscription, table: string): Promise<'sent' | 'gone'> {
    // The operator's list may have changed since the subscription was stored.
    if (!accepts(subscription)) return 'gone';
    const payload = JSON.stringify({ table, text: subscription.text });
    const details = push.generateRequestDetails(subscription, payload, { vapidDetails, TTL: KEEP_SECONDS });
    // The library's own sender would read the address with another URL parser than the check above.
    const response = await fetch(subscription.endpoint, {
      method: 'POST',
      headers: details.headers,
      body: details.body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (response.status === 404 || response.status === 410) return 'gone';
    if (!response.ok) throw new Error(`A push service answered ${response.status}`);
    return 'sent';
  }

  return { publicKey: keys.publicKey, accepts, send };
}
