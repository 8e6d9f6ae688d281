import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Refusal } from '../../core/table/index.js';
import { answer, refusalAnswer } from '../../host/api/answer.js';
import type { Host } from '../../host/host.js';
import { credentialOf } from '../../host/secrets.js';
import { WIRE_LIMITS } from '../../protocol/limits.js';
import { ROUTES, type Route } from '../../protocol/routes.js';
import { isLoopback } from './addresses.js';
import { addressOf, browserCookie, callerOf, hasForeignOrigin } from './caller.js';
import type { ServerOptions } from './options.js';
import { MAX_TRANSFERS, type Quotas } from './quotas.js';

type ApiRequest = FastifyRequest<{ Params: Record<string, string>; Body: string | undefined }>;

export interface Site {
  readonly host: Host;
  readonly quotas: Quotas;
  readonly options: ServerOptions;
  /** Where phones on the home network reach this server, if they can. */
  lanOrigin(): string | undefined;
}

export function refuse(reply: FastifyReply, refusal: Refusal): FastifyReply {
  const { status, body } = refusalAnswer(refusal);
  if (refusal.code === 'rate-limited') reply.header('retry-after', refusal.count);
  return reply.code(status).send(body);
}

/** Puts the host's calls on HTTP, behind the checks that only a network needs. */
export function serveApi(app: FastifyInstance, site: Site): void {
  // The host parses bodies itself, the same way for HTTP, sockets and offline play.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));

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
      onRequest: (request, reply, done) => {
        reply.header('cache-control', 'no-store');
        const refusal = entryRefusal(site, route, request as ApiRequest, reply);
        if (refusal) refuse(reply, refusal);
        else done();
      },
      handler: (request, reply) => handle(site, route, request as ApiRequest, reply),
    });
  }
}

function entryRefusal(
  { host, quotas, options }: Site,
  { quota }: Route,
  { raw, params }: ApiRequest,
  reply: FastifyReply,
): Refusal | undefined {
  if (hasForeignOrigin(raw, options)) return { code: 'foreign-origin' };
  const address = addressOf(raw, options);
  const overall = quotas.spend('requests', address);
  if (overall || !quota) return overall;
  if (quota === 'commands') return quotas.spend(quota, credentialOf(host.services, callerOf(raw), params.table ?? ''));
  if (quota !== 'transfers') return quotas.spend(quota, address);
  // A pipelined request has no connection of its own yet, and its answer might never close.
  if (!reply.raw.socket) return { code: 'rate-limited', count: 1, detail: 'a transfer cannot be pipelined' };
  return (
    quotas.spend(quota, address) ??
    quotas.hold(quota, address, MAX_TRANSFERS.perAddress, reply.raw) ??
    quotas.hold(quota, 'everyone', MAX_TRANSFERS.inAll, reply.raw)
  );
}

async function handle(site: Site, route: Route, request: ApiRequest, reply: FastifyReply): Promise<FastifyReply> {
  const { host, options } = site;
  const { raw, params, query, headers, body = '' } = request;
  const keep = (browser: string): void => void reply.header('set-cookie', browserCookie(browser, raw, options));
  // A program may keep cookies without meaning to, and must still be able to take both sides.
  const isProgram = route.seats && headers.origin === undefined && headers['sec-fetch-site'] === undefined;
  const caller = { ...callerOf(raw), keep, ...(isProgram && { browser: undefined }) };
  // Finding the address on the home network is a system call, which only this one answer needs.
  const isInfo = route.path === '/api/server';
  const address = options.publicUrl ?? (isInfo && isLoopback(headers.host ?? '') ? site.lanOrigin() : undefined);
  const answered = await answer(host, route, { caller, params, query, body, address });

  if (isInfo && caller.browser) keep(caller.browser);
  return reply.code(answered.status).send(answered.body);
}
