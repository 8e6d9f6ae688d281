import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';

export const DATA = fileURLToPath(new URL('../../../data/', import.meta.url));

/** Hands the computer partner's data to devices that play with it offline. */
export function serveKnowledge(app: FastifyInstance): void {
  app.get<{ Params: { '*': string } }>('/knowledge/:hash/*', async ({ params }, reply) => {
    const { KNOWLEDGE_FILES } = await import('../../partner/knowledge.js');
    return KNOWLEDGE_FILES.includes(params['*']) ? reply.sendFile(params['*'], DATA) : reply.callNotFound();
  });
}
