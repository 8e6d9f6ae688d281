import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MICROS_A_TICK = 10_000;

export interface Cluster {
  readonly url: string;
  /** Of all its processes, from Linux's /proc. */
  cpuMicros(): number;
  stop(): Promise<void>;
}

/** A throwaway PostgreSQL with its default settings, so with fsync on. It listens on a Unix socket only. */
export async function startCluster(): Promise<Cluster> {
  const output = (program: string, ...args: string[]): string => execFileSync(program, args).toString().trim();
  const programs = output('pg_config', '--bindir');
  const folder = mkdtempSync(join(tmpdir(), 'duet-bench-postgres-'));
  // PostgreSQL refuses to run as root.
  const id = (flag: string): number => Number(output('id', flag, 'postgres'));
  const owner = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { cwd: folder, env: { LC_ALL: 'C', PGDATA: join(folder, 'data') }, ...owner };
  execFileSync(join(programs, 'initdb'), ['-N', '-U', 'duet', '-A', 'trust', '-E', 'UTF8'], options);

  const server = spawn(join(programs, 'postgres'), ['-h', '', '-k', folder], options);
  process.on('exit', () => {
    server.kill('SIGQUIT');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  await new Promise((resolve, reject) => {
    server.stderr.on('data', (chunk: Buffer) => chunk.includes('ready to accept') && resolve(chunk));
    server.on('exit', (status) => reject(new Error(`PostgreSQL stopped at its start, with status ${status}`)));
  });
  return {
    url: `postgres://duet@${encodeURIComponent(folder)}/postgres`,
    cpuMicros: () => familyTicks(String(server.pid)) * MICROS_A_TICK,
    stop: async () => void (server.kill('SIGINT') && (await once(server, 'exit'))),
  };
}

/** The CPU time of a process and of its children, living or ended. See proc(5) for the fields. */
function familyTicks(parent: string): number {
  let ticks = 0;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
        .replace(/^.*\) /, '')
        .split(' ');
      if (pid === parent || fields[1] === parent) for (const field of fields.slice(11, 15)) ticks += Number(field);
    } catch {
      // It has ended meanwhile.
    }
  }
  return ticks;
}
