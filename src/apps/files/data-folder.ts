import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** Where this system keeps a user's application data. */
export function defaultDataFolder(): string {
  if (process.platform === 'win32') return join(process.env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'duet');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'duet');
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'duet');
}

/** Node's own recursive mkdir never returns where a parent exists but can hold no folder, as in /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

export function databaseFile(folder: string): string {
  return join(folder, 'duet.sqlite');
}
