import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { openTable, ownWindows, renew, show } from './notifications.js';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

// Chat apps add a query such as ?ref=chat to a link, and no file of the page depends on one.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
clientsClaim();

self.addEventListener('message', (event) => {
  // Another tab may be in the middle of a game, and still needs the old release's files.
  const update = async (): Promise<void> => {
    if (event.data === 'update-now' || (event.data === 'update-if-alone' && (await ownWindows()).length <= 1))
      await self.skipWaiting();
  };
  event.waitUntil(update());
});

self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json() ?? {})));

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
