import type { Command } from 'commander';
import type { Location } from '../../stores/backup/location.js';
import { databaseFile, makeFolder } from '../files/data-folder.js';

export interface LocationFlags {
  readonly data: string;
  readonly databaseUrl?: string;
}

/** Where a command's `--data` and `--database-url` say that the games are. */
export async function locationFor(command: Command): Promise<Location> {
  const { data, databaseUrl } = command.opts<LocationFlags>();
  if (!databaseUrl) {
    const { SqliteLocation } = await import('../../stores/backup/sqlite-location.js');
    return new SqliteLocation(databaseFile(data), makeFolder);
  }
  if (command.getOptionValueSource('data') === 'cli' && command.getOptionValueSource('databaseUrl') === 'env') {
    throw new Error('--data names a folder, but DUET_DATABASE_URL is set too. Leave out one of them.');
  }
  const { PostgresLocation } = await import('../../stores/backup/postgres-location.js');
  return new PostgresLocation(databaseUrl);
}
