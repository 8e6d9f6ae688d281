import { PATCHES_QUERY, SOCKET_PROTOCOL, TOKEN_PROTOCOL_PREFIX } from '../protocol/frames.js';

const REQUEST_TIMEOUT_MS = 10_000;
/** Enough for a table file on a slow line. */
const TRANSFER_TIMEOUT_MS = 300_000;

export interface SocketListener {
  /** Without this, every view comes whole. */
  readonly takesPatches?: boolean;
  onFrame(text: string): void;
  onClose(): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

export interface TransportRequest {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly path: string;
  readonly body?: string;
  readonly token?: string;
  /** It may take minutes. */
  readonly slow?: boolean;
}

/** The way to a host: a network, a worker or a test's stand-in. */
export interface Transport {
  /** Rejects when no answer came. */
  request(request: TransportRequest): Promise<{ status: number; body: unknown }>;
  /** Absent where there are no sockets. */
  connect?(table: string, token: string | undefined, listener: SocketListener): Socket;
}

/** What Duet uses of the standard WebSocket. The `ws` package has it too. */
export type WebSocketClass = new (
  url: string,
  protocols: string[],
) => Socket & { addEventListener(type: 'message' | 'close' | 'error', listener: (event: object) => void): void };

/** Talks to the server at `origin`. Node 20 has no WebSocket of its own: pass one, or the client polls. */
export function httpTransport(
  origin: string,
  WebSocket: WebSocketClass | null | undefined = (globalThis as { WebSocket?: WebSocketClass }).WebSocket,
): Transport {
  const base = origin.replace(/\/+$/, '');
  const request: Transport['request'] = async ({ method, path, body, token, slow }) => {
    const response = await fetch(base + path, {
      method,
      body,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.timeout(slow ? TRANSFER_TIMEOUT_MS : REQUEST_TIMEOUT_MS),
    });
    return { status: response.status, body: await response.json() };
  };
  if (!WebSocket) return { request };

  const connect: Transport['connect'] = (table, token, listener) => {
    const protocols = token ? [SOCKET_PROTOCOL, TOKEN_PROTOCOL_PREFIX + token] : [SOCKET_PROTOCOL];
    const query = listener.takesPatches ? `?${PATCHES_QUERY}` : '';
    const socket = new WebSocket(`${base.replace(/^http/, 'ws')}/api/tables/${table}/socket${query}`, protocols);
    socket.addEventListener('message', (event) => listener.onFrame(String((event as { data: unknown }).data)));
    socket.addEventListener('close', () => listener.onClose());
    // A close always follows. Without a listener, the `ws` package would throw.
    socket.addEventListener('error', () => {});
    return socket;
  };
  return { request, connect };
}
