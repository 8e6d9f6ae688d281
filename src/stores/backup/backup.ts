import { timeInName } from '../schema-version.js';
import { withFile } from '../sqlite/attached.js';
import { Draft } from '../sqlite/draft.js';
import { type Contents, checkBackup, reasonFor } from './backup-file.js';
import type { Location } from './location.js';
import { rowsOfTable } from './table-rows.js';

/** Writes a backup, and reads it through before it takes its name. */
export async function backUp(location: Location, file: string): Promise<Contents> {
  const failure = `Cannot back up ${location.name}`;
  let draft: Draft | undefined;
  try {
    draft = new Draft(file);
    await location.copyTo(draft);
    const contents = await withFile(draft.path, checkBackup);
    draft.publish();
    return contents;
  } catch (error) {
    throw explained(draft ? failure : `Cannot write ${file}`, error);
  } finally {
    draft?.discard();
  }
}

/** `setAside` says where the games that were there before have been put. */
export async function restore(
  location: Location,
  file: string,
  force: boolean,
): Promise<Contents & { setAside?: string }> {
  let failure = `Cannot restore ${file}`;
  try {
    return await withFile(file, async (backup) => {
      const checked = checkBackup(backup);
      failure = `Cannot restore into ${location.name}`;
      return { ...checked, setAside: await location.fillFrom(backup, checked, force) };
    });
  } catch (error) {
    throw explained(failure, error);
  }
}

/**
 * Puts one table of a backup in place of the one that is there, and touches no other. Servers may be running. What it
 * replaces is first backed up beside the file.
 */
export async function restoreOneTable(
  location: Location,
  file: string,
  table: string,
  force: boolean,
): Promise<Contents & { setAside?: string }> {
  try {
    return await withFile(file, async (backup) => {
      const { damaged } = checkBackup(backup);
      if (damaged.includes(table)) throw new Error('that table is damaged in it');
      const store = await location.open().catch((error: unknown) => {
        throw new Error(`cannot open ${location.name}: ${reasonFor(error)}`, { cause: error });
      });
      // A table that cannot be read is there all the same, and is the likeliest to be replaced.
      const present = await store.load(table).catch(() => ({ table: undefined }));
      await store.close();
      const rows = rowsOfTable(backup, table, present?.table);
      const setAside = present && `${file}.before-${table}-${timeInName()}`;
      if (setAside && !force) throw new Error(`${location.name} has that table. To replace it, add --force`);
      if (setAside) await backUp(location, setAside);
      await location.replaceTable(table, rows);
      const [games = 0] = backup.values<number>('SELECT count(*) FROM games WHERE table_id = ?', table);
      return { tables: 1, games, damaged: [], setAside };
    });
  } catch (error) {
    throw explained(`Cannot restore table ${table} from ${file}`, error);
  }
}

function explained(failure: string, error: unknown): Error {
  return new Error(`${failure}: ${reasonFor(error).replace(/\.$/, '')}.`, { cause: error });
}
