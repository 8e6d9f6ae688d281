import { onTestFinished } from 'vitest';
import { nodeServices } from '../../src/apps/server/services.js';
import type { Transport } from '../../src/client/index.js';
import { callInProcess, connectInProcess } from '../../src/host/connections/in-process.js';
import { Host } from '../../src/host/host.js';
import type { Services } from '../../src/host/services.js';
import { MemoryStore } from '../../src/stores/memory/memory-store.js';

/** A host in the test's own process, over a store in memory unless another is given. */
export function localHost(overrides: Partial<Services> = {}) {
  const reported: unknown[] = [];
  const host = new Host({ ...nodeServices(new MemoryStore(), (error) => reported.push(error)), ...overrides });
  onTestFinished(() => host.close());
  const transport: Transport = {
    async request({ method, path, body, token }) {
      // Through JSON, as on the wire.
      return JSON.parse(JSON.stringify(await callInProcess(host, { token, label: '' }, method, path, body)));
    },
    connect: (table, token, listener) => connectInProcess(host, { token, label: '' }, table, listener),
  };
  return { host, transport, reported };
}
