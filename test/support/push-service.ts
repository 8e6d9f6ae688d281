import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Delivery {
  to: string;
  message: unknown;
  /** The VAPID key that signed it. */
  signedBy: string | undefined;
  headers: string;
}

/** In place of a status: the connection is cut once the message has been read. */
export const HANG_UP = -1;

/** A push service and its browsers in one, on loopback: it decrypts what it is sent. */
export async function mockPushService() {
  const readers = new Map<string, (body: Buffer) => string>();
  const deliveries: Delivery[] = [];
  /** The status to answer each name with, when not 201. */
  const statuses = new Map<string, number>();
  /** Statuses that come before that, once each. */
  const setbacks = new Map<string, number[]>();
  const server = createServer(async (request, response) => {
    const to = request.url?.slice(1) ?? '';
    const message = JSON.parse(readers.get(to)?.(await buffer(request)) ?? 'null');
    const signedBy = signerOf(request.headers.authorization ?? '');
    deliveries.push({ to, message, signedBy, headers: JSON.stringify(request.headers) });
    const status = setbacks.get(to)?.shift() ?? statuses.get(to) ?? 201;
    if (status === HANG_UP) response.destroy();
    else response.writeHead(status, { location: '/redirected', 'retry-after': '0' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function subscription(name: string) {
    const browser = createECDH('prime256v1');
    const [publicKey, auth] = [browser.generateKeys(), randomBytes(16)];
    // RFC 8291, for a message of one record.
    readers.set(name, (body) => {
      const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
      const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(senderKey), auth, info, 32));
      const derive = (what: string, length: number) =>
        Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, length));
      const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
      cipher.setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
      return String(padded.subarray(0, padded.lastIndexOf(2)));
    });
    const keys = { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') };
    return { endpoint: `${origin}/${name}`, keys, text: 'Your move' };
  }

  return { origin, deliveries, statuses, setbacks, subscription };
}

function signerOf(authorization: string) {
  const [, signed, signature, key] = /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  if (!key) return undefined;
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
  return verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url')) ? key : undefined;
}
