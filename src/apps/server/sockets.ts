import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { isRefusal, type Refusal, visitorWith } from '../../core/table/index.js';
import { refusalAnswer } from '../../host/api/answer.js';
import { admit, Session, type SessionSocket } from '../../host/connections/session.js';
import type { Room } from '../../host/rooms/room.js';
import { credentialOf } from '../../host/secrets.js';
import { PATCHES_QUERY, SOCKET_PROTOCOL } from '../../protocol/frames.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import type { Site } from './api.js';
import { addressOf, callerOf, hasForeignOrigin } from './caller.js';
import { MAX_SOCKETS } from './quotas.js';

const PATH = /^\/api\/tables\/([^/?]+)\/socket(\?|$)/;
/** Under the 60 s after which proxies drop a quiet connection. */
const HEARTBEAT_MS = 25_000;
/** Sockets take turns, because pinging thousands at once would hold up moves. */
const HEARTBEAT_SHIFTS = 50;
/** Views wait for a slow reader, but answers cannot be dropped. A reader this far behind is cut off. */
const MAX_UNSENT_BYTES = 512 * 1024;
/** A frame over the limit gets a coded refusal. Past this it is not even read, and the socket closes with 1009. */
const MAX_FRAME_BYTES = 8 * WIRE_LIMITS.commandBytes;
const TOO_LARGE: Refusal = { code: 'too-large', count: WIRE_LIMITS.commandBytes };
const GOING_AWAY = 1001;
const CLOSE_GRACE_MS = 1000;

class OpenSocket implements SessionSocket {
  heard = true;

  constructor(
    readonly socket: WebSocket,
    readonly stream: Duplex,
    readonly takesPatches: boolean,
  ) {}

  send(text: string): void {
    this.socket.send(text);
    this.cutOffIfDeaf();
  }

  close(): void {
    this.socket.close();
  }

  isBackedUp(): boolean {
    return this.stream.writableNeedDrain;
  }

  cutOffIfDeaf(): void {
    if (this.stream.writableLength > MAX_UNSENT_BYTES) this.socket.terminate();
  }
}

/** The WebSocket side of the server. */
export class Sockets {
  frames = 0;
  private readonly sockets = new Set<OpenSocket>();
  private readonly shifts = Array.from({ length: HEARTBEAT_SHIFTS }, () => new Set<OpenSocket>());
  private attached = 0;
  private beats = 0;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS / HEARTBEAT_SHIFTS);
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_FRAME_BYTES,
    handleProtocols: (offered) => offered.has(SOCKET_PROTOCOL) && SOCKET_PROTOCOL,
  });

  constructor(
    http: Server,
    private readonly site: Site,
  ) {
    http.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
      if (request.headers.upgrade?.toLowerCase() !== 'websocket') return serveWithoutUpgrade(http, request, head);
      stream.on('error', ignore);
      this.upgrade(request, stream, head)
        .catch((error: unknown) => site.host.refusalFor(error))
        .then((refusal) => refusal && turnAway(stream, refusal));
    });
  }

  get open(): number {
    return this.sockets.size;
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.server.close();
    for (const { socket } of this.sockets) socket.close(GOING_AWAY);
    setTimeout(() => {
      for (const { socket } of this.sockets) socket.terminate();
    }, CLOSE_GRACE_MS).unref();
  }

  private async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<Refusal | undefined> {
    const { host, quotas, options } = this.site;
    const table = PATH.exec(request.url ?? '')?.[1];
    if (!table) return { code: 'not-found' };
    if (hasForeignOrigin(request, options)) return { code: 'foreign-origin' };
    const address = addressOf(request, options);
    const overQuota = await quotas.spend('requests', address);
    if (overQuota) return overQuota;

    const credential = credentialOf(host.services, callerOf(request), table);
    const room = await admit(host, table, credential);
    if (isRefusal(room)) return room;
    if (stream.destroyed) return undefined;

    const perToken = visitorWith(room.state.table, credential)?.seat
      ? MAX_SOCKETS.perDevice
      : MAX_SOCKETS.perSpectatorLink;
    const tooMany =
      quotas.hold('sockets', address, MAX_SOCKETS.perAddress, stream) ??
      quotas.hold('sockets', credential, perToken, stream);
    if (tooMany) return tooMany;
    const takesPatches = request.url?.split(/[?&]/).includes(PATCHES_QUERY) ?? false;
    this.server.handleUpgrade(request, stream, head, (socket) =>
      this.attach(new OpenSocket(socket, stream, takesPatches), room, credential),
    );
    return undefined;
  }

  /** Apart from `upgrade`, so that these lasting listeners do not keep the request alive. */
  private attach(open: OpenSocket, room: Room, credential: string): void {
    const { socket, stream } = open;
    const session = new Session(this.site.host, room, credential, open);
    const shift = this.shifts[this.attached++ % HEARTBEAT_SHIFTS];
    this.sockets.add(open);
    shift?.add(open);
    const { host, quotas } = this.site;
    // The quota answers some frames sooner than others, and they have to keep their order.
    let received: Promise<void> = Promise.resolve();
    socket.on('message', (data: Buffer) => {
      this.frames++;
      open.heard = true;
      received = received
        .then(async () => {
          if (data.length > WIRE_LIMITS.commandBytes) session.refuse(null, TOO_LARGE);
          else session.receive(data.toString(), await quotas.spend('commands', credential));
        })
        .catch(host.services.report);
    });
    socket.on('pong', () => {
      open.heard = true;
    });
    // The library answers each ping, and those answers pile up too.
    socket.on('ping', () => open.cutOffIfDeaf());
    socket.on('error', ignore);
    socket.on('close', () => {
      this.sockets.delete(open);
      shift?.delete(open);
      session.end();
    });
    stream.on('drain', () => session.drained());
  }

  private beat(): void {
    const shift = this.beats++ % HEARTBEAT_SHIFTS;
    for (const open of this.shifts[shift] ?? []) {
      if (open.heard) open.socket.ping();
      else open.socket.terminate();
      open.heard = false;
    }
  }
}

/** A socket that fails is closed as well, which is all there is to do about it. */
function ignore(): void {}

/** Node sends every offer of an upgrade here, and some HTTP clients offer HTTP/2 with each request. */
function serveWithoutUpgrade(http: Server, { method, url, headers, socket }: IncomingMessage, body: Buffer): void {
  const fields = Object.entries(headers).flatMap(([name, value]) =>
    name === 'upgrade' ? [] : `${name}: ${value}\r\n`,
  );
  // Each pass through the server adds listeners to the connection, so it serves this one request.
  fields.push('connection: close\r\n');
  socket.unshift(Buffer.concat([Buffer.from(`${method} ${url} HTTP/1.1\r\n${fields.join('')}\r\n`, 'latin1'), body]));
  http.emit('connection', socket);
}

function turnAway(stream: Duplex, refusal: Refusal): void {
  const { status, body } = refusalAnswer(refusal);
  const json = JSON.stringify(body);
  const head = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}`;
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${head}\r\n\r\n${json}`, () => stream.destroy());
}
