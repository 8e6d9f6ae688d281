import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import type { Partner } from '../../core/table/index.js';
import { partnerLanguages } from '../files/knowledge-files.js';

/** The thread and its memory are given back when nobody has played with the computer for this long. */
const IDLE_MS = 15 * 60_000;

/** Room for every language at once. Left alone, V8 would let garbage grow to several times the live data. */
const HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 256 };

/** By way of the package root, because a thread needs built code even when the server runs from source. */
const PROGRAM = new URL('../../../dist/apps/server/partner-main.js', import.meta.url);

type Questions = Omit<Partner, 'languages'>;

interface Thread {
  readonly worker: Worker;
  readonly partner: Questions;
  /** Fails the questions that have no answer yet. Comlink would leave them waiting if the thread died. */
  readonly unanswered: Set<(error: unknown) => void>;
}

/** The computer partner on a thread of its own, started by the first question, so that it never delays a person's move. */
export class PartnerThread implements Partner {
  readonly languages = partnerLanguages();
  private thread: Thread | undefined;
  private idle: NodeJS.Timeout | undefined;
  private lastMove: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly program: URL = PROGRAM) {}

  /** Moves queue here and go to the thread one at a time, so a person's question waits for one move at most. */
  chooseMove: Partner['chooseMove'] = (...question) => {
    const move = this.lastMove.then(() => this.ask((partner) => partner.chooseMove(...question)));
    this.lastMove = move.catch(() => {});
    return move;
  };
  knowsClue: Partner['knowsClue'] = (...question) => this.ask((partner) => partner.knowsClue(...question));
  strangeWords: Partner['strangeWords'] = (...question) => this.ask((partner) => partner.strangeWords(...question));
  suggestClue: Partner['suggestClue'] = (...question) => this.ask((partner) => partner.suggestClue(...question));

  async close(): Promise<void> {
    this.closed = true;
    await this.stop();
  }

  private ask<Answer>(question: (partner: Questions) => Promise<Answer>): Promise<Answer> {
    if (this.closed) return Promise.reject(new Error('The computer partner has been shut down'));
    this.thread ??= this.start();
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.stop(), IDLE_MS);
    const { partner, unanswered } = this.thread;
    return new Promise((resolve, reject) => {
      unanswered.add(reject);
      question(partner)
        .then(resolve, reject)
        .finally(() => unanswered.delete(reject));
    });
  }

  private start(): Thread {
    const { port1, port2 } = new MessageChannel();
    const options = { execArgv: [], resourceLimits: HEAP, workerData: port2, transferList: [port2] };
    const worker = new Worker(this.program, options);
    // A port has the methods of the web's, which Node's types declare more loosely.
    const thread: Thread = { worker, partner: wrap<Questions>(port1 as unknown as Endpoint), unanswered: new Set() };
    const end = (error: unknown): void => {
      if (this.thread === thread) this.thread = undefined;
      for (const fail of thread.unanswered) fail(error);
    };
    once(worker, 'exit').then(() => end(new Error("The computer partner's thread has stopped")), end);
    return thread;
  }

  private async stop(): Promise<void> {
    clearTimeout(this.idle);
    const { thread } = this;
    this.thread = undefined;
    await thread?.worker.terminate();
  }
}
