import type { ServerStore } from '../../stores/server-store.js';

/** Where players reached the server at its last start, for `duet tables link`. */
export const LAST_ADDRESS = 'address';
/** The last address that other devices could reach. An evening without `--lan` or `--share` does not change it. */
const LAST_SHARED_ADDRESS = 'shared-address';

/** Notes the server's addresses. Gives the earlier one, if browsers may hold seats under it that they lack under this. */
export async function noteAddress(store: ServerStore, own: string, shared?: string): Promise<string | undefined> {
  await store.setServerValue(LAST_ADDRESS, shared ?? own);
  const earlier = await store.readServerValue(LAST_SHARED_ADDRESS);
  if (!shared || earlier === shared) return undefined;
  await store.setServerValue(LAST_SHARED_ADDRESS, shared);
  return (await store.overview('', 1)).length > 0 ? earlier : undefined;
}
