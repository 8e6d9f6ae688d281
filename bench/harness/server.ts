import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Question, Reading } from '../servers/probe.js';

const PROBE = new URL('../dist/probe.js', import.meta.url).href;
const DUET = fileURLToPath(new URL('../../dist/apps/cli/main.js', import.meta.url));

/** A server in a process of its own, on loopback, with the probe in it. */
export class Server {
  private constructor(
    private readonly child: ChildProcess,
    readonly port: number,
    /** From the start of the process until it listens. */
    readonly startMs: number,
  ) {}

  static async start(argsFor: (port: string) => string[]): Promise<Server> {
    const port = await freePort();
    const started = performance.now();
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('DUET_'));
    const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, ...argsFor(String(port))], {
      env: { ...Object.fromEntries(inherited), NODE_ENV: 'production' },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    await new Promise((resolve, reject) => {
      child.stdout?.on('data', (chunk: Buffer) => chunk.includes('running') && resolve(chunk));
      child.on('exit', (status) => reject(new Error(`A server stopped at its start, with status ${status}`)));
    });
    return new Server(child, port, performance.now() - started);
  }

  /** `memory` collects the garbage first. */
  async read(question: Question = 'usage'): Promise<Reading> {
    this.child.send(question);
    const [reading] = await once(this.child, 'message');
    return reading;
  }

  async stop(): Promise<void> {
    if (this.child.exitCode === null && this.child.kill()) await once(this.child, 'exit');
  }
}

export function startPeer(name: string, ...args: string[]): Promise<Server> {
  return Server.start((port) => [fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url)), port, ...args]);
}

export function startDuet(data = scratchFolder(), ...flags: string[]): Promise<Server> {
  return Server.start((port) => [DUET, 'serve', '--no-rate-limit', '--port', port, '--data', data, ...flags]);
}

export async function withServer<Result>(
  starting: Promise<Server>,
  use: (server: Server) => Promise<Result>,
): Promise<Result> {
  const server = await starting;
  return use(server).finally(() => server.stop());
}

let scratch: string | undefined;

/** A folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  if (!scratch) {
    const folder = mkdtempSync(join(tmpdir(), 'duet-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    process.on('SIGINT', () => process.exit(130));
    scratch = folder;
  }
  return mkdtempSync(join(scratch, 'data-'));
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
