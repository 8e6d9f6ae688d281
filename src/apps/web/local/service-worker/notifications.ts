declare const self: ServiceWorkerGlobalScope;

/** The server's last try comes within this time of its first. */
const REPEAT_MS = 15 * 60_000;

interface Message {
  readonly table: string;
  readonly text: string;
  /** The server never heard whether an earlier try arrived. */
  readonly mayBeRepeat?: boolean;
}

/** Other sites may share this origin, when Duet is hosted under a path. The one used last comes first. */
export async function ownWindows(): Promise<WindowClient[]> {
  const all = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(self.registration.scope));
}

/** A table has one notification. Without `renotify`, a new one would take the place of the last in silence. */
export async function show({ table, text, mayBeRepeat }: Message): Promise<void> {
  const showing = mayBeRepeat ? await self.registration.getNotifications({ tag: table }) : [];
  const isRepeat = showing.some(({ body, data }) => body === text && Date.now() - data?.shownAt < REPEAT_MS);
  // Even a repeat is shown, because browsers end a subscription whose messages show nothing.
  const options = { body: text, tag: table, icon: 'icon-192.png', renotify: !isRepeat, data: { shownAt: Date.now() } };
  await self.registration.showNotification('Duet', options);
}

export async function openTable(table: string): Promise<void> {
  const address = `${self.registration.scope}#/table/${table}`;
  const windows = await ownWindows();
  // A window's `url` is where it was loaded, not where it is now, so it is always told where to go.
  const window = windows.find(({ url }) => url.includes(`#/table/${table}`)) ?? windows[0];
  window?.postMessage({ openTable: table });
  const focused = await window?.focus().catch(() => undefined);
  if (!focused) await self.clients.openWindow(address);
}

/** The push service has ended this browser's subscription, and may have made a new one already. */
export async function renew({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  const subscription =
    newSubscription ??
    (await self.registration.pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: oldSubscription?.options.applicationServerKey ?? (await serversKey()),
    }));
  const { endpoint, keys } = subscription.toJSON();
  await fetch('api/subscription', { method: 'POST', body: JSON.stringify({ endpoint, keys }) });
}

async function serversKey(): Promise<string> {
  return (await (await fetch('api/server')).json()).pushKey;
}
