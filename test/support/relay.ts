import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A stretch of bad network in front of a server on loopback. */
export async function relayTo(port: number) {
  const links = new Set<[near: Socket, far: Socket]>();
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    links.add([near, far]);
    for (const end of [near, far]) end.on('error', () => {});
    near.on('data', (data) => {
      if (relay.blocksSockets && /^upgrade: websocket/im.test(String(data))) near.destroy();
      if (relay.holdsBack?.test(String(data))) {
        far.unpipe();
        setTimeout(() => far.pipe(near), 1500);
      }
    });
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    blocksSockets: false,
    /** The answer to a request that matches comes late. */
    holdsBack: undefined as RegExp | undefined,
    cut() {
      for (const link of links) for (const end of link) end.destroy();
      links.clear();
    },
    /** The connections of this moment stay open, and carry nothing more. */
    silence() {
      for (const link of links) for (const end of link) end.unpipe().resume();
    },
  };
  onTestFinished(() => {
    relay.cut();
    server.close();
  });
  return relay;
}
