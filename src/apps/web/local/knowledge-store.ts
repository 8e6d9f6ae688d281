import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** IndexedDB, unlike the cache storage, is there on plain HTTP too, and lasts as long as the tables do. */
interface Schema extends DBSchema {
  /** By hash, so that a file which an update leaves unchanged is kept. */
  files: { key: string; value: Uint8Array };
  /** By language, written only when every file is there. Until then the older set plays. */
  sets: { key: string; value: readonly KnowledgeFile[] };
}

export type KnowledgeStore = IDBPDatabase<Schema>;

const HASH_LENGTH = 12;
const FIRST_RELEASE_CACHE = 'duet-knowledge';

/** Plain HTTP has no `crypto.subtle`. */
export function hashOf(...parts: readonly Uint8Array[]): string {
  const hash = parts.reduce((sum, part) => sum.update(part), sha256.create());
  return bytesToHex(hash.digest()).slice(0, HASH_LENGTH);
}

export async function withStore<Value>(use: (store: KnowledgeStore) => Promise<Value>): Promise<Value> {
  const store = await openDB<Schema>('duet-knowledge', 1, {
    upgrade(database) {
      database.createObjectStore('files');
      database.createObjectStore('sets');
    },
  });
  try {
    await takeOverFirstRelease(store);
    return await use(store);
  } finally {
    store.close();
  }
}

/** The newest complete set of a language, by path. */
export async function readSet(
  store: KnowledgeStore,
  language: string,
): Promise<Record<string, Uint8Array> | undefined> {
  const reading = store.transaction(['sets', 'files']);
  const set = await reading.objectStore('sets').get(language);
  const read = async ({ path, hash }: KnowledgeFile) => [path, await reading.objectStore('files').get(hash)];
  return set && Object.fromEntries(await Promise.all(set.map(read)));
}

/** Makes these files the ones that play, and drops those that no set and no unfinished download needs. */
export async function switchTo(store: KnowledgeStore, language: string, set: readonly KnowledgeFile[]): Promise<void> {
  const writing = store.transaction(['sets', 'files'], 'readwrite');
  const [sets, files] = [writing.objectStore('sets'), writing.objectStore('files')];
  const write = async (): Promise<void> => {
    await sets.put(set, language);
    const needed = new Set(
      [...(await sets.getAll()), ...Object.values(KNOWLEDGE_FILES)].flat().map(({ hash }) => hash),
    );
    for (const hash of await files.getAllKeys()) if (!needed.has(hash)) await files.delete(hash);
  };
  await Promise.all([write(), writing.done]);
}

/**
 * The first release kept its one language in the cache storage, unchecked, in a folder named by the hash of all its
 * files together. A sound copy moves here. One that is incomplete, or holds a portal's login page, is dropped.
 */
async function takeOverFirstRelease(store: KnowledgeStore): Promise<void> {
  if (!(await globalThis.caches?.has(FIRST_RELEASE_CACHE))) return;
  const cache = await caches.open(FIRST_RELEASE_CACHE);
  const [language = ''] = Object.keys(KNOWLEDGE_FILES);
  const paths = [
    ...['words.tsv', 'vectors.bin', 'definitions.bin'].map((name) => `partner/${name}`),
    `lexicons/${language}.txt`,
    ...[1, 2, 3, 4, 5, 6].map((part) => `associations/${language}-${part}.txt`),
  ];
  const folder = /^.*\/knowledge\/\w+\//.exec((await cache.keys())[0]?.url ?? '')?.[0] ?? '';
  const files = await Promise.all(
    paths.map(async (path) => {
      const response = await cache.match(folder + path);
      return { path, bytes: new Uint8Array((await response?.arrayBuffer()) ?? new ArrayBuffer(0)) };
    }),
  );
  const isSound = folder.endsWith(`/${hashOf(...files.map(({ bytes }) => bytes))}/`);
  if (isSound && !(await store.get('sets', language))) {
    const set: KnowledgeFile[] = [];
    for (const { path, bytes } of files) {
      set.push({ path, size: bytes.length, hash: await store.put('files', bytes, hashOf(bytes)) });
    }
    await switchTo(store, language, set);
  }
  await caches.delete(FIRST_RELEASE_CACHE);
}
