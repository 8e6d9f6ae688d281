import { onTestFinished } from 'vitest';
import type { ServerOptions } from '../../src/apps/server/options.js';
import { startServer } from '../../src/apps/server/server.js';
import { scratchFolder } from './server-process.js';
import { overNetwork } from './wire.js';

/** The whole server on loopback, inside the test's process. Its clock stands still until the test moves it. */
export async function embeddedServer(options: Partial<ServerOptions> = {}) {
  const clock = { now: Date.now() };
  const server = await startServer(
    { port: 0, host: '127.0.0.1', data: scratchFolder(), rateLimit: true, logLevel: 'silent', ...options },
    { now: () => clock.now },
  );
  onTestFinished(() => server.close());
  return { origin: server.origin, transport: overNetwork(server), clock };
}
