import type { Socket, SocketListener, Transport, TransportRequest } from '../../src/client/index.js';
import type { Random } from '../../src/core/engine/index.js';
import { pause } from '../../src/host/pause.js';

const TIMEOUT_MS = 10_000;

/**
 * A network that drops, delays, repeats and reorders, for use with fake timers. Requests and a client's frames meet
 * every fault. A server's frames keep their order within one socket, as in TCP: when one is lost, so are the rest.
 */
export class LossyNetwork implements Transport {
  calm = false;
  readonly faults = { dropped: 0, repeated: 0, cut: 0 };

  constructor(
    private readonly host: Required<Transport>,
    private readonly random: Random,
  ) {}

  async request(request: TransportRequest) {
    const timeout = pause(TIMEOUT_MS).then(() => Promise.reject(new Error('No answer')));
    const answer = new Promise<Awaited<ReturnType<Transport['request']>>>((resolve) =>
      this.carry(async () => {
        const reply = await this.host.request(request);
        this.carry(() => resolve(reply));
      }),
    );
    return Promise.race([answer, timeout]);
  }

  connect(table: string, token: string | undefined, listener: SocketListener): Socket {
    let far: Socket | undefined;
    let [silent, closed, lastArrival] = [false, false, 0];
    const inOrder = (deliver: () => void) => {
      silent ||= this.strikes('dropped', 3);
      if (silent) return;
      lastArrival = Math.max(lastArrival + 1, Date.now() + this.delay());
      setTimeout(deliver, lastArrival - Date.now());
    };
    const close = () => {
      closed = true;
      // The server notices late, as its heartbeat would.
      setTimeout(() => far?.close(), this.delay());
    };
    const onFrame = (text: string) => {
      if (!this.strikes('cut', 2)) return inOrder(() => listener.onFrame(text));
      inOrder(listener.onClose);
      silent = true;
    };
    setTimeout(() => {
      if (!closed)
        far = this.host.connect(table, token, { ...listener, onFrame, onClose: () => inOrder(listener.onClose) });
    }, this.delay());
    return { send: (text) => this.carry(() => far?.send(text)), close };
  }

  private carry(deliver: () => void) {
    if (this.strikes('dropped', 10)) return;
    setTimeout(deliver, this.delay());
    if (this.strikes('repeated', 15)) setTimeout(deliver, this.random() % 30_000);
  }

  private delay() {
    if (this.calm) return 10;
    return this.random() % (this.random() % 6 === 0 ? 5000 : 300);
  }

  private strikes(fault: keyof LossyNetwork['faults'], percent: number) {
    const strikes = !this.calm && this.random() % 100 < percent;
    if (strikes) this.faults[fault]++;
    return strikes;
  }
}
