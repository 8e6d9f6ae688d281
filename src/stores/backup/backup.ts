import { Draft, withFile } from '../sqlite/files.js';
import { type Contents, checkBackup, reasonFor } from './backup-file.js';
import type { Location } from './location.js';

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

function explained(failure: string, error: unknown): Error {
  return new Error(`${failure}: ${reasonFor(error)}.`, { cause: error });
}
