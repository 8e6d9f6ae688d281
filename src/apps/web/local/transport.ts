import { proxy, type Remote, wrap } from 'comlink';
import type { Transport } from '../../../client/index.js';
import type { Side } from '../../../core/engine/index.js';
import type { HostCalls } from './host-worker.js';

/** Open requests and sockets. Comlink would leave them waiting if the worker failed to load. */
const onFailure = new Set<() => void>();
let running: Remote<HostCalls> | undefined;

function host(): Remote<HostCalls> {
  if (running) return running;
  const worker = new Worker(new URL('./host-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => {
    running = undefined;
    worker.terminate();
    for (const fail of [...onFailure]) fail();
  });
  running = wrap<HostCalls>(worker);
  running.start(location.href);
  return running;
}

/** The way to the host on this device, for one of its two players. */
export function localTransport(player: Side): Transport {
  return {
    request: (request) =>
      new Promise((resolve, reject) => {
        const fail = (): void => {
          onFailure.delete(fail);
          reject(new Error('The offline host stopped'));
        };
        onFailure.add(fail);
        host()
          .request(player, request)
          .then(resolve, reject)
          .finally(() => onFailure.delete(fail));
      }),
    connect(table, _token, listener) {
      const onClose = (): void => void (onFailure.delete(onClose) && listener.onClose());
      const onFrame = (text: string): void => void (onFailure.has(onClose) && listener.onFrame(text));
      onFailure.add(onClose);
      const socket = host().connect(player, table, proxy({ onFrame, onClose })).catch(onClose);
      return {
        send: (text) => void socket.then((open) => open?.send(text)),
        close() {
          onFailure.delete(onClose);
          socket.then((open) => open?.close());
        },
      };
    },
  };
}
