import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
clientsClaim();

const windows = (): Promise<readonly WindowClient[]> =>
  self.clients.matchAll({ type: 'window', includeUncontrolled: true });

self.addEventListener('message', (event) => {
  // Another tab may be in the middle of a game, and still needs the old release's files.
  const update = async (): Promise<void> => {
    if (event.data === 'update-now' || (event.data === 'update-if-alone' && (await windows()).length <= 1))
      await self.skipWaiting();
  };
  event.waitUntil(update());
});

self.addEventListener('push', (event) => {
  const { table, text }: { table: string; text: string } = event.data?.json() ?? {};
  event.waitUntil(self.registration.showNotification('Duet', { body: text, tag: table, icon: 'icon-192.png' }));
});

self.addEventListener('notificationclick', (event) => {
  const address = `${self.registration.scope}#/table/${event.notification.tag}`;
  event.notification.close();
  event.waitUntil(
    windows().then(
      (open) => open.find(({ url }) => url.startsWith(address))?.focus() ?? self.clients.openWindow(address),
    ),
  );
});
