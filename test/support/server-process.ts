import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built command line. `npm test` builds it first. */
export const CLI = fileURLToPath(new URL('../../dist/apps/cli/main.js', import.meta.url));

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'duet-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Runs one command of `duet` to its end. */
export function duet(args: string[], input?: string | Buffer, env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  return { status, stdout, stderr };
}

/** A real `duet serve` on loopback. It keeps its port and data across restarts. */
export class ServerProcess {
  origin = '';
  port = 0;
  /** All that it has printed, on both streams. */
  output = '';
  child?: ChildProcess;

  constructor(
    readonly data: string,
    readonly flags: string[] = [],
    readonly command = [process.execPath, CLI],
  ) {}

  async start(env: Record<string, string> = {}) {
    const [program, ...args] = this.command;
    const child = spawn(program, [...args, 'serve', '--port', String(this.port), '--data', this.data, ...this.flags], {
      // A backup would still be writing to the folder while a short test reads or removes it.
      env: { ...process.env, DUET_NO_BACKUPS: '1', ...env },
    });
    this.child = child;
    let printed = '';
    await new Promise<void>((resolve, reject) => {
      const hear = (chunk: Buffer) => {
        printed += chunk;
        this.output += chunk;
        const port = /running at http:\S+:(\d+)\n/.exec(printed)?.[1];
        if (!port) return;
        this.port = Number(port);
        resolve();
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.on('error', reject);
      child.on('close', () => reject(new Error(`The server stopped: ${printed}`)));
    });
    this.origin = `http://127.0.0.1:${this.port}`;
    return this;
  }

  /** Gives the exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const { child } = this;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child?.exitCode;
  }
}

/** A server that is stopped when the test ends. */
export async function serve(flags: string[] = [], data = scratchFolder(), env: Record<string, string> = {}) {
  const server = new ServerProcess(data, flags);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server.start(env);
}
