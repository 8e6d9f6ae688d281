import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { pause } from '../../../host/pause.js';
import { TUNNEL_PROGRAMS, type TunnelProgram, WHAT_TO_INSTALL } from './programs.js';

/** A program whose address is known may print nothing, or wait for the host. It counts as up once it has run this long. */
const QUIET_START_MS = 2000;
const NO_ADDRESS_MS = 60_000;
const FIRST_RESTART_MS = 1000;
const LONGEST_RESTART_MS = 30_000;
const GOODBYE_MS = 3000;

/** Keeps a tunnel program running in front of the server. */
export class Tunnel {
  private child: ChildProcess | undefined;
  private ended: Promise<void> = Promise.resolve();
  private closed = false;

  constructor(
    private readonly port: number,
    private readonly onAddress: (address: string, note: string) => Promise<void>,
  ) {
    // Even a crash must not leave the port open to the world.
    process.on('exit', () => this.child?.kill());
  }

  /** Takes the first program that works. Throws if none does. */
  async open(): Promise<void> {
    let anyInstalled = false;
    for (const program of TUNNEL_PROGRAMS) {
      const address = await this.start(program).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT' || this.closed) return;
        anyInstalled = true;
        console.error(`duet: ${program.name} opened no tunnel: ${error.message.trim()}`);
      });
      if (this.closed) return;
      if (!address) continue;
      await this.onAddress(address, program.note);
      return void this.keepOpen(program, address);
    }
    throw new Error(anyInstalled ? 'No tunnel could be opened.' : WHAT_TO_INSTALL);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.child?.kill();
    const cutOff = setTimeout(() => this.child?.kill('SIGKILL'), GOODBYE_MS);
    await this.ended;
    clearTimeout(cutOff);
  }

  private async keepOpen(program: TunnelProgram, first: string): Promise<void> {
    let address = first;
    for (let wait = FIRST_RESTART_MS; ; wait = Math.min(2 * wait, LONGEST_RESTART_MS)) {
      const since = performance.now();
      await this.ended;
      if (performance.now() - since > LONGEST_RESTART_MS) wait = FIRST_RESTART_MS;
      await pause(wait);
      if (this.closed) return;
      console.error(`duet: ${program.name} has stopped, and is being started again.`);
      const latest = await this.start(program).catch((error: Error) => console.error(`duet: ${error.message.trim()}`));
      if (!latest) continue;
      if (latest === address) console.log('The tunnel is back, at the same address.');
      else await this.onAddress(latest, program.note);
      address = latest;
    }
  }

  /** Gives the address once the program is up. */
  private async start(program: TunnelProgram): Promise<string> {
    const known = await program.knownAddress?.();
    if (this.closed) throw new Error('the server is stopping');
    const child = spawn(program.name, program.args(this.port), { stdio: ['ignore', 'pipe', 'pipe'] });
    this.child = child;
    this.ended = new Promise((resolve) => child.on('exit', () => resolve()).on('error', () => resolve()));

    return new Promise((resolve, reject) => {
      let lastLine = 'it gave no address';
      const timer = known
        ? setTimeout(() => resolve(known), QUIET_START_MS)
        : setTimeout(() => child.kill(), NO_ADDRESS_MS);
      const hear = (text: string): void => {
        const line = text.trim();
        if (line === '') return;
        lastLine = line;
        const address = known && line.includes(known) ? known : program.addressIn?.(line);
        // The program's own line with the address would be a second link, without the door code.
        if (address) {
          clearTimeout(timer);
          resolve(address);
        } else if (program.isForHost(line)) console.log(`${program.name}: ${line}`);
      };
      for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', hear);
      child.on('error', reject).on('close', () => {
        clearTimeout(timer);
        reject(new Error(lastLine));
      });
    });
  }
}
