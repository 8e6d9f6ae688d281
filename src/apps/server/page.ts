import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { DATA, serveKnowledge } from './knowledge-route.js';

const BUILT_PAGE = fileURLToPath(new URL('../../../dist/web/', import.meta.url));
const SELF = ["'self'"];
const NONE = ["'none'"];

/** Serves the built page, and sets the security headers of every answer. */
export async function servePage(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    // Helmet's default policy upgrades requests to HTTPS, which would break play on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        fontSrc: SELF,
        imgSrc: SELF,
        connectSrc: SELF,
        workerSrc: SELF,
        manifestSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
    },
    // Whether a whole domain is HTTPS for good is its owner's decision, made at the proxy.
    strictTransportSecurity: false,
    // Browsers ignore these two on plain HTTP, and say so in the console at every load.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(fastifyStatic, {
    root: BUILT_PAGE,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) => {
      // Everything in assets, and the partner's data, has a hash of its content in its address.
      const lasting = path.startsWith(DATA) || /[\\/]assets[\\/][^\\/]+$/.test(path);
      reply.header('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  serveKnowledge(app);
}
