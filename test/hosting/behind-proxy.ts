import { once } from 'node:events';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import WebSocket from 'ws';
import { CLUE } from '../support/players.js';
import { BareSocket, until } from '../support/wire.js';

type Headers = Record<string, string>;

/** Every connection goes to a proxy's `port` on loopback. The address is only what the certificate and the headers say. */
export function visitorOf(address: string, port: number, certificate: Buffer) {
  const { origin, host, hostname } = new URL(address);
  const base = address.slice(origin.length);
  const tls = (headers: Headers) => ({ ca: certificate, servername: hostname, headers: { host, ...headers } });

  async function send(path: string, headers: Headers = {}, body?: object, localAddress?: string) {
    const target = { host: '127.0.0.1', port, path: base + path, method: body && 'POST', localAddress };
    const [response] = await once(request({ ...target, ...tls(headers) }).end(JSON.stringify(body)), 'response');
    const answer = await text(response);
    const json = response.headers['content-type']?.includes('json') ? JSON.parse(answer) : {};
    return { status: response.statusCode, json, setCookie: response.headers['set-cookie']?.[0] ?? '' };
  }
  const socket = (table: string, headers: Headers) =>
    new WebSocket(`wss://127.0.0.1:${port}${base}/api/tables/${table}/socket`, tls(headers));

  /** Two browsers sit down by cookie, and play a game to its end over their sockets. */
  async function playAGame(doorCode?: string) {
    expect((await send('/api/server')).json.address).toBe(address);
    const created = await send('/api/tables', { origin }, { doorCode });
    const { table, invite } = created.json;
    const cookies = [created, await send('/api/join', { origin }, { invite })].map(({ setCookie }) =>
      setCookie.split('; '),
    );
    for (const cookie of cookies) expect(cookie).toEqual(expect.arrayContaining(['Secure', `Path=${base}/api`]));
    const [a, b] = cookies.map(([cookie]) => new BareSocket(socket(table, { origin, cookie })));
    const { game } = await until(() => b.views[0] && a.views[0]);
    await a.ask({ ...CLUE, id: 'clue', game: game.id });
    await b.ask({ type: 'guess', card: game.face.indexOf('X'), id: 'guess', game: game.id });
    await expect.poll(() => a.views.at(-1)?.game.phase).toBe('lost');
  }
  return { send, socket, playAGame };
}
