import { hashOf, type KnowledgeStore, readSet, switchTo, withStore } from './knowledge-store.js';

/** A download that has brought no byte for this long has failed. */
const STALL_MS = 30_000;

export interface ComputerLanguage {
  readonly language: string;
  /** In bytes, as is `missing`: what a download would still have to fetch. */
  readonly size: number;
  readonly missing: number;
  /** An `older` copy plays offline too. */
  readonly onDevice: 'no' | 'older' | 'yes';
}

/**
 * `offline`: no answer, or it broke off. `unavailable`: the server has no such file or language. `wrong-content`:
 * something else came, such as a portal's login page or a newer release's file. `storage`: the device would not keep it.
 */
export type DownloadFailure = 'cancelled' | 'offline' | 'unavailable' | 'wrong-content' | 'storage';
export type Download = { readonly ok: true } | { readonly ok: false; readonly reason: DownloadFailure };

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  /** In bytes. What was on the device already counts as loaded. */
  readonly onProgress?: (loaded: number, size: number) => void;
  /** The page's address, which a worker has to be told. */
  readonly page?: string;
}

const sizeOf = (files: readonly KnowledgeFile[]): number => files.reduce((sum, { size }) => sum + size, 0);

async function missingOf(store: KnowledgeStore, files: readonly KnowledgeFile[]): Promise<KnowledgeFile[]> {
  const kept = await store.getAllKeys('files');
  return files.filter(({ hash }) => !kept.includes(hash));
}

/** The languages that the computer can play in on this device, the default first. */
export async function computerLanguages(): Promise<ComputerLanguage[]> {
  const languages: ComputerLanguage[] = [];
  for (const [language, files] of Object.entries(KNOWLEDGE_FILES)) {
    const look = (store: KnowledgeStore) => Promise.all([store.get('sets', language), missingOf(store, files)]);
    const [set, missing] = await withStore(look).catch(() => [undefined, files] as const);
    const onDevice = !set ? 'no' : JSON.stringify(set) === JSON.stringify(files) ? 'yes' : 'older';
    languages.push({ language, size: sizeOf(files), missing: sizeOf(missing), onDevice });
  }
  return languages;
}

/** Fetches what the device lacks of one language. It never throws, and a later call goes on from the last whole file. */
export async function downloadComputer(language: string, options: DownloadOptions = {}): Promise<Download> {
  const files = Object.hasOwn(KNOWLEDGE_FILES, language) && KNOWLEDGE_FILES[language];
  if (!files) return { ok: false, reason: 'unavailable' };
  const reason = await withStore(async (store): Promise<DownloadFailure | undefined> => {
    const missing = await missingOf(store, files);
    let loaded = sizeOf(files) - sizeOf(missing);
    const count = (bytes: number): void => {
      loaded += bytes;
      options.onProgress?.(loaded, sizeOf(files));
    };
    count(0);
    for (const file of missing) {
      const fetched = await fetchFile(file, count, options);
      if (typeof fetched === 'string') return fetched;
      await store.put('files', fetched, file.hash);
    }
    await switchTo(store, language, files);
    return undefined;
  }).catch((): DownloadFailure => 'storage');
  return reason ? { ok: false, reason } : { ok: true };
}

async function fetchFile(
  { path, hash, size }: KnowledgeFile,
  count: (bytes: number) => void,
  { signal, page = location.href }: DownloadOptions,
): Promise<Uint8Array | DownloadFailure> {
  // AbortSignal.any is newer than the oldest Safari that the page runs in.
  const request = new AbortController();
  const abort = (): void => request.abort();
  signal?.addEventListener('abort', abort);
  let stall = setTimeout(abort, STALL_MS);
  try {
    signal?.throwIfAborted();
    // The browser's own cache would hold a second copy, and would keep a wrong one.
    const response = await fetch(new URL(`knowledge/${hash}/${path}`, page), {
      signal: request.signal,
      cache: 'no-store',
    });
    if (!response.ok || !response.body) return 'unavailable';
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    for (let at = 0, read = await reader.read(); !read.done; read = await reader.read()) {
      if (at + read.value.length > size) return 'wrong-content';
      bytes.set(read.value, at);
      at += read.value.length;
      count(read.value.length);
      clearTimeout(stall);
      stall = setTimeout(abort, STALL_MS);
    }
    return hashOf(bytes) === hash ? bytes : 'wrong-content';
  } catch {
    return signal?.aborted ? 'cancelled' : 'offline';
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener('abort', abort);
    abort();
  }
}

/** The files to play with, if they can be had. An older set plays at once, while the new one is fetched for next time. */
export async function filesToPlay(language: string, page: string): Promise<Record<string, Uint8Array> | undefined> {
  const read = () => withStore((store) => readSet(store, language));
  const kept = await read();
  const download = downloadComputer(language, { page });
  return kept ?? download.then(read);
}
