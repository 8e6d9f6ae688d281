import { go } from './route.js';

/** Call it once at the start. A tap on a notification then brings this tab to that table, and opens no second one. */
export function followNotificationTaps(): void {
  navigator.serviceWorker?.addEventListener('message', ({ data }: MessageEvent<{ openTable?: string } | null>) => {
    if (data?.openTable) go(`#/table/${data.openTable}`);
  });
}
