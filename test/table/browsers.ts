import { Lobby, type Transport } from '../../src/client/index.js';
import { callInProcess, connectInProcess } from '../../src/host/connections/in-process.js';
import type { Host } from '../../src/host/host.js';
import { Player } from '../support/players.js';

/** A browser with a cookie jar, at a host in the same process. It can be made to lose the next answer, cookie and all. */
export function browserAt(host: Host) {
  const jar = { cookie: undefined as string | undefined, loseNext: false };
  const transport: Transport = {
    async request({ method, path, body, token }) {
      const lost = jar.loseNext;
      jar.loseNext = false;
      const keep = (secret: string) => {
        if (!lost) jar.cookie = secret;
      };
      const answer = await callInProcess(host, { token, browser: jar.cookie, label: 'Test', keep }, method, path, body);
      if (lost) throw new Error('The answer was lost');
      return JSON.parse(JSON.stringify(answer));
    },
    connect: (table, token, listener) =>
      connectInProcess(host, { token, browser: jar.cookie, label: '' }, table, listener),
  };
  return { jar, lobby: new Lobby(transport), at: (table: string) => new Player(transport, table) };
}
