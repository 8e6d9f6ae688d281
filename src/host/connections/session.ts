import {
  type Command,
  isRefusal,
  noSeatAt,
  type Refusal,
  type TableView,
  visitorWith,
} from '../../core/table/index.js';
import type { ServerFrame } from '../../protocol/frames.js';
import { patchBetween } from '../../protocol/patch.js';
import { readJson, readValue } from '../../protocol/read.js';
import { worded } from '../../protocol/refusals.js';
import { commandSchema, signalSchema } from '../../protocol/requests.js';
import type { Host } from '../host.js';
import type { Room, Watcher } from '../rooms/room.js';

/** A client sends one command at a time, so only a flood gets near this. */
const MAX_UNANSWERED = 64;

/** The socket under a session. */
export interface SessionSocket {
  readonly takesPatches?: boolean;
  send(text: string): void;
  close(): void;
  /** Whether the reader has fallen behind. Call `Session.drained` when it has caught up. */
  isBackedUp(): boolean;
}

/** The room for a socket, if the token is good for it. */
export async function admit(host: Host, id: string, credential: string): Promise<Room | Refusal> {
  const room = await host.rooms.read(id);
  if (!room) return { code: 'no-seat' };
  const { table } = room.state;
  return visitorWith(table, credential) ? room : noSeatAt(table, credential, host.services.now());
}

export function closingFrame(refusal: Refusal): string {
  return JSON.stringify({ type: 'closed', ...worded(refusal) } satisfies ServerFrame);
}

/** One socket's conversation with a table. */
export class Session implements Watcher {
  looking = true;
  typing = false;
  revision = 0;
  private owesView = false;
  private unanswered = 0;
  /** What a reader who takes patches now holds, and how many patches made it. */
  private held: (() => TableView) | undefined;
  private patches = 0;

  constructor(
    private readonly host: Host,
    private readonly room: Room,
    readonly credential: string,
    private readonly socket: SessionSocket,
  ) {
    host.watch(room, this);
  }

  /** With `overQuota`, the frame is only answered with that. */
  receive(text: string, overQuota?: Refusal): void {
    const json = readJson(text);
    const { id, type } = isRefusal(json) ? {} : (Object(json.value) as { id?: unknown; type?: unknown });
    const refuse = (refusal: Refusal): void => this.refuse(typeof id === 'string' ? id.slice(0, 64) : null, refusal);

    if (overQuota) refuse(overQuota);
    else if (this.unanswered >= MAX_UNANSWERED) refuse({ code: 'rate-limited', count: 1 });
    else if (isRefusal(json)) refuse(json);
    else if (type === 'ping' || type === 'attention' || type === 'typing') {
      const signal = readValue(signalSchema, json.value);
      if (isRefusal(signal)) refuse(signal);
      else if (signal.value.type === 'ping') this.send({ type: 'pong' });
      else
        this.host.attend(
          this.room,
          this,
          'on' in signal.value ? { typing: signal.value.on } : { looking: signal.value.looking },
        );
    } else {
      const command = readValue(commandSchema, json.value);
      if (isRefusal(command)) refuse(command);
      else void this.carryOut(command.value);
    }
  }

  wake(): void {
    // A slow reader is owed only the newest view, however many it has missed.
    if (this.socket.isBackedUp()) this.owesView = true;
    else this.sendView();
  }

  drained(): void {
    if (this.owesView) this.wake();
  }

  dismiss(refusal: Refusal): void {
    this.socket.send(closingFrame(refusal));
    this.socket.close();
    this.end();
  }

  end(): void {
    this.host.unwatch(this.room, this);
  }

  private async carryOut(command: Command): Promise<void> {
    this.unanswered++;
    try {
      const result = await this.host.command(this.room.state.table.id, this.credential, command, this);
      if (isRefusal(result)) this.refuse(command.id, result);
      else this.sendView(command.id);
    } catch (error) {
      this.refuse(command.id, this.host.refusalFor(error));
    } finally {
      this.unanswered--;
    }
  }

  private sendView(ack?: string): void {
    const snapshot = this.room.snapshotFor(this.credential, this.host.services.now());
    if (!snapshot) return;
    const view = snapshot();
    // A revision goes back when the table is restored from a backup.
    const held = view.revision >= this.revision ? this.held : undefined;
    this.owesView = false;
    this.revision = view.revision;
    this.held = this.socket.takesPatches ? snapshot : undefined;
    this.patches = held ? this.patches + 1 : 0;
    if (held) this.send({ type: 'patch', n: this.patches, patch: patchBetween(held(), view) ?? {}, ack });
    else this.send({ type: 'view', view, ack });
  }

  refuse(id: string | null, refusal: Refusal): void {
    this.send({ type: 'refused', id, ...worded(refusal) });
  }

  private send(frame: ServerFrame): void {
    this.socket.send(JSON.stringify(frame));
  }
}
