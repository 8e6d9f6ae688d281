import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Registry } from 'prom-client';
import { isLoopback } from './addresses.js';
import type { Site } from './api.js';
import { backupsIn } from './backups.js';
import { callerOf } from './caller.js';
import { isSameSecret } from './door.js';
import type { ServerOptions } from './options.js';

export interface SocketCounts {
  readonly open: number;
  readonly frames: number;
}

/** By status and route, as in "200 /api/join". */
type RequestCounts = Map<string, number>;

/** Serves `/metrics`. No label holds a table, a name or an address. */
export function serveMetrics(app: FastifyInstance, site: Site, sockets: SocketCounts): void {
  const requests: RequestCounts = new Map();
  app.addHook('onResponse', (request, reply, done) => {
    const key = `${reply.statusCode} ${request.routeOptions.url ?? 'none'}`;
    requests.set(key, (requests.get(key) ?? 0) + 1);
    done();
  });

  let made: Promise<Registry> | undefined;
  app.get('/metrics', async (request, reply) => {
    if (!mayReadMetrics(request, site.options)) return reply.callNotFound();
    // The library takes memory and its monitor wakes the process often, which a host who never looks is spared.
    made ??= makeRegistry(site, sockets, requests);
    const registry = await made;
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

async function makeRegistry(site: Site, sockets: SocketCounts, requests: RequestCounts): Promise<Registry> {
  const { Counter, collectDefaultMetrics, Gauge, Registry } = await import('prom-client');
  const { host, store, options } = site;
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number | Promise<number>): unknown =>
    new Gauge({
      name,
      help,
      registers,
      async collect(): Promise<void> {
        this.set(await read());
      },
    });
  gauge('duet_tables_open', 'Tables in memory', () => host.rooms.open.size);
  gauge('duet_sockets_open', 'Open WebSockets', () => sockets.open);
  // The other figures are wanted most when the database is away.
  gauge('duet_data_bytes', 'The size of all tables', () => store.dataBytes().catch(() => Number.NaN));
  const { maxData, backups } = options;
  if (maxData) gauge('duet_data_limit_bytes', 'The size past which new tables are refused', () => maxData);
  if (backups) {
    gauge('duet_backups_bytes', 'The size of the automatic backups', () =>
      backupsIn(backups).reduce((sum, { bytes }) => sum + bytes, 0),
    );
    gauge('duet_backup_time_seconds', 'When the latest was made', () => (backupsIn(backups)[0]?.madeAt ?? 0) / 1000);
  }
  new Counter({
    name: 'duet_socket_frames_total',
    help: 'Frames received',
    registers,
    collect(): void {
      this.reset();
      this.inc(sockets.frames);
    },
  });
  new Counter({
    name: 'duet_http_requests_total',
    help: 'HTTP requests answered',
    labelNames: ['route', 'status'],
    registers,
    collect(): void {
      this.reset();
      for (const [key, count] of requests) {
        const [status, route] = key.split(' ');
        this.inc({ route, status }, count);
      }
    },
  });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return registry;
}

function mayReadMetrics({ raw, headers }: FastifyRequest, options: ServerOptions): boolean {
  const { metricsToken, publicUrl, trustProxy, share } = options;
  if (metricsToken) return isSameSecret(callerOf(raw).token ?? '', metricsToken);
  // Behind a proxy, every visitor seems to come from this machine.
  const forwarded = headers['x-forwarded-for'] || headers['x-real-ip'] || headers.forwarded;
  const proxied = publicUrl || trustProxy || share || forwarded;
  return !proxied && isLoopback(raw.socket.remoteAddress ?? '') && isLoopback(headers.host ?? '');
}
