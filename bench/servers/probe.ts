// Loaded into every measured server with --import, so that all of them are read the same way.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';

export type Question = 'usage' | 'memory';

export interface Reading {
  /** User and system time of all threads. */
  readonly cpuMicros: number;
  readonly bytesSent: number;
  readonly resident: number;
  /** The JavaScript heap in use, with the buffers that it holds. */
  readonly live: number;
}

const sockets = new Set<Socket>();
let sentByClosed = 0;

function forget(this: Socket): void {
  sentByClosed += this.bytesWritten;
  sockets.delete(this);
}

subscribe('net.server.socket', (message) => {
  sockets.add((message as { socket: Socket }).socket.on('close', forget));
});

process.on('message', async (question: Question) => {
  // Twice, and with pauses, because pages are given back by a background thread.
  for (let round = 0; question === 'memory' && round < 2; round++) {
    gc?.();
    await setTimeout(150);
  }
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  let bytesSent = sentByClosed;
  for (const socket of sockets) bytesSent += socket.bytesWritten;
  process.send?.({ cpuMicros: user + system, bytesSent, resident: rss, live: heapUsed + external } satisfies Reading);
});

// A benchmark that is interrupted leaves no server behind.
process.on('disconnect', () => process.exit());
