import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { Host } from '../../host/host.js';
import type { Services } from '../../host/services.js';
import { isLoopback, lanAddress, listensEverywhere, originOf } from './addresses.js';
import { refuse, type Site, serveApi } from './api.js';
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
  readonly lanOrigin: string | undefined;
  readonly dataLocation: string;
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
    logController: new LogController({ disableRequestLogging: true }),
  });
  const storage = await openStorage(options);
  const pusher = await webPusher(storage.store, options).catch(async (error: unknown) => {
    await storage.close();
    throw error;
  });
  const partner = new PartnerThread();
  const host = new Host({
    ...nodeServices(storage.store, (error) => app.log.error({ err: error }, 'failed')),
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
  const site: Site = { host, options, quotas: new Quotas(options.rateLimit, host.services.now), lanOrigin };
  const sockets = new Sockets(app.server, site);

  async function close(): Promise<void> {
    const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
    await host.rooms.settled();
    sockets.close();
    await app.close();
    clearTimeout(cutOff);
    await host.close();
    await partner.close();
    await storage.close();
  }

  try {
    logRequests(app);
    serveMetrics(app, host, sockets, options);
    serveApi(app, site);
    await servePage(app);
    app.get('/healthz', async () => {
      await storage.store.hasCommand('', '');
      return { status: 'ok' };
    });
    await app.listen({ port: options.port, host: options.host, listenTextResolver: () => 'listening' });
    port = (app.server.address() as AddressInfo).port;
  } catch (error) {
    await close();
    throw listenError(error as NodeJS.ErrnoException, options);
  }
  const origin = originOf(listensEverywhere(options.host) ? 'localhost' : options.host, port);
  return { origin, lanOrigin: lanOrigin(), dataLocation: storage.location, close };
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
