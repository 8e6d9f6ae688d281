import type { Transport } from '../../../client/index.js';
import type { Side } from '../../../core/engine/index.js';
import type { FromWorker, ToWorker } from './messages.js';

const listeners = new Map<number, (message: FromWorker) => void>();
let lastId = 0;
let worker: Worker | undefined;

function post(message: ToWorker): void {
  worker ??= start();
  worker.postMessage(message);
}

function start(): Worker {
  const started = new Worker(new URL('./host-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => listeners.get(data.id)?.(data));
  started.addEventListener('error', () => {
    worker = undefined;
    started.terminate();
    for (const [id, listener] of listeners) listener({ id, type: 'close' });
  });
  started.postMessage({
    id: 0,
    type: 'start',
    knowledge: new URL(KNOWLEDGE_FOLDER, location.href).href,
  } satisfies ToWorker);
  return started;
}

/** The way to the host on this device, for one of its two players. */
export function localTransport(player: Side): Transport {
  return {
    request: (request) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        listeners.set(id, (message) => {
          listeners.delete(id);
          if (message.type === 'answer') resolve(message);
          else reject(new Error('The offline host stopped'));
        });
        post({ id, type: 'request', player, request });
      }),
    connect(table, _token, listener) {
      const id = ++lastId;
      listeners.set(id, (message) => (message.type === 'frame' ? listener.onFrame(message.text) : listener.onClose()));
      post({ id, type: 'connect', player, table });
      return {
        send: (text) => post({ id, type: 'frame', text }),
        close() {
          listeners.delete(id);
          worker?.postMessage({ id, type: 'close' } satisfies ToWorker);
        },
      };
    },
  };
}
