import { Worker } from 'node:worker_threads';
import type { Partner } from '../../core/table/index.js';

/** The thread and its memory are given back when nobody has played with the computer for this long. */
const IDLE_MS = 15 * 60_000;

/** Its live data is about 45 MB. Left alone, V8 would let garbage grow to several times that. */
const HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 128 };

export interface Question {
  readonly id: number;
  readonly method: Exclude<keyof Partner, 'languages'>;
  readonly args: readonly unknown[];
}

export type Reply = { readonly id: number } & ({ readonly result: unknown } | { readonly error: unknown });

/** The computer partner on a thread of its own, started by the first question, so that it never delays a person's move. */
export class PartnerThread implements Partner {
  readonly languages = ['en'];
  chooseMove = this.asking('chooseMove');
  knowsClue = this.asking('knowsClue');
  strangeWords = this.asking('strangeWords');
  suggestClue = this.asking('suggestClue');

  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  async close(): Promise<void> {
    clearTimeout(this.idle);
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private asking<Method extends Exclude<keyof Partner, 'languages'>>(method: Method): Partner[Method] {
    const ask = (...args: unknown[]): Promise<unknown> =>
      new Promise((resolve, reject) => {
        const id = ++this.lastId;
        this.waiting.set(id, (reply) => ('error' in reply ? reject(reply.error) : resolve(reply.result)));
        this.worker ??= this.start();
        this.worker.postMessage({ id, method, args } satisfies Question);
        clearTimeout(this.idle);
        this.idle = setTimeout(() => this.close(), IDLE_MS);
      });
    return ask as Partner[Method];
  }

  private start(): Worker {
    // By way of the package root, because a thread needs built code even when the server runs from source.
    const worker = new Worker(new URL('../../../dist/apps/server/partner-main.js', import.meta.url), {
      execArgv: [],
      resourceLimits: HEAP,
    });
    const answer = (reply: Reply): void => {
      this.waiting.get(reply.id)?.(reply);
      this.waiting.delete(reply.id);
    };
    worker.on('message', answer);
    worker.on('error', (error) => {
      this.worker = undefined;
      for (const id of this.waiting.keys()) answer({ id, error });
    });
    return worker;
  }
}
