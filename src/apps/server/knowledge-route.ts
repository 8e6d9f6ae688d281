import type { FastifyInstance } from 'fastify';
import { DATA, knowledgeFiles, partnerLanguages } from '../files/knowledge-files.js';

export { DATA };

/** Hands the computer partner's data to devices that play with it offline. They check each file against its hash. */
export function serveKnowledge(app: FastifyInstance): void {
  const paths = new Set(partnerLanguages().flatMap(knowledgeFiles));
  app.get<{ Params: { '*': string } }>('/knowledge/:hash/*', async ({ params }, reply) =>
    paths.has(params['*']) ? reply.sendFile(params['*'], DATA) : reply.callNotFound(),
  );
}
