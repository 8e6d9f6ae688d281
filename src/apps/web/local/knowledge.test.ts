import 'fake-indexeddb/auto';
import { createHash } from 'node:crypto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { computerLanguages, downloadComputer, filesToPlay } from './knowledge.js';

const PAGE = 'http://192.168.1.2/games/';
const PORTAL = () => new Response('<html>Log in</html>');
const hashOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);
const network = vi.fn();

/** Makes the page, and the server behind it, one with these files. */
function release(files: Record<string, string>) {
  const set = Object.entries(files).map(([path, text]) => ({ path, hash: hashOf(text), size: text.length }));
  vi.stubGlobal('KNOWLEDGE_FILES', { en: set, de: [{ path: 'de.tsv', hash: hashOf('hai'), size: 3 }] });
  network.mockReset().mockImplementation(async (url: URL) => {
    const file = set.find(({ path, hash }) => url.href === `${PAGE}knowledge/${hash}/${path}`);
    return file ? new Response(files[file.path]) : new Response('', { status: 404 });
  });
}

async function textsToPlay() {
  const files = await filesToPlay('en', PAGE);
  return files && Object.values(files).map((bytes) => new TextDecoder().decode(bytes));
}

const english = async () => (await computerLanguages())[0];
const goOffline = () => network.mockRejectedValue(new TypeError('Failed to fetch'));

beforeEach(() => {
  // As on plain HTTP, there is no cache storage and no crypto.subtle.
  for (const [name, value] of Object.entries({
    indexedDB: new IDBFactory(),
    fetch: network,
    crypto: {},
    location: { href: PAGE },
  })) {
    vi.stubGlobal(name, value);
  }
  release({ 'words.tsv': 'shark', 'vectors.bin': 'a vector of twenty b' });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('one language is fetched with progress, and then plays offline', async () => {
  const onProgress = vi.fn();
  expect(await english()).toEqual({ language: 'en', size: 25, missing: 25, onDevice: 'no' });
  expect(await downloadComputer('en', { onProgress })).toEqual({ ok: true });
  expect(onProgress.mock.calls).toEqual([0, 5, 25].map((loaded) => [loaded, 25]));
  expect(await computerLanguages()).toMatchObject([
    { missing: 0, onDevice: 'yes' },
    { missing: 3, onDevice: 'no' },
  ]);
  goOffline();
  expect(await textsToPlay()).toEqual(['shark', 'a vector of twenty b']);
});

test.each([
  ['offline', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['offline', () => new Response(new ReadableStream({ pull: (stream) => stream.error(new Error('Reset')) }))],
  ['unavailable', () => new Response('', { status: 503 })],
  ['wrong-content', PORTAL],
  ['wrong-content', () => new Response('<html>'.repeat(100))],
])(
  'a failure is answered with "%s", nothing bad is kept, and the next try goes on from there',
  async (reason, answer) => {
    network.mockImplementationOnce(network.getMockImplementation()).mockImplementationOnce(answer);
    expect(await downloadComputer('en')).toEqual({ ok: false, reason });
    expect(await english()).toMatchObject({ missing: 20, onDevice: 'no' });
    expect(await textsToPlay()).toEqual(['shark', 'a vector of twenty b']);
    expect(network).toHaveBeenCalledTimes(3);
  },
);

test('a download can be cancelled, and one that stalls gives up', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const hanging =
    (interrupt) =>
    (_, { signal }) =>
      new Promise((_, reject) => {
        signal.addEventListener('abort', reject);
        interrupt();
      });
  const cancel = new AbortController();
  network.mockImplementation(hanging(() => cancel.abort()));
  expect(await downloadComputer('en', { signal: cancel.signal })).toEqual({ ok: false, reason: 'cancelled' });
  network.mockImplementation(hanging(() => vi.advanceTimersByTime(30_000)));
  expect(await downloadComputer('en')).toEqual({ ok: false, reason: 'offline' });
});

test('an unknown language and a device that keeps nothing are answers too', async () => {
  expect(await downloadComputer('constructor')).toEqual({ ok: false, reason: 'unavailable' });
  vi.stubGlobal('indexedDB', undefined);
  expect(await downloadComputer('en')).toEqual({ ok: false, reason: 'storage' });
  expect((await english()).onDevice).toBe('no');
});

test('after an update the older set plays until the new one is whole, and unchanged files are kept', async () => {
  await downloadComputer('en');
  const next = { 'words.tsv': 'shark', 'vectors.bin': 'new', 'lists.txt': 'more' };
  release(next);
  network.mockImplementationOnce(network.getMockImplementation()).mockImplementation(PORTAL);
  await downloadComputer('en');
  expect(await english()).toMatchObject({ missing: 4, onDevice: 'older' });

  release(next);
  expect(await textsToPlay()).toEqual(['shark', 'a vector of twenty b']);
  await vi.waitUntil(async () => (await english()).onDevice === 'yes');
  expect(network).toHaveBeenCalledTimes(1);
  expect(await textsToPlay()).toEqual(Object.values(next));
  release({ 'vectors.bin': 'a vector of twenty b' });
  expect((await english()).missing).toBe(20);
});

test.each([
  ['sound', 'older', (path: string) => path],
  ['spoilt by a portal', 'no', (path: string) => (path.endsWith('vectors.bin') ? '<html>' : path)],
  ['incomplete', 'no', (path: string) => (path.endsWith('6.txt') ? undefined : path)],
])("the first release's cache, when %s, leaves the language as '%s', and is removed", async (_, onDevice, kept) => {
  const lists = [1, 2, 3, 4, 5, 6].map((part) => `associations/en-${part}.txt`);
  const paths = ['partner/words.tsv', 'partner/vectors.bin', 'partner/definitions.bin', 'lexicons/en.txt', ...lists];
  const folder = `${PAGE}knowledge/${hashOf(paths.join(''))}/`;
  const cache = {
    keys: async () => paths.toReversed().map((path) => ({ url: folder + path })),
    match: async (url: string) => kept(url.slice(folder.length)) && new Response(kept(url.slice(folder.length))),
  };
  const names = new Set(['duet-knowledge']);
  vi.stubGlobal('caches', {
    has: async (name) => names.has(name),
    open: async () => cache,
    delete: async (name) => names.delete(name),
  });
  goOffline();
  expect([(await english()).onDevice, names.size]).toEqual([onDevice, 0]);
  expect(await textsToPlay()).toEqual(onDevice === 'no' ? undefined : paths);
});
