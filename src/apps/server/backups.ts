import { type ChildProcess, execFile } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { DAY_MS } from '../../core/progress/index.js';
import type { ServerStore } from '../../stores/server-store.js';
import { makeFolder } from '../files/data-folder.js';

export const BACKUPS_KEPT = 7;
const CHECK_EVERY_MS = 3_600_000;
/** Other files in the folder are not the server's to count or remove. */
const OWN_NAME = /^duet-[\dT-]+Z\.backup$/;
/** By way of the package root, because another process needs built code even when the server runs from source. */
const PROGRAM = fileURLToPath(new URL('../../../dist/apps/cli/main.js', import.meta.url));

interface Backup {
  readonly path: string;
  readonly madeAt: number;
  readonly bytes: number;
}

/** The nearest in time first, so that one made while the clock was far ahead counts as old. */
export function backupsIn(folder: string): Backup[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => OWN_NAME.test(name)) : [];
  const backups = names.map((name) => {
    const { mtimeMs, size } = statSync(join(folder, name));
    return { path: join(folder, name), madeAt: mtimeMs, bytes: size };
  });
  return backups.sort((one, other) => ageOf(one) - ageOf(other));
}

function ageOf({ madeAt }: Backup): number {
  return Math.abs(Date.now() - madeAt);
}

/** Runs `duet backup` once a day. It is a process of its own, so it holds up no move and leaves no memory behind. */
export class DailyBackups {
  private readonly timer = setInterval(() => this.check(), CHECK_EVERY_MS);
  private child: ChildProcess | undefined;
  private running: Promise<void> | undefined;

  constructor(
    private readonly data: string,
    private readonly folder: string,
    private readonly store: ServerStore,
    private readonly warn: (message: string) => void,
  ) {
    this.check();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.child?.kill();
    await this.running;
  }

  private check(): void {
    this.running ??= this.backUpIfDue()
      .catch((error: Error & { stderr?: string; killed?: boolean }) => {
        if (!error.killed) this.warn(`the daily backup failed: ${error.stderr?.trim() || error.message}`);
      })
      .finally(() => {
        this.running = undefined;
      });
  }

  private async backUpIfDue(): Promise<void> {
    const { folder } = this;
    if (backupsIn(folder).some((backup) => ageOf(backup) <= DAY_MS)) return;
    makeFolder(folder);
    const { bavail, bsize } = statfsSync(folder);
    // Filling the disk would stop the games that the backup is for.
    if (bavail * bsize < 2 * (await this.store.dataBytes())) throw new Error(`too little room in ${folder}`);

    const file = join(folder, `duet-${new Date().toISOString().replace(/[:.]/g, '-')}.backup`);
    const backingUp = promisify(execFile)(process.execPath, [PROGRAM, 'backup', file, '--data', this.data]);
    this.child = backingUp.child;
    const { stderr } = await backingUp;
    if (stderr) this.warn(stderr.trim());
    for (const { path } of backupsIn(folder).slice(BACKUPS_KEPT)) rmSync(path);
  }
}
