import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Refusal } from '../../core/table/index.js';
import { type Answer, answer, refusalAnswer } from '../../host/api/answer.js';
import type { Host } from '../../host/host.js';
import { credentialOf } from '../../host/secrets.js';
import { LongReply } from '../../host/transfer/export-table.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import { ROUTES, type Route } from '../../protocol/routes.js';
import type { ServerStore } from '../../stores/server-store.js';
import { isLoopback } from './addresses.js';
import { addressOf, browserCookie, callerOf, hasForeignOrigin } from './caller.js';
import { doorRefusal } from './door.js';
import type { ServerOptions } from './options.js';
import { MAX_TRANSFERS, type Quotas } from './quotas.js';

type ApiRequest = FastifyRequest<{ Params: Record<string, string>; Body: Buffer | undefined }>;

export interface Site {
  readonly host: Host;
  readonly quotas: Quotas;
  readonly store: ServerStore;
  /** Replaced when a tunnel reports its address. */
  options: ServerOptions;
  /** Where phones on the home network reach this server, if they can. */
  lanOrigin(): string | undefined;
}

export function refuse(reply: FastifyReply, refusal: Refusal): FastifyReply {
  return send(reply, refusalAnswer(refusal));
}

function send(reply: FastifyReply, { status, body }: Answer): FastifyReply {
  if (status === 429) reply.header('retry-after', (body as Refusal).count);
  return reply.code(status).send(body);
}

/** Puts the host's calls on HTTP, behind the checks that only a network needs. */
export function serveApi(app: FastifyInstance, site: Site): void {
  // The host parses bodies itself, the same way for HTTP, sockets and offline play.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.setNotFoundHandler((_request, reply) => refuse(reply, { code: 'not-found' }));
  app.setErrorHandler((error: FastifyError, request, reply) => {
    if (error.statusCode === 413) return refuse(reply, { code: 'too-large', count: request.routeOptions.bodyLimit });
    if (error.statusCode && error.statusCode < 500)
      return refuse(reply, { code: 'bad-request', detail: error.message });
    return refuse(reply, site.host.refusalFor(error));
  });

  for (const route of ROUTES) {
    app.route({
      method: route.method,
      url: route.path,
      bodyLimit: route.maxBytes ?? WIRE_LIMITS.commandBytes,
      // Before the body is read, so that a refusal costs little.
      onRequest: async (request, reply) => {
        reply.header('cache-control', 'no-store');
        const refusal =
          (await entryRefusal(site, route, request as ApiRequest, reply)) ?? (await roomRefusal(site, route, request));
        return refusal && refuse(reply, refusal);
      },
      handler: (request, reply) => handle(site, route, request as ApiRequest, reply),
    });
  }
}

async function entryRefusal(
  { host, quotas, options }: Site,
  { quota }: Route,
  { raw, params }: ApiRequest,
  reply: FastifyReply,
): Promise<Refusal | undefined> {
  if (hasForeignOrigin(raw, options)) return { code: 'foreign-origin' };
  const address = addressOf(raw, options);
  const overall = await quotas.spend('requests', address);
  if (overall || !quota) return overall;
  if (quota === 'commands') return quotas.spend(quota, credentialOf(host.services, callerOf(raw), params.table ?? ''));
  if (quota !== 'transfers') return quotas.spend(quota, address);
  // A pipelined request has no connection of its own yet, and its answer might never close.
  if (!reply.raw.socket) return { code: 'rate-limited', count: 1, detail: 'a transfer cannot be pipelined' };
  const limited = await quotas.spend(quota, address);
  // What is held is given back when the answer closes, which it may have done by now.
  if (limited || reply.raw.destroyed) return limited ?? { code: 'bad-request' };
  return (
    quotas.hold(quota, address, MAX_TRANSFERS.perAddress, reply.raw) ??
    quotas.hold(quota, 'everyone', MAX_TRANSFERS.inAll, reply.raw)
  );
}

/** What is about to be stored counts too, or one import could go far past the limit. */
async function roomRefusal(
  { store, options: { maxData } }: Site,
  { needsRoom }: Route,
  { headers, routeOptions }: FastifyRequest,
): Promise<Refusal | undefined> {
  const bytes = Number(headers['content-length'] ?? 0);
  if (!needsRoom || maxData === undefined || bytes > routeOptions.bodyLimit) return undefined;
  return (await store.dataBytes()) + bytes > maxData ? { code: 'server-full' } : undefined;
}

async function handle(site: Site, route: Route, request: ApiRequest, reply: FastifyReply): Promise<FastifyReply> {
  const { host, quotas, options } = site;
  const { raw, params, query, headers, body } = request;
  const keep = (browser: string): void => void reply.header('set-cookie', browserCookie(browser, raw, options));
  // A program may keep cookies without meaning to, and must still be able to take both sides.
  const isProgram = route.seats && headers.origin === undefined && headers['sec-fetch-site'] === undefined;
  const caller = { ...callerOf(raw), keep, ...(isProgram && { browser: undefined }) };
  // Finding the address on the home network is a system call, which only this one answer needs.
  const isInfo = route.path === '/api/server';
  const address = options.publicUrl ?? (isInfo && isLoopback(headers.host ?? '') ? site.lanOrigin() : undefined);
  const { doorCode } = options;
  const door = doorCode ? (given?: string) => doorRefusal(quotas, addressOf(raw, options), doorCode, given) : undefined;
  const answering = answer(host, route, { caller, params, query, body, address, door });
  const answered = await (route.longFields ? withoutStallLimit(raw.socket, answering) : answering);

  if (isInfo && caller.browser) keep(caller.browser);
  if (answered.body instanceof LongReply) {
    return reply
      .type('application/json; charset=utf-8')
      .send(Readable.from(answered.body.chunks, { objectMode: false }));
  }
  return send(reply, answered);
}

/** An import may wait for others and then take a while. Its connection is silent meanwhile, but has not stalled. */
function withoutStallLimit(socket: Socket, answering: Promise<Answer>): Promise<Answer> {
  const { timeout = 0 } = socket;
  socket.setTimeout(0);
  return answering.finally(() => socket.setTimeout(timeout));
}
