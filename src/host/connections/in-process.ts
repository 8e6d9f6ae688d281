import { isRefusal } from '../../core/table/index.js';
import { ROUTES } from '../../protocol/routes.js';
import { type Answer, answer, refusalAnswer } from '../api/answer.js';
import type { Host } from '../host.js';
import { type Caller, credentialOf } from '../secrets.js';
import { LongReply } from '../transfer/export-table.js';
import { admit, closingFrame, Session } from './session.js';

/** An HTTP call without HTTP, for a host in the same program as its client. */
export async function callInProcess(
  host: Host,
  caller: Caller,
  method: string,
  url: string,
  body = '',
): Promise<Answer> {
  const [path = '', search] = url.split('?');
  for (const route of ROUTES) {
    const match =
      route.method === method && new RegExp(`^${route.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(path);
    if (!match) continue;
    const query = Object.fromEntries(new URLSearchParams(search));
    const request = { caller, params: match.groups ?? {}, query, body: new TextEncoder().encode(body) };
    const answered = await answer(host, route, request);
    return answered.body instanceof LongReply ? gathered(host, answered.body) : answered;
  }
  return refusalAnswer({ code: 'not-found' });
}

async function gathered(host: Host, { chunks }: LongReply): Promise<Answer> {
  try {
    let text = '';
    for await (const chunk of chunks) text += chunk;
    return { status: 200, body: JSON.parse(text) };
  } catch (error) {
    return refusalAnswer(host.refusalFor(error));
  }
}

/** A socket without a network. What is sent before the table has loaded is kept in order. */
export function connectInProcess(
  host: Host,
  caller: Caller,
  table: string,
  far: { takesPatches?: boolean; onFrame(text: string): void; onClose(): void },
): { send(text: string): void; close(): void } {
  const credential = credentialOf(host.services, caller, table);
  const socket = { takesPatches: far.takesPatches, send: far.onFrame, close: far.onClose, isBackedUp: () => false };
  const session = admit(host, table, credential)
    .catch((error: unknown) => host.refusalFor(error))
    .then((room) => {
      if (!isRefusal(room)) return new Session(host, room, credential, socket);
      socket.send(closingFrame(room));
      socket.close();
      return undefined;
    });
  return {
    send: (text) => void session.then((open) => open?.receive(text)),
    close: () => void session.then((open) => open?.end()),
  };
}
