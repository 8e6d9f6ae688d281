import { KNOWLEDGE_FILES, type Knowledge, readKnowledge } from '../../../partner/knowledge.js';

const CACHE = 'duet-knowledge';
let loaded: Promise<Knowledge> | undefined;

export function fetchKnowledge(folder: string): Promise<Knowledge> {
  loaded ??= keepKnowledge(folder).then(readKnowledge, (error: unknown) => {
    loaded = undefined;
    throw error;
  });
  return loaded;
}

/** The computer partner's data: fetched once, when it first plays on this device, and kept for offline play. */
export async function keepKnowledge(folder: string): Promise<Record<string, Uint8Array>> {
  // Plain HTTP has no cache storage, but nor can it open the page offline.
  const cache = await globalThis.caches?.open(CACHE);
  const files = await Promise.all(
    KNOWLEDGE_FILES.map(async (path): Promise<[string, Uint8Array]> => {
      const kept = await cache?.match(folder + path);
      const response = kept ?? (await fetch(folder + path));
      if (!response.ok) throw new Error(`${path} could not be fetched: ${response.status}`);
      if (!kept) await cache?.put(folder + path, response.clone());
      return [path, new Uint8Array(await response.arrayBuffer())];
    }),
  );
  for (const request of (await cache?.keys()) ?? []) if (!request.url.startsWith(folder)) await cache?.delete(request);
  return Object.fromEntries(files);
}
