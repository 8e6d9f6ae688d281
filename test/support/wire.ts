import { once } from 'node:events';
import { type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { Connection, httpTransport, type TableApi } from '../../src/client/index.js';
import type { ServerFrame } from '../../src/protocol/frames.js';

interface Extras {
  token?: string;
  headers?: Record<string, string>;
  /** Text and bytes are sent as they are, anything else as JSON. */
  body?: unknown;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  body: ReturnType<typeof JSON.parse>;
}

function headersOf({ token, headers }: Extras) {
  return { ...(token && { authorization: `Bearer ${token}` }), ...headers };
}

/** One HTTP request. Unlike `fetch`, it sends any header that it is given. */
export async function call(origin: string, method: string, path: string, extras: Extras = {}): Promise<Reply> {
  const { body } = extras;
  const sending = request(origin, { method, path, headers: headersOf(extras) });
  const answered = once(sending, 'response');
  // A server that refuses early may hang up while the body is still being written.
  sending.on('error', () => {});
  sending.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  return replyFrom((await answered)[0]);
}

async function replyFrom(response: IncomingMessage): Promise<Reply> {
  const text = await readText(response);
  const isJson = text !== '' && response.headers['content-type']?.startsWith('application/json');
  return { status: response.statusCode ?? 0, headers: response.headers, text, body: isJson ? JSON.parse(text) : {} };
}

/** The status and code of a reply, as in "401 no-seat". */
export function outcome({ status, body }: Pick<Reply, 'status' | 'body'>) {
  return `${status} ${body.code ?? 'ok'}`;
}

export function until<Value>(check: () => Value) {
  return vi.waitUntil(check, { timeout: 60_000, interval: 2 });
}

/** A socket without the client, which keeps every frame that it gets. */
export class BareSocket {
  readonly frames: ServerFrame[] = [];
  /** Gives the close code. */
  readonly closed: Promise<number>;

  constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => this.frames.push(JSON.parse(String(data))));
    socket.on('error', () => {});
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    onTestFinished(() => socket.terminate());
  }

  get views() {
    return this.frames.flatMap((frame) => (frame.type === 'view' ? [frame.view] : []));
  }

  /** Sends a frame, and gives the next one that is an answer and not just news. */
  ask(frame: unknown) {
    const seen = this.frames.length;
    this.socket.send(typeof frame === 'string' || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame));
    return until(() => this.frames.slice(seen).find((each) => each.type !== 'view' || each.ack));
  }
}

/** Gives the socket once its first view has come, or else the HTTP reply that turned it away. */
export function trySocket(origin: string, table: string, extras: Extras = {}) {
  const socket = new WebSocket(`${origin}/api/tables/${table}/socket`, { headers: headersOf(extras) });
  const bare = new BareSocket(socket);
  return new Promise<BareSocket | Reply>((resolve, reject) => {
    socket.once('message', () => resolve(bare));
    socket.once('unexpected-response', (_request, response) => resolve(replyFrom(response)));
    socket.once('error', reject);
  });
}

export async function socketOutcome(origin: string, table: string, extras: Extras = {}) {
  const result = await trySocket(origin, table, extras);
  return result instanceof BareSocket ? 'open' : outcome(result);
}

export async function openSocket(origin: string, { table, token }: { table: string; token?: string }) {
  const result = await trySocket(origin, table, { token });
  if (result instanceof BareSocket) return result;
  throw new Error(`The socket was refused: ${outcome(result)}`);
}

export function overNetwork({ origin }: { origin: string }) {
  return httpTransport(origin, WebSocket);
}

/** A connection that has its first view, and is closed when the test ends. */
export async function connect(seat: TableApi) {
  const connection = new Connection(seat);
  onTestFinished(() => connection.close());
  await until(() => connection.view);
  return connection;
}
