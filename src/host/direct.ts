import { isRefusal } from '../core/table/index.js';
import { type Answer, answer, CALLS, refusalAnswer } from './calls.js';
import type { Host } from './host.js';
import { type Caller, tokenHashOf } from './secrets.js';
import { admit, closingFrame, Session } from './session.js';

/** An HTTP call without HTTP, for a host in the same program as its client. */
export function callDirectly(host: Host, caller: Caller, method: string, url: string, body = ''): Promise<Answer> {
  const [path = '', search] = url.split('?');
  for (const call of CALLS) {
    const match = call.method === method && new RegExp(`^${call.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(path);
    if (!match) continue;
    const query = Object.fromEntries(new URLSearchParams(search));
    return answer(host, call, { caller, params: match.groups ?? {}, query, body });
  }
  return Promise.resolve(refusalAnswer({ code: 'not-found' }));
}

/** A socket without a network. What is sent before the table has loaded is kept in order. */
export function connectDirectly(
  host: Host,
  caller: Caller,
  table: string,
  far: { onFrame(text: string): void; onClose(): void },
): { send(text: string): void; close(): void } {
  const tokenHash = tokenHashOf(host.services, caller, table);
  const line = { send: far.onFrame, close: far.onClose, isBackedUp: () => false, overQuota: () => undefined };
  const session = admit(host, table, tokenHash)
    .catch((error: unknown) => host.refusalFor(error))
    .then((room) => {
      if (!isRefusal(room)) return new Session(host, room, tokenHash, line);
      line.send(closingFrame(room));
      line.close();
      return undefined;
    });
  return {
    send: (text) => void session.then((open) => open?.receive(text)),
    close: () => void session.then((open) => open?.end()),
  };
}
