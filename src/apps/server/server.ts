import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { Host } from '../../host/host.js';
import { newId, secureRandom } from '../../host/secrets.js';
import type { Services } from '../../host/services.js';
import type { ServerStore } from '../../stores/server-store.js';
import { isLoopback, lanAddress, listensEverywhere, originOf } from './addresses.js';
import { refuse, type Site, serveApi } from './api.js';
import { DailyBackups } from './backups.js';
import { Health } from './health.js';
import { noteAddress } from './known-address.js';
import { serveMetrics } from './metrics.js';
import type { ServerOptions } from './options.js';
import { servePage } from './page.js';
import { PartnerThread } from './partner-thread.js';
import { webPusher } from './push.js';
import { Quotas } from './quotas.js';
import { nodeServices } from './services.js';
import { Sockets } from './sockets.js';
import { openStorage } from './storage.js';

/** Long enough to upload a table file on a slow line. */
const REQUEST_TIMEOUT_MS = 300_000;
/** A connection that neither sends nor reads for this long is dropped. WebSockets have their heartbeat instead. */
const STALLED_MS = 120_000;
const DRAIN_MS = 5000;

export interface RunningServer {
  /** Where a browser on this machine finds it. */
  readonly origin: string;
  readonly port: number;
  readonly lanOrigin: string | undefined;
  readonly dataLocation: string;
  readonly doorCode: string | undefined;
  /**
   * Call it once the players' address is known, and again if a tunnel changes it. Gives the earlier address, if there
   * may be seats that are held under that.
   */
  settleAddress(publicUrl: string | undefined): Promise<string | undefined>;
  /** Finishes the moves that are under way, then lets go of everything. */
  close(): Promise<void>;
}

/** `overrides` lets a test bring its own clock, dice or partner. */
export async function startServer(options: ServerOptions, overrides: Partial<Services> = {}): Promise<RunningServer> {
  const app = Fastify({
    logger: { level: options.logLevel, stream: process.stderr },
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: STALLED_MS,
    // While it drains, a request gets a real answer, not one without a code.
    return503OnClosing: false,
    frameworkErrors: (error, _request, reply) => refuse(reply, { code: 'bad-request', detail: error.code }),
    // The host checks its own input. Given no compilers, Fastify would load two schema libraries that nothing uses.
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
    logController: new LogController({ disableRequestLogging: true }),
  });
  const storage = await openStorage(options);
  const { store } = storage;
  const [pusher, doorCode] = await Promise.all([
    webPusher(store, () => site.options),
    doorCodeFor(options, store),
  ]).catch(async (error: unknown) => {
    await storage.close();
    throw error;
  });
  const health = new Health(store, options);
  const report = (error: unknown): void => {
    health.doubt();
    app.log.error({ err: error }, 'failed');
  };
  const partner = new PartnerThread();
  const host = new Host({
    ...nodeServices(store, report),
    log: (news, table) => app.log.warn({ table }, news),
    partner,
    pusher,
    computerPaceMs: options.computerPace,
    keepPlayedDays: options.keepPlayedDays,
    ...overrides,
  });

  let { port } = options;
  const lanOrigin = (): string | undefined => {
    const address = listensEverywhere(options.host) ? lanAddress() : options.host;
    return address && !isLoopback(address) ? originOf(address, port) : undefined;
  };
  const site: Site = {
    host,
    store,
    options: { ...options, doorCode },
    quotas: new Quotas(options.rateLimit),
    lanOrigin,
  };
  const sockets = new Sockets(app.server, site);
  let backups: DailyBackups | undefined;

  async function close(): Promise<void> {
    const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
    await host.rooms.settled();
    sockets.close();
    await app.close();
    clearTimeout(cutOff);
    await host.close();
    await partner.close();
    await backups?.close();
    await storage.close();
  }

  try {
    logRequests(app);
    serveMetrics(app, site, sockets);
    serveApi(app, site);
    await servePage(app);
    app.get('/healthz', async () => {
      await health.check();
      return { status: 'ok' };
    });
    await app.listen({ port: options.port, host: options.host, listenTextResolver: () => 'listening' });
    port = (app.server.address() as AddressInfo).port;
  } catch (error) {
    await close();
    throw listenError(error as NodeJS.ErrnoException, options);
  }
  const origin = originOf(listensEverywhere(options.host) ? 'localhost' : options.host, port);
  if (options.backups) backups = new DailyBackups(options.data, options.backups, store, (news) => app.log.warn(news));

  async function settleAddress(publicUrl: string | undefined): Promise<string | undefined> {
    site.options = { ...site.options, publicUrl };
    // Nodes that share a database each have another address on their network.
    const shared = publicUrl ?? (options.databaseUrl ? undefined : lanOrigin());
    return noteAddress(store, origin, shared).catch((error: unknown) => void report(error));
  }
  return { origin, port, lanOrigin: lanOrigin(), dataLocation: storage.location, doorCode, settleAddress, close };
}

/** The code that is made for a tunnel is kept, so that a link to an address that lasts does too. */
async function doorCodeFor({ doorCode, share }: ServerOptions, store: ServerStore): Promise<string | undefined> {
  return doorCode ?? (share ? store.serverValue('door-code', newId(secureRandom())) : undefined);
}

function noSchemas(): never {
  throw new Error('Routes have no Fastify schemas');
}

/** The route's pattern is logged and not the address, so that nothing a user typed or was given reaches a log. */
function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', ({ log, method, routeOptions }, { statusCode, elapsedTime }, done) => {
    log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'request');
    done();
  });
}

function listenError(error: NodeJS.ErrnoException, { host, port }: ServerOptions): Error {
  if (error.code === 'EADDRINUSE') return new Error(`Port ${port} is taken. Choose another with --port.`);
  if (error.code === 'EACCES')
    return new Error(`This user may not listen on port ${port}. Choose another with --port.`);
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(error.code ?? '')) {
    return new Error(`${host} is not an address of this machine. Choose another with --host.`);
  }
  return error;
}
