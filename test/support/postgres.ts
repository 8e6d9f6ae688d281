import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, test } from 'vitest';

/** The first folder, on the PATH or among `others`, that holds all these programs. */
export function folderWith(programs: string[], others: string[]) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...others];
  return folders.find((folder) => folder && programs.every((program) => existsSync(join(folder, program))));
}

/** `test`, or a skipped test that says why. In CI nothing is skipped, so a missing program fails. */
export function testNeeding(name: string, found: unknown) {
  if (found || /^(true|1)$/i.test(process.env.CI ?? '')) return test;
  process.stderr.write(`Skipping the tests that need ${name}: it is not installed.\n`);
  return test.skip;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Debian keeps the server's programs off the PATH. */
function postgresFolder() {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).sort((one, other) => Number(other) - Number(one)) : [];
  return folderWith(
    ['initdb', 'postgres'],
    versions.map((version) => join(root, version, 'bin')),
  );
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function sql(url: string, text: string, ...values: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A throwaway cluster on loopback. It is made when the first database is asked for. */
class Cluster {
  readonly password = randomBytes(12).toString('hex');
  port = 0;
  private folder = '';
  private child?: ChildProcess;
  private made?: Promise<void>;
  private databases = 0;

  constructor(private readonly programs: string | undefined) {}

  /** The address of a new, empty database, for an owner who is no superuser. */
  async newDatabase(options = '') {
    this.made ??= this.make();
    await this.made;
    const name = `games_${++this.databases}`;
    await sql(this.url('postgres', 'postgres'), `CREATE DATABASE ${name} OWNER duet ${options}`);
    return this.url('duet', name);
  }

  /** A child and not a daemon, so that it ends with a run that is interrupted. */
  async start() {
    const settings = ['-h', '127.0.0.1', '-p', String(this.port), '-k', '', '-c', 'shared_buffers=16MB', '-F'];
    const child = spawn(this.path('postgres'), settings, {
      ...this.surroundings(),
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.child = child;
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.stderr.on('data', (chunk) => {
        log += chunk;
        if (log.includes('ready to accept connections')) resolve();
      });
      child.on('error', reject);
      child.on('exit', () => reject(new Error(`PostgreSQL stopped: ${log}`)));
    });
  }

  /** Stops without a checkpoint, so that the next start has to recover from the log. */
  async crash() {
    const { child } = this;
    if (child?.exitCode !== null || child.signalCode) return;
    child.kill('SIGQUIT');
    await once(child, 'exit');
  }

  /** Runs `task` while the cluster keeps its connections open and answers nothing. */
  async frozen(task: () => Promise<void>) {
    const others = "SELECT pid FROM pg_stat_activity WHERE usename = 'duet'";
    const pids = [this.child?.pid, ...(await sql(this.url('postgres', 'postgres'), others)).map(({ pid }) => pid)];
    const signal = (name: NodeJS.Signals) => {
      for (const pid of pids) {
        try {
          process.kill(pid, name);
        } catch {
          // Its connection has ended meanwhile.
        }
      }
    };
    signal('SIGSTOP');
    await task().finally(() => signal('SIGCONT'));
  }

  async remove() {
    if (!this.folder) return;
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private url(user: string, database: string) {
    return `postgres://${user}:${this.password}@127.0.0.1:${this.port}/${database}`;
  }

  private async make() {
    if (!this.programs) throw new Error('PostgreSQL is not installed, and CI must run its tests.');
    this.folder = mkdtempSync(join(tmpdir(), 'duet-postgres-'));
    writeFileSync(join(this.folder, 'password'), this.password);
    const { uid = -1, gid = -1 } = owner();
    for (const path of [this.folder, join(this.folder, 'password')]) chownSync(path, uid, gid);
    const flags = ['-N', '-U', 'postgres', '-A', 'password', '--pwfile=password', '-E', 'UTF8', '--no-locale'];
    await promisify(execFile)(this.path('initdb'), flags, this.surroundings());
    this.port = await freePort();
    await this.start();
    await sql(this.url('postgres', 'postgres'), `CREATE ROLE duet LOGIN PASSWORD '${this.password}'`);
  }

  private path(program: string) {
    return join(this.programs ?? '', program);
  }

  private surroundings() {
    const env = { PATH: process.env.PATH, LC_ALL: 'C', PGDATA: join(this.folder, 'data') };
    return { cwd: this.folder, env, ...owner() };
  }
}

/** Call it once, at the top of a test file. */
export function usePostgres() {
  const programs = postgresFolder();
  const cluster = new Cluster(programs);
  afterAll(() => cluster.remove());
  return { cluster, postgresTest: testNeeding('PostgreSQL', programs) };
}
