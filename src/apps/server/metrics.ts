import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { Host } from '../../host/host.js';
import { isLoopback } from './addresses.js';
import { callerOf } from './caller.js';
import type { ServerOptions } from './options.js';

export interface SocketCounts {
  readonly open: number;
  readonly frames: number;
}

/** Serves `/metrics`. No label holds a table, a name or an address. */
export function serveMetrics(app: FastifyInstance, host: Host, sockets: SocketCounts, options: ServerOptions): void {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  gauge('duet_tables_open', 'Tables in memory', () => host.rooms.open.size);
  gauge('duet_sockets_open', 'Open WebSockets', () => sockets.open);
  new Counter({
    name: 'duet_socket_frames_total',
    help: 'Frames received',
    registers,
    collect(): void {
      this.reset();
      this.inc(sockets.frames);
    },
  });
  const requests = new Counter({
    name: 'duet_http_requests_total',
    help: 'HTTP requests answered',
    labelNames: ['route', 'status'],
    registers,
  });
  app.addHook('onResponse', (request, reply, done) => {
    requests.inc({ route: request.routeOptions.url ?? 'none', status: reply.statusCode });
    done();
  });

  let collecting = false;
  app.get('/metrics', async (request, reply) => {
    if (!mayReadMetrics(request, options)) return reply.callNotFound();
    // The event-loop monitor wakes the process often, so it is not started for a host who never looks.
    if (!collecting) collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
    collecting = true;
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

function mayReadMetrics(
  { raw, headers }: FastifyRequest,
  { metricsToken, publicUrl, trustProxy }: ServerOptions,
): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (metricsToken) return timingSafeEqual(digest(callerOf(raw).token ?? ''), digest(metricsToken));
  // Behind a proxy, every visitor seems to come from this machine.
  const proxied = publicUrl || trustProxy || headers['x-forwarded-for'] || headers['x-real-ip'] || headers.forwarded;
  return !proxied && isLoopback(raw.socket.remoteAddress ?? '') && isLoopback(headers.host ?? '');
}
