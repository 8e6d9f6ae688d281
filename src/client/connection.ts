import { COMMANDS } from '../core/table/commands.js';
import type { Action, Aim, Command, TableView } from '../core/table/index.js';
import type { ClientFrame } from '../protocol/frames.js';
import { type Failure, OFFLINE, type Result, type TableApi } from './api.js';
import { frameReader, type ReadFrame } from './frame-reader.js';
import { randomId } from './random-id.js';
import type { Socket } from './transport.js';

/** `polling` plays over HTTP because no socket gets through. `closed` is for good. */
export type ConnectionStatus = 'connecting' | 'live' | 'polling' | 'offline' | 'closed';

const TICK_MS = 1000;
/** How long an answer may take before the socket is given up. */
const PATIENCE_TICKS = 4;
const PING_AFTER_TICKS = 20;
const MAX_RETRY_TICKS = 30;
const AWAY_POLL_TICKS = 4;

interface Pending {
  readonly command: Command;
  /** Whether it is on its way, by socket or by HTTP. */
  sent: boolean;
  resolve(result: Result<TableView>): void;
}

/**
 * A lasting connection to one table. It holds the newest view, sends commands in order, and sends each again until it
 * is answered. A socket is used when one gets through, and HTTP whenever none does.
 */
export class Connection {
  status: ConnectionStatus = 'connecting';
  /** Why the connection is closed, or why the server will not serve the table at present. */
  failure: Failure | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly pending: Pending[] = [];
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  private socket: Socket | undefined;
  private looking = true;
  private polling = false;
  private ticks = 0;
  private heardAt = 0;
  /** The tick at which the socket was asked something that it has not answered. */
  private askedAt: number | undefined;
  private retryAt = 0;
  private failedSockets = 0;

  /** A `view` that is known already is held until the host sends one. */
  constructor(
    readonly api: TableApi,
    public view?: TableView,
  ) {
    this.openSocket();
    if (!this.socket) void this.poll();
  }

  /** Calls back after each change of view or status. Gives the way to stop that. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves once the host has stored or refused the action. It is tied to `shown`, the view that it was chosen on. */
  send(action: Action, shown: TableView | undefined = this.view): Promise<Result<TableView>> {
    if (this.status === 'closed') return Promise.resolve({ ...(this.failure ?? OFFLINE), ok: false });
    const command: Command = { ...action, ...aimOf(action, shown), id: randomId() };
    return new Promise((resolve) => {
      this.pending.push({ command, sent: false, resolve });
      this.sendNext();
    });
  }

  /** Call when the device wakes or the network returns: a phone kills sockets without a word. */
  probe(): void {
    if (this.status === 'closed') return;
    if (this.status === 'live') this.ask({ type: 'ping' });
    else {
      this.openSocket();
      void this.poll();
    }
  }

  /** Someone who is looking at the game is sent no notifications. */
  setLooking(looking: boolean): void {
    this.looking = looking;
    if (this.status === 'live') this.socket?.send(JSON.stringify({ type: 'attention', looking }));
    else if (this.status === 'polling') void this.poll();
  }

  /** Tells the others that a clue is being written. It lapses with the socket, and HTTP does without. */
  setTyping(on: boolean): void {
    if (this.status === 'live') this.socket?.send(JSON.stringify({ type: 'typing', on } satisfies ClientFrame));
  }

  close(failure?: Failure): void {
    clearInterval(this.ticker);
    this.dropSocket();
    this.setStatus('closed', failure);
    for (const { resolve } of this.pending.splice(0)) resolve({ ...(failure ?? OFFLINE), ok: false });
  }

  private tick(): void {
    this.ticks++;
    if (this.askedAt !== undefined && this.ticks - this.askedAt >= PATIENCE_TICKS) this.socketLost();
    if (this.status === 'live') {
      if (this.ticks - this.heardAt >= PING_AFTER_TICKS && this.askedAt === undefined) this.ask({ type: 'ping' });
      return;
    }
    if (this.ticks >= this.retryAt) this.openSocket();
    if (this.looking || this.ticks % AWAY_POLL_TICKS === 0) void this.poll();
    this.sendNext();
  }

  private openSocket(): void {
    const { transport, table, token } = this.api;
    if (this.socket || !transport.connect) return;
    const known = this.view;
    const read = frameReader();
    try {
      const socket: Socket = transport.connect(table, token, {
        takesPatches: true,
        onFrame: (text) => this.socket === socket && this.receive(read(text), known),
        onClose: () => this.socket === socket && this.socketLost(),
      });
      this.socket = socket;
      this.askedAt = this.ticks;
    } catch {
      this.retryAt = this.ticks + MAX_RETRY_TICKS;
    }
  }

  private dropSocket(): void {
    const { socket } = this;
    this.socket = undefined;
    this.askedAt = undefined;
    socket?.close();
  }

  private socketLost(): void {
    this.dropSocket();
    this.retryAt = this.ticks + Math.min(2 ** this.failedSockets++, MAX_RETRY_TICKS);
    if (this.status === 'live') {
      if (this.pending[0]) this.pending[0].sent = false;
      this.setStatus('connecting');
    }
    void this.poll();
  }

  /** `known` is the view that was held when the socket was asked for. */
  private receive(frame: ReadFrame, known: TableView | undefined): void {
    // A new socket starts with a whole view.
    if (frame.type === 'gap') {
      this.socketLost();
      return;
    }
    this.heardAt = this.ticks;
    if (frame.type === 'closed') {
      if (frame.code === 'no-seat') this.close(frame);
      return;
    }
    const opened = this.status !== 'live';
    // While a command is out, only its answer counts: other frames do not show that it arrived.
    if (opened || !this.pending[0]?.sent) this.askedAt = undefined;
    if (frame.type === 'refused') {
      // An oversized frame is not read, so its refusal cannot name it.
      this.settle(frame.code === 'too-large' ? this.pending[0]?.command.id : frame.id, { ...frame, ok: false });
    }
    if (frame.type !== 'view') return;

    if (opened) {
      this.failedSockets = 0;
      this.status = 'live';
      this.failure = undefined;
      if (!this.looking) this.setLooking(false);
      if (this.pending[0]) this.pending[0].sent = false;
    }
    this.accept(frame.view, known);
    if (frame.ack) this.settle(frame.ack, { ok: true, value: frame.view });
    this.sendNext();
  }

  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    const known = this.view;
    const result = await this.api.view(
      this.failedSockets > 1 || !this.api.transport.connect ? this.presence() : undefined,
    );
    this.polling = false;
    if (this.status === 'live' || this.status === 'closed') return;
    if (result.ok) {
      // The server is back, so a socket is worth trying now.
      if (this.status === 'offline') this.retryAt = this.failedSockets = 0;
      this.status = 'polling';
      this.failure = undefined;
      this.accept(result.value, known);
      this.sendNext();
    } else if (result.code === 'no-seat') this.close(result);
    else this.setStatus('offline', result);
  }

  private presence(): 'looking' | 'away' {
    return this.looking ? 'looking' : 'away';
  }

  private sendNext(): void {
    const [next] = this.pending;
    if (!next || next.sent) return;
    next.sent = true;
    if (this.status === 'live') this.ask(next.command);
    else void this.post(next);
  }

  private async post(pending: Pending): Promise<void> {
    const result = await this.api.command(pending.command);
    // Whoever has just given up their seat gets no view. A socket is told the same.
    if (result.ok && !result.value.game) return this.close({ code: 'no-seat', message: 'You have left the table.' });
    // At the same revision, the view that is held may know better who is connected.
    if (result.ok && result.value.revision !== this.view?.revision) this.accept(result.value);
    if (result.ok || result.code !== 'offline') this.settle(pending.command.id, result);
    else if (this.status !== 'live') pending.sent = false;
  }

  private ask(frame: ClientFrame): void {
    this.askedAt ??= this.ticks;
    this.socket?.send(JSON.stringify(frame));
  }

  private settle(id: string | null | undefined, result: Result<TableView>): void {
    if (!id || this.pending[0]?.command.id !== id) return;
    if (this.status === 'live') this.askedAt = undefined;
    this.pending.shift()?.resolve(result);
    this.sendNext();
  }

  /**
   * Answers can overtake one another, so a lower revision is normally ignored. But if the view that was `known` when
   * this one was asked for is still held, nothing has overtaken it: the server has come back from a backup.
   */
  private accept(view: TableView, known?: TableView): void {
    if (!this.view || this.view === known || view.revision >= this.view.revision) this.view = view;
    this.notify();
  }

  private setStatus(status: ConnectionStatus, failure?: Failure): void {
    this.status = status;
    this.failure = failure;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

function aimOf({ type }: Action, view: TableView | undefined): Aim {
  // A type that is unknown is left for the host to refuse.
  const scope = COMMANDS[type]?.scope ?? 'table';
  if (!view?.side || scope === 'table') return {};
  const { id: game, turn, step } = view.game;
  return scope === 'move' ? { game, turn, step } : { game };
}
